/**
 * The party's leader, at the player's heel. It watches the field and changes nothing in it: nobody
 * is blocked by it, and it draws no random number. It stays in while the partner is with the player.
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
import { hasPartner } from "../../rules/party/partner.ts";
import type { Field } from "../field.ts";
import { passage } from "../terrain.ts";
import type { WorldContext } from "../world.ts";
import { Companion, LEDGE_CELLS } from "./companion.ts";
import type { Wildlife } from "./wildlife.ts";

/** It looks whether it is in the way, or has room to come out, on one tick in this many. */
export const LOOK_TICKS = 4;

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
  readonly figure: Companion;
  species = 0;
  readonly #game: FollowerParts;
  readonly #wildlife: Wildlife;
  #ticks = 0;
  /** Where the player was last seen to be going. */
  #playerX = 0;
  #playerY = 0;

  constructor(game: FollowerParts, wildlife: Wildlife) {
    this.#game = game;
    this.#wildlife = wildlife;
    this.figure = new Companion(game);
  }

  /** Plays a tick, after the rules have. */
  tick(): void {
    const { joypad, settings, stack, world: { area, player } } = this.#game;
    const { figure } = this;
    if (!settings.follower && figure.size === 0) return;
    const stride = player.strideTicks >> 3 & 3;
    const left = area !== figure.area && figure.changeMap(stride);
    if (left) {
      this.#playerX += left.originX;
      this.#playerY += left.originY;
    }
    if (player.targetX !== this.#playerX || player.targetY !== this.#playerY) {
      this.#decide(player.pace !== 0);
    } else if (player.pace === 0 || stack.depth > 1) {
      // Only a scene sends anyone onto the cell that the player is leaving.
      if (++this.#ticks % LOOK_TICKS === 0) this.#decide(false);
      if (joypad.down & ~joypad.downBefore & BUTTONS.A) this.#answerGreeting();
    }
    figure.tick(stride);
  }

  /** The species that should be following now, or 0. */
  #leader(): number {
    const { data: { battleData }, field, progress, settings, world } = this.#game;
    const { party, travel } = progress;
    const isAway = field.isTravelling || travel === "surf" || world.player.billboard.sprite === 0;
    if (isAway || !settings.follower) return 0;
    if (battleData.partner && hasPartner(battleData, progress)) return 0;
    for (let slot = 0; slot < party.length; slot++) {
      if (party[slot].hp > 0) return party[slot].species;
    }
    return 0;
  }

  #decide(hasSetOff: boolean): void {
    const { figure } = this;
    const { player } = this.#game.world;
    const leader = this.#leader();
    this.#playerX = player.targetX;
    this.#playerY = player.targetY;
    if (!figure.isOut) {
      if (leader !== 0 && figure.size === 0) this.#comeOut(leader, hasSetOff);
    } else if (leader !== this.species || this.#cellsFromPlayer() > LEDGE_CELLS) this.#goIn();
    else if (hasSetOff) this.#follow();
    else if (this.#isTaken(figure.cellX, figure.cellY)) this.#goIn();
    figure.keepOutOfView();
  }

  /** Onto the cell that the player is leaving. At a ledge it waits, and hops after their next step. */
  #follow(): void {
    const { area, player: { cellX, cellY } } = this.#game.world;
    if (this.#cellsFromPlayer() > 0 && area.isWalkable(cellX, cellY)) {
      this.figure.walkTo(cellX, cellY);
    }
  }

  /**
   * It stays in for the rest of a scene, unless that takes the player somewhere. In first
   * person it waits for a step too, since a side may turn out to be the way that they look.
   */
  #comeOut(species: number, hasSetOff: boolean): void {
    const { display, field, stack, world } = this.#game;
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
    this.figure.comeOut(this.species = species, x, y, facing);
  }

  #goIn(): void {
    const { targetX, targetY } = this.#game.world.player;
    this.figure.goIn(targetX, targetY);
  }

  /** A player who faces it and presses A gets a hop. A cry would hold up whatever waits for quiet. */
  #answerGreeting(): void {
    const { figure } = this;
    const { stack, world: { player } } = this.#game;
    if (!figure.isOut || figure.ticksLeft > 0 || stack.depth > 1) return;
    const { cellX, cellY, facing } = player;
    if (cellX + STEP_X[facing] !== figure.cellX || cellY + STEP_Y[facing] !== figure.cellY) return;
    figure.facing = opposite(facing);
    figure.hop();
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
    return Math.abs(cellX - this.figure.cellX) + Math.abs(cellY - this.figure.cellY);
  }
}
