/** The rules of one ride, from `SurfingMinigame_StartGame` to the beach or to the last HP. */

import type { Rng } from "../../../../guest/script/screen-kit.ts";
import type { SurfingRecord } from "../../../../schema/records/surfing.ts";
import { CALM_Y, Course } from "./course.ts";
import { Surfer } from "./surfer.ts";

export const MOST_POINTS = 9999;
/** The course is so many sections of 256 pixels, at the surfer's own speed. */
export const SECTIONS = 24;
const FULL_HP = 6000;
/** The sea's, in 256ths of a pixel a tick. */
const [PACE, COASTING_PACE] = [0x180, 0x900];
const COASTING_TICKS = 192;

export class Ride {
  /** It is `spent` when the HP has run out, and then the sea rolls on for ever. */
  stage: "start" | "race" | "coast" | "ashore" | "spent" = "start";
  hp = FULL_HP;
  radness = 0;
  /** In 256ths of a pixel. */
  distance = 0;
  readonly course: Course;
  readonly surfer = new Surfer();
  readonly #rng: Rng;
  readonly #water = { y: CALM_Y, tile: 0, phase: 0 };
  /** The cartridge reads a tile from video memory between frames, so it has it a tick late. */
  #nextTile = 0;
  #roll = 0;
  #ticks = 0;
  #coasted = 0;

  constructor(record: SurfingRecord, rng: Rng) {
    this.course = new Course(record);
    this.#rng = rng;
  }

  get section(): number {
    return this.distance >> 16;
  }

  /** One tick. The buttons are read on every other. */
  step(buttons: number): void {
    const water = this.#water;
    water.tile = this.#nextTile;
    this.#moveOn();
    water.phase = this.course.phase;
    this.surfer.step(water, this.#ticks++ % 2 ? 0 : buttons, this.stage === "spent");
    this.radness = Math.min(MOST_POINTS, this.radness + this.surfer.points);
  }

  #moveOn(): void {
    if (this.stage === "start") this.stage = "race";
    else if (this.stage === "spent") this.#rollSea(PACE);
    else if (this.stage !== "race") {
      if (this.#coasted++ < COASTING_TICKS) this.#rollSea(COASTING_PACE);
      else this.stage = "ashore";
    } else if (this.section >= SECTIONS) this.stage = "coast";
    else if (this.hp === 0) this.stage = "spent";
    else {
      this.#roll = this.#rng.byte();
      this.#rollSea(PACE);
      this.distance += this.surfer.speed;
      this.hp--;
    }
  }

  #rollSea(pace: number): void {
    const { course } = this;
    const y = this.#water.y = course.heightOn(this.#water.tile);
    this.#nextTile = course.tileAt(y);
    course.advance(pace, this.section, this.#roll);
  }
}
