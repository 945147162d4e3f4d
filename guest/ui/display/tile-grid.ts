import { BLANK_TILE, UI_COLUMNS, UI_ROWS } from "../../../schema/ops.ts";

/** The border's tiles, as `TextBoxBorder` places them. */
const TOP_LEFT = 0x79;
const HORIZONTAL = 0x7a;
const TOP_RIGHT = 0x7b;
const VERTICAL = 0x7c;
const BOTTOM_LEFT = 0x7d;
const BOTTOM_RIGHT = 0x7e;

/** The interface's 20×18 tiles, laid out as the cartridge's `wTileMap`. Tile 0 shows the world. */
export class TileGrid {
  /** Change them only through the methods, which tell the emitter where to look. */
  readonly tiles = new Uint8Array(UI_COLUMNS * UI_ROWS);
  /** A bit for each row written to since the last tick's ops. */
  touchedRows = 0;
  /** The row that is left out so that the rest fill the screen. */
  foldedRow = 0;

  get(column: number, row: number): number {
    return this.tiles[row * UI_COLUMNS + column];
  }

  /** A column past the edge goes on in the next row, as it does on the cartridge. */
  set(column: number, row: number, tile: number): void {
    const index = row * UI_COLUMNS + column;
    if (index >= this.tiles.length) return;
    this.tiles[index] = tile;
    // QuickJS divides in doubles, which a PSP does in software.
    const isInRow = column >= 0 && column < UI_COLUMNS;
    this.touchedRows |= 1 << (isInRow ? row : index / UI_COLUMNS);
  }

  fill(column: number, row: number, width: number, height: number, tile: number): void {
    for (let y = row; y < row + height; y++) {
      const start = y * UI_COLUMNS + column;
      this.tiles.fill(tile, start, start + width);
      this.touchedRows |= 1 << y;
    }
  }

  copyRow(from: number, to: number): void {
    this.tiles.copyWithin(to * UI_COLUMNS, from * UI_COLUMNS, (from + 1) * UI_COLUMNS);
    this.touchedRows |= 1 << to;
  }

  /** Draws an empty box. Its size includes the border. */
  box(column: number, row: number, width: number, height: number): void {
    const right = column + width - 1;
    const bottom = row + height - 1;
    this.fill(column, row, width, height, HORIZONTAL);
    this.fill(column, row + 1, width, height - 2, VERTICAL);
    this.fill(column + 1, row + 1, width - 2, height - 2, BLANK_TILE);
    this.set(column, row, TOP_LEFT);
    this.set(right, row, TOP_RIGHT);
    this.set(column, bottom, BOTTOM_LEFT);
    this.set(right, bottom, BOTTOM_RIGHT);
  }

  /** A copy of the tiles, for a box to put back what it covers. */
  save(): Uint8Array {
    return this.tiles.slice();
  }

  restore(saved: Uint8Array): void {
    this.tiles.set(saved);
    this.touchedRows = (1 << UI_ROWS) - 1;
  }

  clear(): void {
    this.fill(0, 0, UI_COLUMNS, UI_ROWS, 0);
  }
}
