import type { Column } from "../survey/column.ts";
import type { Survey } from "../survey/mod.ts";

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
}

export const isOwnTile = (x: number, y: number) => (x | y) >> 2 === 0;
