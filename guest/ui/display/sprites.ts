import { OPS } from "../../../schema/ops.ts";
import { SPRITE_SLOTS, WHOLE_PICTURE } from "../../../schema/pictures.ts";
import type { OpWriter } from "./op-writer.ts";

const FIELDS = 5;

/**
 * Pictures, tiles and panels on the screen, in the Game Boy's pixels: x shows from -40 to 200, and
 * y from 8 to 144. Showing what a slot already shows sends nothing.
 */
export class Sprites {
  readonly #ops: OpWriter;
  /** For each slot: its picture, 0 when empty and -1 for a panel; then tile, x, y and style. */
  readonly #sent = new Int32Array(SPRITE_SLOTS * FIELDS);

  constructor(ops: OpWriter) {
    this.#ops = ops;
  }

  /** Shows a whole picture by its top left corner. Fighters' and people's are 56 pixels square. */
  picture(slot: number, picture: number, x: number, y: number, style = 0): void {
    this.tile(slot, picture, WHOLE_PICTURE, x, y, style);
  }

  /** Shows one tile of a picture, counted in reading order. `style` is a wash, plus any flips. */
  tile(slot: number, picture: number, tile: number, x: number, y: number, style = 0): void {
    const sent = this.#sent;
    const at = slot * FIELDS;
    if (
      sent[at] === picture && sent[at + 1] === tile && sent[at + 2] === x && sent[at + 3] === y &&
      sent[at + 4] === style
    ) return;
    this.#ops.write(
      OPS.sprite,
      slot,
      sent[at] = picture,
      sent[at + 1] = tile,
      sent[at + 2] = x,
      sent[at + 3] = y,
      sent[at + 4] = style,
    );
  }

  /** Fills a rectangle. Make its `fill` with `panelFill`. */
  panel(slot: number, x: number, y: number, width: number, height: number, fill: number): void {
    this.#sent[slot * FIELDS] = -1;
    this.#ops.write(OPS.panel, slot, x, y, width, height, fill);
  }

  hide(first: number, count = 1): void {
    let shown = false;
    for (let at = first * FIELDS; at < (first + count) * FIELDS; at += FIELDS) {
      shown ||= this.#sent[at] !== 0;
      this.#sent[at] = 0;
    }
    if (shown) this.#ops.write(OPS.hideSprites, first, count);
  }
}

/** A shade, from 0 (paper) to 3, of one of the `INKS`; how opaque, to 255; and how round, to 3. */
export function panelFill(ink: number, shade: number, alpha = 255, rounding = 0): number {
  return ink * 4 + shade | alpha << 8 | rounding << 16;
}
