/** Words over the diorama, with no box: the cartridge's letters in white or gold, on a shade. */

import { FIRST_FRONT_SLOT, WASHES } from "../../../../schema/pictures.ts";
import { panelFill } from "../../../ui/display/sprites.ts";
import type { Ui } from "../../../ui/context.ts";

/** Under the grid, from the back. A letter takes two slots, for itself and its shadow. */
export const SLOTS = {
  sides: 0,
  topBand: 16,
  shade: 17,
  shadows: 33,
  pictures: 40,
  confetti: 47,
  letters: 67,
  end: FIRST_FRONT_SLOT,
};

/** In the Game Boy's pixels. */
export const [LEFT_X, MIDDLE_X, TOP_Y, BOTTOM_Y] = [-28, 80, 14, 138];
export const LINE_PIXELS = 10;
export const [HEADING, PLAIN] = [WASHES.spark, WASHES.white];

const FIRST_LETTER = 0x80;

export class Captions {
  readonly #game: Ui;
  readonly #font: number;
  #slot = SLOTS.letters;

  constructor(game: Ui) {
    this.#game = game;
    this.#font = game.data.picture("MenuLetters");
  }

  /** Darkens the foot of the screen, more and more towards its edge. */
  shade(): void {
    for (let band = 0; band < SLOTS.shadows - SLOTS.shade; band++) {
      const [top, fill] = [80 + 3 * band, panelFill(0, 3, 10 + 2 * band)];
      this.#game.display.sprites.panel(SLOTS.shade + band, -40, top, 240, 144 - top, fill);
    }
  }

  /** A space, or a place beyond a line's end, shows nothing. */
  letter(tile: number | undefined, x: number, y: number, wash: number): void {
    if (tile === undefined || tile < FIRST_LETTER) return;
    const { sprites } = this.#game.display;
    sprites.tile(this.#slot++, this.#font, tile - FIRST_LETTER, x + 1, y + 1, WASHES.black);
    sprites.tile(this.#slot++, this.#font, tile - FIRST_LETTER, x, y, wash);
  }

  centre(tiles: ArrayLike<number>, y: number, wash: number = PLAIN, middleX = MIDDLE_X): void {
    for (let at = 0; at < tiles.length; at++) {
      this.letter(tiles[at], middleX + 8 * at - 4 * tiles.length, y, wash);
    }
  }

  erase(): void {
    this.#game.display.sprites.hide(this.#slot = SLOTS.letters, SLOTS.end - SLOTS.letters);
  }
}
