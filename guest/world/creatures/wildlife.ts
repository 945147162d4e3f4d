/**
 * The few wild creatures that are seen near the player. They draw on a random stream of their own.
 * With touch encounters they are part of the rules, so nothing here may depend on the camera or the
 * follower, and how one behaves may not depend on what it is, or the table's odds would be bent.
 */

import { type Facing, opposite, STEP_X, STEP_Y } from "../../../schema/records/facing.ts";
import type { WildlifeRecord } from "../../../schema/records/wildlife.ts";
import { type Rng, seededRng } from "../../base/rng.ts";
import { isGhostly, isRepelled, rollSlot } from "../../rules/battle/encounter.ts";
import type { Area } from "../area.ts";
import { isBarred, passage, passageAfloat } from "../terrain.ts";
import { STROLL, towards, WALK, Walker, WALKING_SPRITE_FRAMES } from "../walker.ts";
import type { WorldContext } from "../world.ts";
import { type Habitat, habitatAt } from "./habitat.ts";
import { draughtOf, FULL_SIZE, growthOver, nearer } from "./size.ts";

/** As many as a PSP has triangles for. */
export const MOST_WILD = 4;
/** Sets this stream apart from the game's. */
const STREAM = 0x77696c64;

/** One of them makes up its mind on each tick, in turn, so each does on one tick in this many. */
const TURN_TICKS = MOST_WILD;
/** People walk through whatever they like, so each looks out for them on one turn in this many. */
const LOOK_TURNS = 4;
const RISING = growthOver(24);
const DUCKING = growthOver(8);
/** In turns: a rest is of half a second to three, and a stay of 17 to 34 seconds. */
const LEAST_REST = 8;
const LEAST_STAY = 256;
/** When one has gone, this long passes before another takes its place. */
const GAP_TURNS = 24;
/** After a cell that would not do. A walk costs more to try, and waits longer. */
const RETRY_TURNS = 1;
/** In cells from the player, along either axis: where one may rise, and where it leaves. */
const NEAREST_CELLS = 2;
const RISING_CELLS = 5;
const LEAVING_CELLS = 9;
/** They rise round a cell this far ahead of a player who is walking. */
const LEAD_CELLS = 3;
/** They keep so far from a creature that the map places, which is the one to look at. */
const RESPECT_CELLS = 2;
/** The first rises at most this many steps from the player, and leaves when they have moved on. */
const NEAR_STEPS = 5;

type WildlifeParts = Pick<WorldContext, "data" | "display" | "progress" | "settings" | "world">;

/** Its cells count from the corner of its own map. */
export class WildCreature extends Walker {
  /** Nothing while there is no creature. */
  area: Area | undefined;
  habitat: Habitat = "grass";
  species = 0;
  level = 0;
  /** In turns. With no stay left, it is sinking out of sight. */
  stayLeft = 0;
  restLeft = 0;
  growth = RISING;

  /** Whether it has risen far enough to be seen, and is not leaving. */
  get isInSight(): boolean {
    return this.area !== undefined && this.stayLeft > 0 && this.size >= FULL_SIZE >> 1;
  }
}

export class Wildlife {
  readonly creatures: readonly WildCreature[];
  /** The one that has been touched, until its battle hides the field. */
  met: WildCreature | undefined;
  readonly #game: WildlifeParts;
  readonly #rng: Rng;
  #alive = 0;
  /** A bit for each that is stepping, rising or sinking. The others cost nothing between turns. */
  #stirring = 0;
  #ticks = 0;
  #area: Area | undefined;
  /** The cell that the player last left, which is kept clear for whoever follows. */
  #trailX = 0;
  #trailY = 0;

  constructor(game: WildlifeParts, seed: number) {
    this.#game = game;
    this.#rng = seededRng(seed ^ STREAM);
    this.creatures = Array.from(
      { length: MOST_WILD },
      () => new WildCreature(game.display.takeBillboard(), 0, WALKING_SPRITE_FRAMES),
    );
  }

  /** Whichever is on a cell of the current map, or stepping to or from it, unless it is leaving. */
  at(cellX: number, cellY: number): WildCreature | undefined {
    for (let index = 0; this.#alive > 0 && index < MOST_WILD; index++) {
      const creature = this.creatures[index];
      const { area, stayLeft } = creature;
      if (!area || stayLeft === 0) continue;
      if (creature.occupies(cellX - area.originX, cellY - area.originY)) return creature;
    }
  }

