/** A slot machine on the screen: its front, reels, lamps and counters. */

import { FIRST_FRONT_SLOT, WASHES } from "../../../../schema/pictures.ts";
import { drawBackdropSides } from "../../../ui/menu/backdrop.ts";
import { writeNumber } from "../../../ui/menu/write.ts";
import { rowY, TILE_PIXELS } from "../../screens/page.ts";
import { glide, type Script } from "../../../base/script.ts";
import type { Ui } from "../../../ui/context.ts";
import { PAYOUTS, REELS, ROUND_NOTCHES, type SlotMachine } from "./machine.ts";

const SYMBOL_PIXELS = 16;
const NOTCH_PIXELS = 8;
const ROUND_PIXELS = ROUND_NOTCHES * NOTCH_PIXELS;
/** A window shows three symbols, or parts of four. */
const SYMBOLS_IN_VIEW = 4;
/** The least bet that lights each pair of lamps, from the top. */
const LAMP_BETS = [3, 2, 1, 2, 3];
const LAMP_COLUMNS = [3, 16];

/** From back to front: the reels pass behind the top and the foot of the view. */
const VEIL_SLOT = 0;
const BODY_SLOT = VEIL_SLOT + 1;
const REEL_SLOTS = BODY_SLOT + 1;
const TOP_SLOT = REEL_SLOTS + REELS * SYMBOLS_IN_VIEW;
const FOOT_SLOT = TOP_SLOT + 1;
const LAMP_SLOTS = FOOT_SLOT + 1;
const SLOTS = LAMP_SLOTS + LAMP_BETS.length * LAMP_COLUMNS.length;

export class SlotMachineView {
  readonly #game: Ui;
  readonly #machine: SlotMachine;
  readonly #symbols: readonly number[];
  /** Where each reel was when it last finished a move, in notches. */
  #settled: readonly number[];

  /** Draws itself under the grid, whose row above the text must be folded away. */
  constructor(game: Ui, machine: SlotMachine) {
    this.#game = game;
    this.#machine = machine;
    this.#symbols = PAYOUTS.map((_, symbol) => game.data.picture(`SlotSymbol${symbol + 1}`));
    this.#settled = [...machine.notches];
    drawBackdropSides(game, VEIL_SLOT);
    this.glow(false);
    this.#drawReels(0);
  }

  /** Draws the front, in gold or in its own colours. */
  glow(isGold: boolean): void {
    const style = isGold ? WASHES.gold : WASHES.own;
    this.#pin(TOP_SLOT, "SlotTop", 0, 0, style);
    this.#pin(BODY_SLOT, "SlotBody", 0, 4, style);
    this.#pin(FOOT_SLOT, "SlotFoot", 0, 10, style);
  }

  /** Lights the lamps of the lines that a bet pays on. */
  light(bet: number): void {
    let slot = LAMP_SLOTS;
    LAMP_BETS.forEach((least, line) => {
      for (const column of LAMP_COLUMNS) {
        if (bet >= least) this.#pin(slot++, "SlotLamp", column, 2 + 2 * line);
        else this.#game.display.sprites.hide(slot++);
      }
    });
  }

  showCoins(payout: number): void {
    const { display: { grid }, progress } = this.#game;
    writeNumber(grid, 5, 1, progress.coins, 4, "0");
    writeNumber(grid, 11, 1, payout, 4, "0");
  }

  /** Shows a symbol at the start of the text box's first line, or takes it away. */
  boast(symbol: number | undefined): void {
    const { sprites } = this.#game.display;
    if (symbol === undefined) return sprites.hide(FIRST_FRONT_SLOT);
    sprites.picture(FIRST_FRONT_SLOT, this.#symbols[symbol], 2 * TILE_PIXELS, 111);
  }

  /** Moves the reels smoothly to where the machine now has them. */
  *catchUp(ticks: number): Script {
    yield* glide(0, NOTCH_PIXELS, ticks, (pixels) => this.#drawReels(pixels));
    this.#settled = [...this.#machine.notches];
  }

  remove(): void {
    this.#game.display.sprites.hide(VEIL_SLOT, SLOTS);
  }

  /** Each reel has gone so many pixels for each notch that it has turned. */
  #drawReels(pixels: number): void {
    const bottomY = rowY(this.#game, 8);
    for (let reel = 0, slot = REEL_SLOTS; reel < REELS; reel++) {
      const from = this.#settled[reel];
      const turned = (this.#machine.notches[reel] - from + ROUND_NOTCHES) % ROUND_NOTCHES;
      const at = (from * NOTCH_PIXELS + turned * pixels) % ROUND_PIXELS;
      for (let row = 0; row < SYMBOLS_IN_VIEW; row++) {
        const symbol = this.#machine.symbol(reel, (at / SYMBOL_PIXELS | 0) + row);
        const x = (5 + 4 * reel) * TILE_PIXELS;
        const y = bottomY + at % SYMBOL_PIXELS - row * SYMBOL_PIXELS;
        this.#game.display.sprites.picture(slot++, this.#symbols[symbol], x, y);
      }
    }
  }

  #pin(slot: number, name: string, column: number, row: number, style = 0): void {
    const { data, display: { sprites } } = this.#game;
    sprites.picture(slot, data.picture(name), column * TILE_PIXELS, rowY(this.#game, row), style);
  }
}
