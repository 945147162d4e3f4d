/** `SurfingMinigameAnimatedObjectFn_Pikachu`: riding, jumping, flipping and landing. */

import { BUTTONS } from "../../../../schema/host.ts";
import type { Effect } from "../../../../schema/sound/names.ts";
import { CALM_Y, TILES } from "./course.ts";

/** What is under the board: its height, its tile, and how far into that the board is. */
export interface Water {
  readonly y: number;
  readonly tile: number;
  readonly phase: number;
}

/** Speeds are 256ths of a pixel a tick. */
const [SLOWEST, FASTEST, GAIN] = [0x40, 0x200, 2];
/** A crest throws the surfer by a 32nd of the speed, if that is enough. */
const LEAST_THROW = 10;
const GRAVITY = 0x80;
export const [LANDING_TICKS, CRASH_TICKS] = [9, 97];

/** The board turns through 14 angles. It is upright from 1, nose up, to 7. */
const [ANGLES, LEVEL] = [14, 4];
/** How many turns to the left, and to the right, make a flip. */
const [LEFT_FLIP, RIGHT_FLIP] = [12, 14];
const MOST_FLIPS = 3;

const [ROUGH, HARD] = [0x40, 0x80];
type Losses = Readonly<Record<number, number | undefined>>;
/** `SurfingMinigame_TileInteraction`: the speed lost by landing at each angle. Others are crashes. */
const ON_CALM: Losses = { 2: HARD, 3: ROUGH, 4: 0, 5: ROUGH, 6: HARD };
const ON_TOP: Losses = { 2: HARD, 3: ROUGH, 4: 0, 5: 0, 6: ROUGH, 7: HARD };
const LOSSES: Readonly<Record<number, Losses | undefined>> = {
  [TILES.rising]: { 4: HARD, 5: ROUGH, 6: 0, 7: ROUGH },
  [TILES.falling]: { 1: ROUGH, 2: 0, 3: ROUGH, 4: HARD },
  [TILES.crest]: ON_TOP,
  [TILES.face]: ON_TOP,
};

/** `SurfingMinigame_CalculateAndAddRadnessFromStunt`, by the count of flips. */
const POINTS = { oneWay: [0, 50, 150, 350], bothWays: [0, 0, 180, 500] };

/** `SurfingMinigame_UpdateBoardAngle`: on slopes the board rocks by these, each for eight turns. */
const ROCKING = [0, 1, 1, 0, -1, -1];

export class Surfer {
  state: "riding" | "jumping" | "landing" | "crashed" | "stopped" = "riding";
  /** How long it has been landing, or in the water. */
  ticks = 0;
  speed = SLOWEST;
  angle = LEVEL;
  /** As an object's, in 256ths of a pixel. */
  y = CALM_Y << 8;
  /** What the last step made: a sound, and points. */
  sound: Effect | undefined;
  points = 0;
  #calmSteps = 0;
  #throw = 0;
  #isFalling = false;
  /** Turns to the left since the last flip, or to the right if negative. */
  #turns = 0;
  #flips = 0;
  /** The buttons that have made them. */
  #flipped = 0;

  /** One tick. A surfer that `isSpent` stops as soon as it is riding. */
  step(water: Water, buttons: number, isSpent: boolean): void {
    this.sound = undefined;
    this.points = 0;
    if (this.state === "jumping") {
      this.#turn(buttons);
      if (this.#fly(water)) this.#land(water);
    } else if (this.state === "landing") this.#recover(water, LANDING_TICKS);
    else if (this.state === "crashed") this.#recover(water, CRASH_TICKS);
    else this.#ride(water, isSpent);
  }

  #ride(water: Water, isSpent: boolean): void {
    const isMidTile = water.phase === 3 || water.phase === 4;
    if (isMidTile) this.#lean(water.tile);
    if (isSpent && this.state === "riding") {
      this.state = "stopped";
      this.speed = 0;
      return;
    }
    this.y = water.y << 8;
    if (isSpent) return;
    if (isMidTile && water.tile === TILES.crest && this.speed >> 5 >= LEAST_THROW) this.#jump();
    else if (this.speed < FASTEST) this.speed += GAIN;
  }

  /** `SurfingMinigame_UpdateSurfingFrame`. */
  #lean(tile: number): void {
    const slope = tile === TILES.falling
      ? -2
      : tile === TILES.rising || tile === TILES.crest
      ? 2
      : 0;
    if (slope === 0) this.#calmSteps++;
    const rocking = ROCKING.at((this.#calmSteps - 1 >> 3) % ROCKING.length)!;
    this.angle = LEVEL + (slope && slope + rocking);
  }

  #jump(): void {
    this.state = "jumping";
    this.sound = "SFX_SURFING_JUMP";
    this.#throw = this.speed >> 5 << 8;
    this.#isFalling = false;
    this.#turns = this.#flips = this.#flipped = 0;
  }

  /** `SurfingMinigame_DPadAction`. */
  #turn(buttons: number): void {
    const way = buttons & BUTTONS.LEFT ? 1 : buttons & BUTTONS.RIGHT ? -1 : 0;
    if (way === 0) return;
    this.angle = (this.angle - 1 + way + ANGLES) % ANGLES + 1;
    this.#turns = this.#turns * way > 0 ? this.#turns + way : way;
    if (this.#turns !== LEFT_FLIP && this.#turns !== -RIGHT_FLIP) return;
    this.#turns = 0;
    this.#flips = Math.min(MOST_FLIPS, this.#flips + 1);
    this.#flipped |= way > 0 ? BUTTONS.LEFT : BUTTONS.RIGHT;
    this.sound = "SFX_SURFING_FLIP";
  }

  /** `SurfingMinigame_UpdatePikachuHeight`. Says whether the board has met the water. */
  #fly(water: Water): boolean {
    if (this.#isFalling && this.y >> 8 >= water.y) return true;
    if (!this.#isFalling && this.#throw === 0) this.#isFalling = true;
    else {
      this.#throw += this.#isFalling ? GRAVITY : -GRAVITY;
      const way = 4 * (this.#throw >> 8) ** 2;
      // GLITCH: the rise is negated with no carry, so a whole number of pixels is one more.
      this.y += this.#isFalling ? way : -way - (way & 0xff ? 0 : 0x100);
    }
    return false;
  }

  #land(water: Water): void {
    const loss = (LOSSES[water.tile] ?? ON_CALM)[this.angle];
    this.y = water.y << 8;
    this.ticks = 0;
    if (loss === undefined) {
      this.state = "crashed";
      this.sound = "SFX_SURFING_CRASH";
      this.speed = SLOWEST;
      this.angle = LEVEL;
      return;
    }
    this.state = "landing";
    this.sound = "SFX_SURFING_LAND";
    this.speed = Math.max(0, this.speed - loss);
    const isBothWays = this.#flipped === (BUTTONS.LEFT | BUTTONS.RIGHT);
    this.points = POINTS[isBothWays ? "bothWays" : "oneWay"][this.#flips];
  }

  #recover(water: Water, ticks: number): void {
    if (++this.ticks === ticks) this.state = "riding";
    else this.y = water.y << 8;
  }
}