  /** Turns one to the player, who has touched it. It is gone when the battle is over. */
  meet(creature: WildCreature): void {
    creature.facing = opposite(this.#game.world.player.facing);
    this.#draw(this.met = creature);
  }

  /** Plays a tick, after the rules have. */
  tick(): void {
    const { display, settings, world } = this.#game;
    const isOn = settings.wildlife || settings.touchEncounters;
    if (!isOn && this.#alive === 0) return;
    if (world.area !== this.#area) this.#changeMap();
    if (display.showsArena && this.met) this.#remove(this.met);
    if (display.showsArena || this.met) return;
    const { player } = world;
    if (player.pace !== 0) {
      this.#trailX = player.cellX;
      this.#trailY = player.cellY;
    }

    const index = this.#ticks++ % TURN_TICKS;
    const due = this.creatures[index];
    if (due.area) this.#think(due, index === 0, isOn);
    else if (due.restLeft > 0) due.restLeft--;
    else if (isOn && player.billboard.sprite !== 0) {
      due.restLeft = index === 0 ? 4 * RETRY_TURNS : RETRY_TURNS;
      if (index === 0) this.#riseWithinReach(due);
      else this.#riseAnywhere(due);
    }
    if (due.area && (due.pace !== 0 || due.size < FULL_SIZE || due.stayLeft === 0)) {
      this.#stirring |= 1 << index;
    }
    for (let index = 0; this.#stirring >> index !== 0; index++) {
      const bit = 1 << index;
      if (this.#stirring & bit && !this.#animate(this.creatures[index])) this.#stirring ^= bit;
    }
  }

  #changeMap(): void {
    const { world } = this.#game;
    this.#area = world.area;
    this.#trailX = world.player.cellX - STEP_X[world.player.facing];
    this.#trailY = world.player.cellY - STEP_Y[world.player.facing];
    for (const creature of this.creatures) {
      if (!creature.area) continue;
      if (world.holds(creature.area)) this.#draw(creature);
      else {
        this.#remove(creature);
        creature.restLeft = 0;
      }
    }
  }

  #riseAnywhere(creature: WildCreature): void {
    const { cellX, cellY, facing, pace } = this.#game.world.player;
    const lead = pace === 0 ? 0 : LEAD_CELLS;
    const east = this.#below(2 * RISING_CELLS + 1) - RISING_CELLS + lead * STEP_X[facing];
    const south = this.#below(2 * RISING_CELLS + 1) - RISING_CELLS + lead * STEP_Y[facing];
    this.#rise(creature, cellX + east, cellY + south);
  }

  /** At the end of a walk that the player could take, so that there is always one to be met. */
  #riseWithinReach(creature: WildCreature): void {
    const { progress, world } = this.#game;
    if (!this.#wildlifeOf(world.area)) return;
    const way = progress.travel === "surf" ? passageAfloat : passage;
    let { cellX, cellY } = world.player;
    let facing = this.#anyFacing();
    for (let steps = NEAREST_CELLS + this.#below(NEAR_STEPS - 1); steps > 0; steps--) {
      if (way(world, cellX, cellY, facing) !== "open") facing = this.#anyFacing();
      else {
        cellX += STEP_X[facing];
        cellY += STEP_Y[facing];
      }
    }
    this.#rise(creature, cellX, cellY);
  }

  /** On a cell of the current map or beyond it, if anything lives there. */
  #rise(creature: WildCreature, cellX: number, cellY: number): void {
    const { data, progress, world } = this.#game;
    const area = world.areaAt(cellX, cellY);
    const wildlife = area && this.#wildlifeOf(area);
    if (!wildlife || this.#cellsFromPlayer(cellX, cellY) < NEAREST_CELLS) return;
    const habitat = habitatAt(area, wildlife, cellX - area.originX, cellY - area.originY);
    if (!habitat || !this.#isFree(area, cellX, cellY)) return;
    const { species, level } = rollSlot(wildlife[habitat], this.#rng);
    if (isRepelled(progress, level)) return;

    const isGhost = isGhostly(data.battleData, progress, wildlife);
    const figure = data.figure(species);
    creature.picture = isGhost ? data.picture("GhostPic") : figure.picture;
    creature.lift = habitat === "water" ? -draughtOf(figure.height) : 0;
    creature.area = area;
    creature.habitat = habitat;
    creature.species = species;
    creature.level = level;
    creature.size = creature.strideTicks = 0;
    creature.facing = this.#anyFacing();
    creature.stayLeft = LEAST_STAY + this.#rng.byte();
    creature.restLeft = LEAST_REST;
    creature.growth = RISING;
    creature.place(cellX - area.originX, cellY - area.originY);
    this.#alive++;
  }

  #think(creature: WildCreature, keepsNear: boolean, isWanted: boolean): void {
    if (creature.stayLeft === 0) return;
    const { progress, settings, world: { player } } = this.#game;
    const { targetX, targetY } = creature, area = creature.area!;
    const cellX = area.originX + targetX, cellY = area.originY + targetY;
    const away = this.#cellsFromPlayer(cellX, cellY);
    const looksAround = creature.stayLeft % LOOK_TURNS === 0;
    if (
      away <= 1 && player.occupies(cellX, cellY) ||
      looksAround && area.hasPersonAt(targetX, targetY)
    ) {
      creature.growth = DUCKING;
      creature.stayLeft = 0;
    } else if (
      !isWanted || away > (keepsNear ? NEAR_STEPS + 1 : LEAVING_CELLS) ||
      isRepelled(progress, creature.level)
    ) creature.stayLeft = 0;
    else if (--creature.stayLeft > 0 && creature.pace === 0) {
      const isShy = !settings.touchEncounters;
      if (isShy && away <= 1 && player.pace !== 0) this.#bolt(creature);
      else if (--creature.restLeft <= 0) this.#wander(creature, !isShy);
    }
  }

  /** Out of the player's path: to a side if there is room, or else on ahead of them. */
  #bolt(creature: WildCreature): void {
    const { facing } = this.#game.world.player;
    const side = (facing ^ 2 ^ this.#rng.byte() & 1) as Facing;
    if (this.#step(creature, side, WALK) || this.#step(creature, opposite(side), WALK)) return;
    this.#step(creature, facing, WALK);
  }

  /** One that is curious takes a step in four towards the player. */
  #wander(creature: WildCreature, isCurious: boolean): void {
    const { cellX, cellY } = this.#game.world.player;
    const { originX, originY } = creature.area!;
    creature.facing = isCurious && this.#below(4) === 0
      ? towards(creature, cellX - originX, cellY - originY)
      : this.#anyFacing();
    creature.restLeft = LEAST_REST + this.#below(4 * LEAST_REST);
    if (!this.#step(creature, creature.facing, STROLL)) this.#draw(creature);
  }

  /** Says whether there was room. */
  #step(creature: WildCreature, facing: Facing, pace: number): boolean {
    const { cellX, cellY, habitat } = creature;
    const area = creature.area!;
    const x = cellX + STEP_X[facing], y = cellY + STEP_Y[facing];
    const hasRoom = habitatAt(area, this.#wildlifeOf(area)!, x, y) === habitat &&
      !isBarred(area.tileset.landBarriers, area.tileAt(cellX, cellY), area.tileAt(x, y)) &&
      this.#isFree(area, area.originX + x, area.originY + y);
    if (hasRoom) creature.startStep(facing, pace);
    return hasRoom;
  }

  /** Says whether it has more to do. */
  #animate(creature: WildCreature): boolean {
    if (!creature.area) return false;
    const size = creature.stayLeft > 0 ? FULL_SIZE : 0;
    if (creature.pace !== 0 && creature.advance()) creature.strideTicks = 0;
    if (creature.size !== size) creature.size = nearer(creature.size, size, creature.growth);
    // A stroll covers a pixel in two ticks.
    else if (creature.pace === STROLL && creature.strideTicks & 1) return true;
    if (creature.size === 0) this.#remove(creature);
    else this.#draw(creature);
    return creature.pace !== 0 || creature.size !== size;
  }

  #draw(creature: WildCreature): void {
    creature.draw(creature.area!.originX, creature.area!.originY);
  }

  #remove(creature: WildCreature): void {
    if (creature === this.met) this.met = undefined;
    creature.area = undefined;
    creature.restLeft = GAP_TURNS;
    creature.billboard.hide();
    this.#alive--;
  }

  #isFree(area: Area, cellX: number, cellY: number): boolean {
    const { player } = this.#game.world;
    return (cellX !== this.#trailX || cellY !== this.#trailY) && !player.occupies(cellX, cellY) &&
      !this.at(cellX, cellY) && !area.hasPersonAt(cellX - area.originX, cellY - area.originY) &&
      !this.#isByResident(cellX, cellY);
  }

  #isByResident(cellX: number, cellY: number): boolean {
    const { people } = this.#game.world.area;
    for (let index = 0; index < people.length; index++) {
      const person = people[index];
      if (person.picture === 0 || !person.visible) continue;
      const away = Math.max(Math.abs(person.cellX - cellX), Math.abs(person.cellY - cellY));
      if (away <= RESPECT_CELLS) return true;
    }
    return false;
  }

  #cellsFromPlayer(cellX: number, cellY: number): number {
    const { targetX, targetY } = this.#game.world.player;
    return Math.max(Math.abs(cellX - targetX), Math.abs(cellY - targetY));
  }

  #wildlifeOf(area: Area): WildlifeRecord | null {
    if (area.wildlife !== undefined) return area.wildlife;
    return area.wildlife = this.#game.data.battleData.wildlife(area.map.id) ?? null;
  }

  #below(count: number): number {
    return this.#rng.byte() * count >> 8;
  }

  #anyFacing(): Facing {
    return this.#below(4) as Facing;
  }
}
