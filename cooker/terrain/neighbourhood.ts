import { contentKey } from "../content-key.ts";
import type { Column } from "../terrain-map/column.ts";
import type { Survey } from "../terrain-map/mod.ts";

type Surveyed = "ids" | "frontIds" | "heights" | "shade";

/** An array of each length, since keys are made many thousands of times. */
const scratch: number[][] = [];

/** A block and its eight neighbours, in tiles from the block's corner: -4 to 7 each way. */
export class Neighbourhood {
  readonly #corner: number;

  constructor(private readonly survey: Survey, blockX: number, blockY: number) {
    this.#corner = survey.grid.cornerOf(blockX, blockY);
  }

  column(x: number, y: number): Column {
    return this.survey.columns[this.#corner + y * this.survey.grid.width + x];
  }

  shade(x: number, y: number): number {
    return this.survey.shade[this.#corner + y * this.survey.grid.width + x];
  }

  /** A key for a rectangle of one of the survey's arrays. */
  key(of: Surveyed, left: number, top: number, width: number, height: number): string {
    const [values, stride] = [this.survey[of], this.survey.grid.width];
    const found = scratch[width * height] ??= new Array(width * height).fill(0);
    for (let y = 0, to = 0; y < height; y++) {
      const row = this.#corner + (top + y) * stride + left;
      for (let x = 0; x < width; x++) found[to++] = values[row + x];
    }
    return contentKey(found);
  }
}

export const isOwnTile = (x: number, y: number) => (x | y) >> 2 === 0;
