/** The figure of a creature at the player's heel: how it comes out, moves and goes back in. */

import { DOWN, type Facing, STEP_X, STEP_Y } from "../../../schema/records/facing.ts";
import type { Billboard } from "../../ui/display/billboard.ts";
import type { Area } from "../area.ts";
import { facingAt } from "../camera/bearings.ts";
import { HALF_PIXELS, towards, WALK } from "../walker.ts";
import type { WorldContext } from "../world.ts";
import { FULL_SIZE, growthOver, nearer } from "./size.ts";

/** Anything taller is drawn smaller, or it would hide the player. */
const TALLEST_PIXELS = 18;
/** To come out, or to go back in. */
const GROW_TICKS = 12;
const GROWTH = growthOver(GROW_TICKS);
/** A ledge is as far as it is ever left behind. */
export const LEDGE_CELLS = 2;
const LEDGE_PIXELS = 12;
const JOY_PIXELS = 6;
const JOY_TICKS = 16;
/** How far it swerves round a player who turns back, or keeps to one side of a camera behind. */
const SWERVE_PIXELS = 11;

type CompanionParts = Pick<WorldContext, "data" | "display" | "world">;

export class Companion {
  readonly billboard: Billboard;
  /** The cell of the current map that it stands on, or is going to. */
  cellX = 0;
  cellY = 0;
  facing: Facing = DOWN;
  /** False from when it starts to go back in. */
  isOut = false;
  size = 0;
  /** Of the move under way. */
  ticksLeft = 0;
  /** The map that its cell is on. */
  area: Area | undefined;
  readonly #game: CompanionParts;
  #picture = 0;
  #fullSize = FULL_SIZE;
  /** The pixel that the move began at, its pace in 4,096ths, and its arc up and sideways. */
  #fromX = 0;
  #fromY = 0;
  #sharePerTick = 0;
  #hopPixels = 0;
  #swervePixels = 0;
  /** How far it is drawn from its path to keep out of the camera's way, and how far it should be. */
  #asideX = 0;
  #asideY = 0;
  #asideGoalX = 0;
  #asideGoalY = 0;

  constructor(game: CompanionParts) {
    this.#game = game;
    this.billboard = game.display.takeBillboard();
  }

  /** Plays a tick. `stride` is its pose, if it is on the move. */
  tick(stride: number): void {
    const size = this.isOut ? this.#fullSize : 0;
    const isAside = this.#asideX === this.#asideGoalX && this.#asideY === this.#asideGoalY;
    if (size === this.size && this.ticksLeft === 0 && isAside) return;
    if (size !== this.size) this.size = nearer(this.size, size, GROWTH);
    if (this.ticksLeft > 0) this.ticksLeft--;
    if (!isAside) {
      this.#asideX = nearer(this.#asideX, this.#asideGoalX, 1);
      this.#asideY = nearer(this.#asideY, this.#asideGoalY, 1);
    }
    this.#draw(stride);
  }

  /** Grows on its way from the player to a cell, with a hop if they are standing. */
  comeOut(species: number, cellX: number, cellY: number, facing: Facing): void {
    const { data, world: { player } } = this.#game;
    const { picture, height } = data.figure(species);
    const isNear = Math.abs(cellX - player.cellX) + Math.abs(cellY - player.cellY) <= 1;
    this.#picture = picture;
    this.#fullSize = Math.min(FULL_SIZE, FULL_SIZE * TALLEST_PIXELS / height | 0);
    this.facing = facing;
    this.isOut = true;
    this.#asideX = this.#asideY = 0;
    if (isNear) this.billboard.move(player.cellX << 4, player.cellY << 4, 0);
    else this.billboard.move(cellX << 4, cellY << 4, 0);
    this.move(cellX, cellY, GROW_TICKS, player.pace === 0 ? JOY_PIXELS : 0);
  }

