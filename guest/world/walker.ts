import { DOWN, type Facing, LEFT, RIGHT, STEP_X, STEP_Y, UP } from "../../schema/records/facing.ts";
import type { Billboard } from "../ui/display/billboard.ts";
import { FULL_SIZE } from "./creatures/size.ts";

/** Paces, in half pixels a tick. A cell is 32 of them: people take 32 ticks, the player 16. */
export const STROLL = 1;
export const WALK = 2;
export const RIDE = 4;
export const HALF_PIXELS = 32;

/** The player's own sprite, and what a cartridge without the others shows. */
export const PLAYER_SPRITE = 1;

/** A sprite that walks has two frames for each facing but right. */
export const WALKING_SPRITE_FRAMES = 6;

/** The way that someone looks to see a cell. A tie is settled up or down. */
export function towards(
  { cellX, cellY }: Pick<Walker, "cellX" | "cellY">,
  toX: number,
  toY: number,
): Facing {
  if (Math.abs(toX - cellX) > Math.abs(toY - cellY)) return toX < cellX ? LEFT : RIGHT;
  return toY < cellY ? UP : DOWN;
}

/** Anyone who stands on a cell and steps to the next: the player, a person or a creature. */
export class Walker {
  /** The cell stood on, or being left. */
  cellX = 0;
  cellY = 0;
  /** The cell being stepped to, and otherwise the same as the above. */
  targetX = 0;
  targetY = 0;
  facing: Facing = DOWN;
  /** 0 while standing. */
  pace = 0;
  /** Ticks that the legs have been moving: they change pose every eighth. */
  strideTicks = 0;
  /** Pixels above the ground. */
  lift = 0;
  /** How much higher still a rider sits. */
  seat = 0;
  /** A creature is shown as the figure of this picture, at some size, in place of a sprite. */
  picture = 0;
  size = FULL_SIZE;
  visible = true;
  #travelled = 0;

  constructor(readonly billboard: Billboard, public sprite: number, public spriteFrames: number) {}

  place(cellX: number, cellY: number): void {
    this.cellX = this.targetX = cellX;
    this.cellY = this.targetY = cellY;
    this.pace = this.#travelled = 0;
  }

  startStep(facing: Facing, pace: number): void {
    this.facing = facing;
    this.pace = pace;
    this.targetX = this.cellX + STEP_X[facing];
    this.targetY = this.cellY + STEP_Y[facing];
  }

  /** Plays one tick of a step, and says whether that ended it. */
  advance(): boolean {
    this.strideTicks++;
    this.#travelled += this.pace;
    if (this.#travelled < HALF_PIXELS) return false;
    this.place(this.targetX, this.targetY);
    return true;
  }

  /** Whether it is on a cell, or stepping to or from it. */
  occupies(cellX: number, cellY: number): boolean {
    return (cellX === this.cellX && cellY === this.cellY) ||
      (cellX === this.targetX && cellY === this.targetY);
  }

  /** Brings its billboard up to date, given the corner of its map. */
  draw(originX: number, originY: number): void {
    const { billboard, facing, spriteFrames, cellX, cellY } = this;
    const pixels = this.#travelled >> 1;
    billboard.move(
      (originX + cellX << 4) + (this.targetX - cellX) * pixels,
      (originY + cellY << 4) + (this.targetY - cellY) * pixels,
      this.lift + this.seat,
    );
    if (!this.visible) return billboard.hide();
    const pose = this.strideTicks >> 3 & 3;
    if (this.picture !== 0) return billboard.showCreature(this.picture, facing, pose, this.size);
    const strides = spriteFrames >= WALKING_SPRITE_FRAMES && this.seat === 0;
    billboard.show(this.sprite, facing, strides ? pose : 0);
  }
}
