/** The sea, which rolls past at one pace whatever the surfer's. Lengths are the Game Boy's pixels. */

import {
  PATTERN_TILES,
  type Slice,
  type SurfingRecord,
} from "../../../../schema/records/surfing.ts";

export const SLICE_PIXELS = 16;
/** How far down the screen calm water is ridden, as an object's y. */
export const CALM_Y = 0x74;
/** The tiles that the rules know. */
export const TILES = { rising: 0x06, falling: 0x07, face: 0x12, crest: 0x14 } as const;

const CALM: Slice = { set: 0, left: CALM_Y, right: CALM_Y, pattern: 0 };
/** The cartridge makes each slice as it reaches the right edge of the screen. */
const SCREEN_SLICES = 10;
/** The sea is felt this far from the left edge. */
const BOARD_X = 72;
const [RANDOM_SETS, LAST_SET, LAST_SET_SECTION] = [8, 8, 0x16];

export class Course {
  /** In 256ths of a pixel. */
  scroll = 0;
  /** From the start to the end of the latest set, which may be beyond the screen. */
  readonly slices: Slice[] = Array(SCREEN_SLICES + 1).fill(CALM);
  /** The first slice of the latest set. */
  latestSet = 0;
  readonly #record: SurfingRecord;
  #isOver = false;

  constructor(record: SurfingRecord) {
    this.#record = record;
  }

  /** How far the board is into its tile. */
  get phase(): number {
    return this.scroll >> 8 & 7;
  }

  /** `SurfingMinigame_SetPikachuHeight`. It follows the slope of the tile that was last felt. */
  heightOn(tile: number): number {
    const column = this.#column;
    const { left, right } = this.slices[column >> 1];
    const slope = tile === TILES.falling
      ? 1
      : tile === TILES.rising || tile === TILES.crest
      ? -1
      : 0;
    return (column & 1 ? right : left) + slope * this.phase;
  }

  /** `SurfingMinigame_ReadBGMapBuffer`. */
  tileAt(y: number): number {
    const column = this.#column;
    const { pattern } = this.slices[column >> 1];
    return this.#record.tiles[pattern * PATTERN_TILES + 2 * (y >> 3) + (column & 1)];
  }

  /** `SurfingMinigame_GenerateBGMap`. A `roll` of 0 keeps the sea calm for one more slice. */
  advance(pace: number, section: number, roll: number): void {
    this.scroll += pace;
    if ((this.scroll >> 8) / SLICE_PIXELS + SCREEN_SLICES < this.slices.length) return;
    this.slices.push(CALM);
    if (this.#isOver || section > LAST_SET_SECTION || section < LAST_SET_SECTION && roll === 0) {
      return;
    }
    this.#isOver = section === LAST_SET_SECTION;
    const chosen = this.#isOver ? LAST_SET : (roll - 1) % RANDOM_SETS;
    this.latestSet = this.slices.length;
    this.slices.push(...this.#record.slices.filter(({ set }) => set === chosen));
  }

  get #column(): number {
    return (this.scroll >> 8) + BOARD_X >> 3;
  }
}
