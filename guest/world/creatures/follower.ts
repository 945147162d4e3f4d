/**
 * The party's leader, at the player's heel. It watches the field and changes nothing in it: nobody
 * is blocked by it, and it draws no random number.
 */

import { BUTTONS } from "../../../schema/host.ts";
import {
  DOWN,
  type Facing,
  LEFT,
  opposite,
  RIGHT,
  STEP_X,
  STEP_Y,
  UP,
} from "../../../schema/records/facing.ts";
import { TRAITS } from "../../../schema/records/tileset.ts";
import type { StateStack } from "../../base/state-stack.ts";
import { NO_FIGURE } from "../../data/game-data.ts";
import type { Billboard } from "../../ui/display/billboard.ts";
import type { Area } from "../area.ts";
import { facingAt } from "../camera/bearings.ts";
import type { Field } from "../field.ts";
import { passage } from "../terrain.ts";
import { HALF_PIXELS, towards } from "../walker.ts";
import type { WorldContext } from "../world.ts";
import { FULL_SIZE, growthOver, nearer } from "./size.ts";
import type { Wildlife } from "./wildlife.ts";

/** Anything taller is drawn smaller, or it would hide the player. */
const TALLEST_PIXELS = 18;
/** To come out, or to go back in. */
const GROW_TICKS = 12;
const GROWTH = growthOver(GROW_TICKS);
/** It looks whether it is in the way, or has room to come out, on one tick in this many. */
const LOOK_TICKS = 4;
/** A ledge is as far as it is ever left behind. */
const LEDGE_CELLS = 2;
const LEDGE_PIXELS = 12;
const JOY_PIXELS = 6;
const JOY_TICKS = 16;
/** How far it swerves round a player who turns back, or keeps to one side of a camera behind. */
const SWERVE_PIXELS = 11;

/** For each way that the player faces, where it would stand: behind, or else at a side. */
const SIDES: readonly (readonly Facing[])[] = [
  [UP, RIGHT, LEFT],
  [DOWN, RIGHT, LEFT],
  [RIGHT, UP, DOWN],
  [LEFT, UP, DOWN],
];

export type FollowerParts =
  & Pick<WorldContext, "data" | "display" | "joypad" | "progress" | "settings" | "world">
  & { readonly field: Field; readonly stack: StateStack };

export class Follower {
  readonly billboard: Billboard;
  /** The cell of the current map that it stands on, or is going to. */
  cellX = 0;
  cellY = 0;
  /** False from when it starts to go back in. */
  isOut = false;
  species = 0;
  readonly #game: FollowerParts;
  readonly #wildlife: Wildlife;
  #figure = NO_FIGURE;
  #size = 0;
  #fullSize = FULL_SIZE;
  #facing: Facing = DOWN;
  #area: Area | undefined;
  #ticks = 0;
  /** Where the player was last seen to be going. */
  #playerX = 0;
  #playerY = 0;
  /** The move under way: the pixel that it began at, its pace in 4,096ths, and its arc up and sideways. */
  #fromX = 0;
  #fromY = 0;
  #sharePerTick = 0;
  #ticksLeft = 0;
  #hopPixels = 0;
  #swervePixels = 0;
  /** How far it is drawn from its path to keep out of the camera's way, and how far it should be. */
  #asideX = 0;
  #asideY = 0;
  #asideGoalX = 0;
  #asideGoalY = 0;

  constructor(game: FollowerParts, wildlife: Wildlife) {
    this.#game = game;
    this.#wildlife = wildlife;
    this.billboard = game.display.takeBillboard();
  }

