/** Shows the partner where the rules have it. It fidgets by random numbers of its own. */

import { DOWN, type Facing, LEFT, RIGHT, UP } from "../../../schema/records/facing.ts";
import { TRAITS } from "../../../schema/records/tileset.ts";
import { type Rng, seededRng } from "../../base/rng.ts";
import { delay, type Script } from "../../base/script.ts";
import { Companion, LEDGE_CELLS } from "./companion.ts";
import { type FollowerParts, LOOK_TICKS } from "./follower.ts";

/** Left alone it looks about, after a while and then this often. Above a ledge it hops. */
const PATIENCE_TICKS = 512;
const FIDGET_TICKS = 64;
/** From this happiness, its legs go faster. */
const JAUNTY = 80;
/** By facing. */
export const CLOCKWISE: readonly Facing[] = [LEFT, RIGHT, UP, DOWN];

export class PartnerFigure {
  readonly figure: Companion;
  readonly #game: FollowerParts;
  readonly #rng: Rng;
  #ticks = 0;
  #idleTicks = 0;
  /** Where the player was last seen to be going. */
  #playerX = 0;
  #playerY = 0;
  /** A scene has put it on its cell, so it is shown whatever is there. */
  #isDirected = false;

  constructor(game: FollowerParts, seed: number) {
    this.#game = game;
    this.#rng = seededRng(~seed);
    this.figure = new Companion(game);
  }

  /** Plays a tick, after the rules have. */
  tick(): void {
    const { progress: { partner }, stack, world: { area, player } } = this.#game;
    const { figure } = this;
    if (!partner.isOut && figure.size === 0) return;
    const ticks = ++this.#ticks;
    const stride = ticks >> (partner.happiness < JAUNTY ? 3 : 2) & 3;
    if (area !== figure.area || !partner.isOut) this.#isDirected = false;
    if (area !== figure.area) figure.changeMap(stride);
    if (player.targetX !== this.#playerX || player.targetY !== this.#playerY) {
      this.#playerX = player.targetX;
      this.#playerY = player.targetY;
      this.#idleTicks = 0;
      this.#decide();
    } else if (player.pace === 0 || stack.depth > 1) {
      this.#idleTicks = stack.depth > 1 || partner.isStaying ? 0 : this.#idleTicks + 1;
      if (ticks % LOOK_TICKS === 0) this.#decide();
      if (figure.isOut && figure.ticksLeft === 0) this.#stand();
    }
    figure.tick(stride);
  }

  /** For a scene: takes it some cells from where it is, facing as it does. */
  *go(cellsX: number, cellsY: number, ticks: number, hopPixels = 0): Script {
    const { figure } = this;
    const { partner } = this.#game.progress;
    this.#isDirected = true;
    this.#decide();
    yield* delay(figure.ticksLeft);
    figure.facing = partner.facing;
    figure.move(partner.cellX += cellsX, partner.cellY += cellsY, ticks, hopPixels);
    yield* delay(ticks);
  }

  #decide(): void {
    const { data, progress: { partner }, world: { player } } = this.#game;
    const { figure } = this;
    const { cellX, cellY } = partner;
    const hasMoved = cellX !== figure.cellX || cellY !== figure.cellY;
    if (hasMoved && figure.isOut) this.#isDirected = false;
    if (!this.#isSeen()) {
      const isWithPlayer = !partner.isOut && !partner.isStaying;
      if (figure.isOut && isWithPlayer) figure.goIn(player.targetX, player.targetY);
      else if (figure.isOut) figure.goIn(cellX, cellY);
    } else if (!figure.isOut) {
      figure.comeOut(data.battleData.partnerSpecies!, cellX, cellY, partner.facing);
    } else if (hasMoved) figure.walkTo(cellX, cellY);
    figure.keepOutOfView(!this.#isDirected && !partner.isStaying);
  }

  /** The cartridge would draw it in a wall, or under somebody. */
  #isSeen(): boolean {
    const { progress: { partner }, world } = this.#game;
    const { cellX, cellY } = partner;
    const { area, player } = world;
    if (!partner.isOut || partner.isInBall || player.billboard.sprite === 0) return false;
    if (this.#isDirected) return true;
    if (cellX === player.targetX && cellY === player.targetY) return false;
    if (player.pace !== 0 && cellX === player.cellX && cellY === player.cellY) return true;
    if (!area.contains(cellX, cellY)) return world.areaAt(cellX, cellY) !== undefined;
    const hasFooting = area.isWalkable(cellX, cellY) || area.has(cellX, cellY, TRAITS.counter);
    return hasFooting && !area.hasPersonAt(cellX, cellY);
  }

  #stand(): void {
    const { progress: { partner }, world: { player } } = this.#game;
    const { figure } = this;
    const idleTicks = this.#idleTicks;
    if (idleTicks < PATIENCE_TICKS) return figure.turn(partner.facing);
    if (idleTicks % FIDGET_TICKS !== 0) return;
    const cells = Math.abs(figure.cellX - player.cellX) + Math.abs(figure.cellY - player.cellY);
    if (cells >= LEDGE_CELLS) figure.hop();
    else figure.turn((this.#rng.byte() & 3) as Facing);
  }
}
