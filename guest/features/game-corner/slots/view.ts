/** A slot machine's page: its cabinet, reels, lamps and counters, and what each symbol pays. */

import { glide, type Script } from "../../../base/script.ts";
import type { Ui } from "../../../ui/context.ts";
import { align, inset, MIDDLE, perLayout, type Rect, rect } from "../../../ui/view/layout.ts";
import type { Painter } from "../../../ui/view/painter.ts";
import type { View } from "../../../ui/view/screen.ts";
import { COLOURS, TEXT, textStyle } from "../../../ui/view/theme.ts";
import { SERVICE_WORDS } from "../../../ui/words/services.ts";
import { PAYOUTS, REELS, ROUND_NOTCHES, type SlotMachine } from "./machine.ts";

const SYMBOL_TEXELS = 16;
const NOTCH_TEXELS = 8;
const ROUND_TEXELS = ROUND_NOTCHES * NOTCH_TEXELS;
const ROWS = 3;
/** The least bet that lights each pair of lamps, from the top. */
const LAMP_BETS = [3, 2, 1, 2, 3];
const LAMP_PIXELS = 20;
const COUNTER_HEIGHT = 26;
const COUNTER_WIDTH = 132;
const PADDING = 8;
/** The cabinet's height without its reels. */
const SURROUND = COUNTER_HEIGHT + 3 * PADDING;
/** From the most to the least. */
const SUMS = [...new Set(PAYOUTS)].sort((one, other) => other - one);
const SUM_HEIGHT = 33;
const COUNTER_STYLE = textStyle(COLOURS.cursor);

interface Places {
  /** Pixels to a texel of a symbol. */
  readonly scale: number;
  readonly cabinet: Rect;
  readonly reels: readonly Rect[];
}

export class SlotMachineView {
  readonly #game: Ui;
  readonly #machine: SlotMachine;
  readonly #symbols: readonly number[];
  readonly #cabinet: View = { name: "slots", isPage: true, paint: (on) => this.#paintCabinet(on) };
  readonly #reels: View = { name: "reels", paint: (on) => this.#paintReels(on) };
  readonly #counters: View = { name: "slotCounters", paint: (on) => this.#paintCounters(on) };
  /** Where each reel was when it last finished a move, in notches. */
  #settled: readonly number[];
  /** How far each reel has gone since, for each notch that it has turned. */
  #texels = 0;
  #bet = 0;
  #payout = 0;
  #isGlowing = false;
  #winner: number | undefined;