  /** Shrinks on its way to a cell. */
  goIn(cellX: number, cellY: number): void {
    this.isOut = false;
    this.facing = towards(this, cellX, cellY);
    this.move(cellX, cellY, GROW_TICKS, 0);
  }

  /** At the player's pace, round them if they are coming this way, and over any ledge. */
  walkTo(cellX: number, cellY: number): void {
    const { targetX, targetY, pace } = this.#game.world.player;
    const isInTheWay = this.cellX === targetX && this.cellY === targetY;
    const hops = Math.abs(cellX - this.cellX) + Math.abs(cellY - this.cellY) >= LEDGE_CELLS;
    this.facing = towards(this, cellX, cellY);
    this.move(cellX, cellY, HALF_PIXELS / (pace || WALK), hops ? LEDGE_PIXELS : 0);
    if (isInTheWay) this.#swervePixels = this.#roomBeside(this.facing);
  }

  hop(ticks = JOY_TICKS, pixels = JOY_PIXELS): void {
    this.move(this.cellX, this.cellY, ticks, pixels);
  }

  /** Only while it stands. */
  turn(facing: Facing): void {
    if (facing === this.facing) return;
    this.facing = facing;
    this.#draw(0);
  }

  /** Sets off from wherever it is seen. */
  move(cellX: number, cellY: number, ticks: number, hopPixels: number): void {
    this.#fromX = this.billboard.x - this.#asideX;
    this.#fromY = this.billboard.y - this.#asideY;
    this.cellX = cellX;
    this.cellY = cellY;
    this.ticksLeft = ticks;
    this.#sharePerTick = 4096 / ticks | 0;
    this.#hopPixels = hopPixels;
    this.#swervePixels = 0;
  }

  /** In third person it would hide the player, so it walks at their heel on one side. */
  keepOutOfView(isAtHeel = true): void {
    const { display: { view }, world: { player } } = this.#game;
    const ahead = facingAt(view.yaw);
    const hides = isAtHeel && this.isOut && view.camera === "third" &&
      towards(this, player.targetX, player.targetY) === ahead;
    const pixels = hides ? this.#roomBeside(ahead) : 0;
    this.#asideGoalX = STEP_Y[ahead] * pixels;
    this.#asideGoalY = -STEP_X[ahead] * pixels;
  }

  /**
   * After a warp it is back in. Across a connection only the origin moves, and this returns the map
   * that was left.
   */
  changeMap(stride: number): Area | undefined {
    const { world } = this.#game;
    const left = this.area;
    this.area = world.area;
    if (!left || !world.holds(left)) {
      this.isOut = false;
      this.size = this.ticksLeft = 0;
      return void this.billboard.hide();
    }
    const { originX, originY } = left;
    this.cellX += originX;
    this.cellY += originY;
    this.#fromX += originX << 4;
    this.#fromY += originY << 4;
    this.#draw(stride);
    return left;
  }

  /** A swerve to the left of a way, or to the right if only that is open. */
  #roomBeside(facing: Facing): number {
    const { area } = this.#game.world;
    const isOpen = area.isWalkable(this.cellX + STEP_Y[facing], this.cellY - STEP_X[facing]);
    return isOpen ? SWERVE_PIXELS : -SWERVE_PIXELS;
  }

  #draw(stride: number): void {
    const { billboard, facing } = this;
    const left = this.ticksLeft * this.#sharePerTick;
    const x = this.cellX << 4, y = this.cellY << 4;
    /** From 0 up to 256 and back. */
    const arc = left * (4096 - left) >> 14;
    const swerve = this.#swervePixels * arc >> 8;
    billboard.move(
      x + ((this.#fromX - x) * left >> 12) + STEP_Y[facing] * swerve + this.#asideX,
      y + ((this.#fromY - y) * left >> 12) - STEP_X[facing] * swerve + this.#asideY,
      this.#hopPixels * arc >> 8,
    );
    if (this.size === 0) return billboard.hide();
    billboard.showCreature(this.#picture, facing, left > 0 ? stride : 0, this.size);
  }
}