  /** Plays a tick, after the rules have. */
  tick(): void {
    const { joypad, settings, stack, world: { area, player } } = this.#game;
    if (!settings.follower && this.#size === 0) return;
    if (area !== this.#area) this.#changeMap();
    if (player.targetX !== this.#playerX || player.targetY !== this.#playerY) {
      this.#decide(player.pace !== 0);
    } else if (player.pace === 0 || stack.depth > 1) {
      // Only a scene sends anyone onto the cell that the player is leaving.
      if (++this.#ticks % LOOK_TICKS === 0) this.#decide(false);
      if (joypad.down & ~joypad.downBefore & BUTTONS.A) this.#answerGreeting();
    }
    const size = this.isOut ? this.#fullSize : 0;
    const isAside = this.#asideX === this.#asideGoalX && this.#asideY === this.#asideGoalY;
    if (size === this.#size && this.#ticksLeft === 0 && isAside) return;
    if (size !== this.#size) this.#size = nearer(this.#size, size, GROWTH);
    if (this.#ticksLeft > 0) this.#ticksLeft--;
    if (!isAside) {
      this.#asideX = nearer(this.#asideX, this.#asideGoalX, 1);
      this.#asideY = nearer(this.#asideY, this.#asideGoalY, 1);
    }
    this.#draw();
  }

  /** The species that should be following now, or 0. */
  #leader(): number {
    const { field, progress: { party, travel }, settings, world } = this.#game;
    const isAway = field.isTravelling || travel === "surf" || world.player.billboard.sprite === 0;
    if (isAway || !settings.follower) return 0;
    for (let slot = 0; slot < party.length; slot++) {
      if (party[slot].hp > 0) return party[slot].species;
    }
    return 0;
  }

  #decide(hasSetOff: boolean): void {
    const { player } = this.#game.world;
    const leader = this.#leader();
    this.#playerX = player.targetX;
    this.#playerY = player.targetY;
    if (!this.isOut) {
      if (leader !== 0 && this.#size === 0) this.#comeOut(leader, hasSetOff);
    } else if (leader !== this.species) this.#goIn();
    else if (hasSetOff) this.#follow();
    else if (this.#cellsFromPlayer() > LEDGE_CELLS || this.#isTaken(this.cellX, this.cellY)) {
      this.#goIn();
    }
    this.#keepOutOfView();
  }

  /** In third person it would hide the player, so it walks at their heel on one side. */
  #keepOutOfView(): void {
    const { display: { view }, world: { player } } = this.#game;
    const ahead = facingAt(view.yaw);
    const hides = this.isOut && view.camera === "third" &&
      towards(this, player.targetX, player.targetY) === ahead;
    const pixels = hides ? this.#roomBeside(ahead) : 0;
    this.#asideGoalX = STEP_Y[ahead] * pixels;
    this.#asideGoalY = -STEP_X[ahead] * pixels;
  }

  /** A swerve to the left of a way, or to the right if only that is open. */
  #roomBeside(facing: Facing): number {
    const { area } = this.#game.world;
    const isOpen = area.isWalkable(this.cellX + STEP_Y[facing], this.cellY - STEP_X[facing]);
    return isOpen ? SWERVE_PIXELS : -SWERVE_PIXELS;
  }

  /** Onto the cell that the player is leaving. At a ledge it waits, and hops after their next step. */
  #follow(): void {
    const { area, player } = this.#game.world;
    const { cellX, cellY, targetX, targetY, pace } = player;
    const cells = this.#cellsFromPlayer();
    if (cells > LEDGE_CELLS) return this.#goIn();
    if (cells === 0 || !area.isWalkable(cellX, cellY)) return;
    const isInTheWay = this.cellX === targetX && this.cellY === targetY;
    this.#facing = towards(this, cellX, cellY);
    this.#move(cellX, cellY, HALF_PIXELS / pace, cells === LEDGE_CELLS ? LEDGE_PIXELS : 0);
    if (isInTheWay) this.#swervePixels = this.#roomBeside(this.#facing);
  }

  /**
   * It stays in for the rest of a scene, unless that takes the player somewhere. In first
   * person it waits for a step too, since a side may turn out to be the way that they look.
   */
  #comeOut(species: number, hasSetOff: boolean): void {
    const { data, display, field, stack, world } = this.#game;
    const { cellX, cellY, facing, pace } = world.player;
    let x = cellX, y = cellY;
    if (pace !== 0) {
      if (!hasSetOff || !this.#hasRoom(x, y)) return;
    } else {
      const isFree = stack.depth === 1 && field.forcedSteps === 0;
      const side = isFree && display.view.camera !== "first" ? this.#freeSide() : undefined;
      if (side === undefined) return;
      x += STEP_X[side];
      y += STEP_Y[side];
    }
    const { height } = this.#figure = data.figure(this.species = species);
    this.#fullSize = Math.min(FULL_SIZE, FULL_SIZE * TALLEST_PIXELS / height | 0);
    this.#facing = facing;
    this.isOut = true;
    this.#asideX = this.#asideY = 0;
    this.billboard.move(cellX << 4, cellY << 4, 0);
    this.#move(x, y, GROW_TICKS, pace === 0 ? JOY_PIXELS : 0);
  }

  #goIn(): void {
    const { targetX, targetY } = this.#game.world.player;
    this.isOut = false;
    this.#facing = towards(this, targetX, targetY);
    this.#move(targetX, targetY, GROW_TICKS, 0);
  }

  /** A player who faces it and presses A gets a hop. A cry would hold up whatever waits for quiet. */
  #answerGreeting(): void {
    const { stack, world: { player } } = this.#game;
    if (!this.isOut || this.#ticksLeft > 0 || stack.depth > 1) return;
    const { cellX, cellY, facing } = player;
    if (cellX + STEP_X[facing] !== this.cellX || cellY + STEP_Y[facing] !== this.cellY) return;
    this.#facing = opposite(facing);
    this.#move(this.cellX, this.cellY, JOY_TICKS, JOY_PIXELS);
  }

  /** Across a connection only the origin moves. After a warp it is back in. */
  #changeMap(): void {
    const { world } = this.#game;
    const left = this.#area;
    this.#area = world.area;
    if (!left || !world.holds(left)) {
      this.isOut = false;
      this.#size = this.#ticksLeft = 0;
      return this.billboard.hide();
    }
    const { originX, originY } = left;
    this.cellX += originX;
    this.cellY += originY;
    this.#playerX += originX;
    this.#playerY += originY;
    this.#fromX += originX << 4;
    this.#fromY += originY << 4;
    this.#draw();
  }