  constructor(game: Ui, machine: SlotMachine) {
    this.#game = game;
    this.#machine = machine;
    this.#symbols = PAYOUTS.map((_, symbol) => game.data.picture(`SlotSymbol${symbol + 1}`));
    this.#settled = [...machine.notches];
    for (const view of [this.#cabinet, this.#reels, this.#counters]) game.display.screen.show(view);
  }

  /** Turns the cabinet gold, or back. */
  glow(isGlowing: boolean): void {
    this.#isGlowing = isGlowing;
    this.#game.display.screen.repaint(this.#cabinet);
  }

  /** Lights the lamps of the lines that a bet pays on. */
  light(bet: number): void {
    this.#bet = bet;
    this.#game.display.screen.repaint(this.#cabinet);
  }

  showCoins(payout: number): void {
    this.#payout = payout;
    this.#game.display.screen.repaint(this.#counters);
  }

  /** Marks the line that has won and what its symbol pays, or neither. */
  boast(symbol: number | undefined): void {
    this.#winner = symbol;
    this.#game.display.screen.repaint(this.#cabinet);
  }

  /** Moves the reels smoothly to where the machine now has them. */
  *catchUp(ticks: number): Script {
    yield* glide(0, NOTCH_TEXELS, ticks, (texels) => {
      this.#texels = texels;
      this.#game.display.screen.repaint(this.#reels);
    });
    this.#settled = [...this.#machine.notches];
  }

  #paintCabinet(painter: Painter): void {
    const { cabinet, reels } = placesOn(painter.layout);
    const [{ x: left, y: top, width, height }] = reels;
    const right = reels[REELS - 1].x + width;
    const row = height / ROWS;
    painter.veil();
    painter.card(cabinet, COLOURS.ink, this.#isGlowing ? COLOURS.cursorRim : COLOURS.red);
    painter.box(inset(rect(left, top, right - left, height), -3), COLOURS.ink, 3);
    reels.forEach((reel, index) => {
      painter.box(reel, COLOURS.paper);
      if (this.#winner === undefined) return;
      const y = top + (ROWS - 1 - this.#machine.winningRows[index]) * row;
      painter.box(rect(reel.x, y, width, row), COLOURS.cursor);
    });
    LAMP_BETS.forEach((least, line) => {
      const reach = (least - 1) * (height - LAMP_PIXELS >> 2);
      const y = top + (height - LAMP_PIXELS >> 1) + (line < 2 ? -reach : reach);
      const isLit = this.#bet >= least;
      for (const x of [left - PADDING - LAMP_PIXELS, right + PADDING]) {
        painter.box(rect(x, y, LAMP_PIXELS, LAMP_PIXELS), isLit ? COLOURS.cursor : COLOURS.ink, 5);
        painter.centred(`${least}`, x + LAMP_PIXELS / 2, y + 3, isLit ? TEXT.body : TEXT.title);
      }
    });
    this.#paintPayouts(painter);
  }

  #paintPayouts(painter: Painter): void {
    const { aside } = painter.layout;
    if (!aside) return;
    painter.card({ ...aside, height: SUMS.length * SUM_HEIGHT + PADDING });
    SUMS.forEach((sum, line) => {
      const y = aside.y + 4 + line * SUM_HEIGHT;
      const row = rect(aside.x + 4, y, Math.min(aside.width - 8, 176), SUM_HEIGHT);
      if (PAYOUTS[this.#winner ?? -1] === sum) painter.box(row, COLOURS.cursor, 4);
      this.#symbols.filter((_, symbol) => PAYOUTS[symbol] === sum)
        .forEach((picture, at) => painter.picture(picture, row.x + 2 + 32 * at, y));
      painter.right(`${sum}`, row.x + row.width - 3, y + 10);
    });
  }

  #paintReels(painter: Painter): void {
    const { reels, scale } = placesOn(painter.layout);
    const [{ y: top, width, height }] = reels;
    const size = SYMBOL_TEXELS * scale;
    painter.cropPictures(top, top + height);
    for (let reel = 0; reel < REELS; reel++) {
      const from = this.#settled[reel];
      const turned = (this.#machine.notches[reel] - from + ROUND_NOTCHES) % ROUND_NOTCHES;
      const at = (from * NOTCH_TEXELS + turned * this.#texels) % ROUND_TEXELS;
      const x = reels[reel].x + (width - size >> 1);
      // A window shows three symbols, or parts of four.
      for (let row = 0; row <= ROWS; row++) {
        const symbol = this.#machine.symbol(reel, (at / SYMBOL_TEXELS | 0) + row);
        const y = top + height - (row + 1) * size + at % SYMBOL_TEXELS * scale;
        painter.picture(this.#symbols[symbol], x, y, scale);
      }
    }
  }

  #paintCounters(painter: Painter): void {
    const { cabinet } = placesOn(painter.layout);
    const [middle, y] = [cabinet.x + (cabinet.width >> 1), cabinet.y + PADDING];
    const counter = (x: number, label: string, coins: number) => {
      painter.box(rect(x, y, COUNTER_WIDTH, COUNTER_HEIGHT), COLOURS.ink, 4);
      painter.text(label, x + 7, y + 10, TEXT.smallWhite);
      painter.right(`${coins}`, x + COUNTER_WIDTH - 7, y + 6, COUNTER_STYLE);
    };
    counter(middle - 3 - COUNTER_WIDTH, SERVICE_WORDS.slots.credit, this.#game.progress.coins);
    counter(middle + 3, SERVICE_WORDS.slots.payout, this.#payout);
  }
}

const placesOn = perLayout(({ main }): Places => {
  const scale = main.height >= SURROUND + ROWS * SYMBOL_TEXELS * 4 ? 4 : 3;
  const height = ROWS * SYMBOL_TEXELS * scale;
  const cabinet = align(main, MIDDLE, main.width, Math.min(main.height, height + SURROUND + 48));
  const pitch = Math.min(88, (main.width - 2 * (LAMP_PIXELS + 2 * PADDING)) / REELS | 0);
  const top = COUNTER_HEIGHT + PADDING;
  const face = rect(cabinet.x, cabinet.y + top, cabinet.width, cabinet.height - top);
  const { x, y } = align(face, MIDDLE, REELS * pitch - 3, height);
  const reels = Array.from(
    { length: REELS },
    (_, at) => rect(x + at * pitch, y, pitch - 3, height),
  );
  return { scale, cabinet, reels };
});