  #freeSide(): Facing | undefined {
    const { world } = this.#game;
    const { cellX, cellY, facing } = world.player;
    for (let index = 0; index < SIDES[facing].length; index++) {
      const side = SIDES[facing][index];
      const isOpen = passage(world, cellX, cellY, side) === "open";
      if (isOpen && this.#hasRoom(cellX + STEP_X[side], cellY + STEP_Y[side])) return side;
    }
  }

  #hasRoom(cellX: number, cellY: number): boolean {
    const { area } = this.#game.world;
    return area.isWalkable(cellX, cellY) && !this.#isTaken(cellX, cellY) &&
      !area.has(cellX, cellY, TRAITS.door | TRAITS.warp | TRAITS.pad | TRAITS.hole);
  }

  #isTaken(cellX: number, cellY: number): boolean {
    const { area, crowd } = this.#game.world;
    const hasPerson = area.contains(cellX, cellY)
      ? area.hasPersonAt(cellX, cellY)
      : crowd.at(cellX, cellY) !== undefined;
    return hasPerson || this.#wildlife.at(cellX, cellY) !== undefined;
  }

  #cellsFromPlayer(): number {
    const { cellX, cellY } = this.#game.world.player;
    return Math.abs(cellX - this.cellX) + Math.abs(cellY - this.cellY);
  }

  /** Sets off from wherever it is seen. */
  #move(cellX: number, cellY: number, ticks: number, hopPixels: number): void {
    this.#fromX = this.billboard.x - this.#asideX;
    this.#fromY = this.billboard.y - this.#asideY;
    this.cellX = cellX;
    this.cellY = cellY;
    this.#ticksLeft = ticks;
    this.#sharePerTick = 4096 / ticks | 0;
    this.#hopPixels = hopPixels;
    this.#swervePixels = 0;
  }

  #draw(): void {
    const { billboard } = this;
    const left = this.#ticksLeft * this.#sharePerTick, facing = this.#facing;
    const x = this.cellX << 4, y = this.cellY << 4;
    /** From 0 up to 256 and back. */
    const arc = left * (4096 - left) >> 14;
    const swerve = this.#swervePixels * arc >> 8;
    billboard.move(
      x + ((this.#fromX - x) * left >> 12) + STEP_Y[facing] * swerve + this.#asideX,
      y + ((this.#fromY - y) * left >> 12) - STEP_X[facing] * swerve + this.#asideY,
      this.#hopPixels * arc >> 8,
    );
    if (this.#size === 0) return billboard.hide();
    const pose = left > 0 ? this.#game.world.player.strideTicks >> 3 & 3 : 0;
    billboard.showCreature(this.#figure.picture, facing, pose, this.#size);
  }
}
