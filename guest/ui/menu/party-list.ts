/** `DrawPartyMenu`: the party on a screen of its own, above the text box. */

import { BUTTONS } from "../../../schema/host.ts";
import { BLANK_TILE, UI_COLUMNS, UI_ROWS } from "../../../schema/ops.ts";
import { FIRST_FRONT_SLOT } from "../../../schema/pictures.ts";
import type { Creature } from "../../rules/party/creature.ts";
import { PARTY_SIZE } from "../../rules/party/player.ts";
import type { Script } from "../../base/script.ts";
import type { Ui } from "../context.ts";
import { BACKDROP_SLOT, drawBackdrop } from "./backdrop.ts";
import { HOLLOW_ARROW_TILE, moveCursor } from "./cursor.ts";
import { barInk, barPixels, drain, drawHpBar, GREEN, writeHp, YELLOW } from "./hp-bar.ts";
import { ailmentOf, type Words, write, writeLevel } from "./write.ts";

const LIST_ROWS = 2 * PARTY_SIZE;
/** Every row of the list is needed, so the one left out is the text box's first, which is blank. */
const FOLDED_ROW = 13;
const ICON_TILES = 4;

export class PartyList {
  /** Given this, each shows a remark, such as whether it can learn a move, in place of its HP. */
  remark: ((creature: Creature) => Words) | undefined;
  /** The slot that shows a hollow arrow, while it waits to change places. */
  marked: number | undefined;
  readonly #game: Ui;
  readonly #covered: Uint8Array;
  readonly #foldedRow: number;
  readonly #hadText: boolean;

  /** Covers the screen until `close`. */
  constructor(game: Ui, remark?: PartyList["remark"]) {
    this.#game = game;
    this.remark = remark;
    this.#covered = game.display.grid.save();
    this.#foldedRow = game.display.grid.foldedRow;
    this.#hadText = game.textBox.isOpen;
    this.draw();
    game.textBox.blank();
  }

  /** Call it again when the party has changed, or another screen has been over it. */
  draw(): void {
    const { display, progress } = this.#game;
    const { grid } = display;
    grid.foldedRow = FOLDED_ROW;
    grid.fill(0, 0, UI_COLUMNS, LIST_ROWS, BLANK_TILE);
    drawBackdrop(this.#game);
    progress.party.forEach((creature, slot) => {
      write(grid, 3, 2 * slot, creature.nickname);
      writeLevel(grid, 13, 2 * slot, creature.level);
      if (this.remark) write(grid, 12, 2 * slot + 1, this.remark(creature));
      else {
        write(grid, 17, 2 * slot, ailmentOf(creature) ?? "");
        this.#drawHp(slot, creature.hp);
      }
      if (slot === this.marked) grid.set(0, 2 * slot + 1, HOLLOW_ARROW_TILE);
      this.#drawIcon(slot, 0);
    });
  }

  /** Shows a text, and returns the slot chosen, or nothing for B. The arrow is left hollow. */
  *choose(prompt: string, start = 0): Script<number | undefined> {
    const game = this.#game;
    const { party } = game.progress;
    this.draw();
    game.textBox.show(game.data.text(game.data.id("text", prompt)));
    let [hovered, ticks] = [0, 0];
    const hover = (slot: number) => {
      this.#drawIcon(hovered, 0);
      if (this.marked !== undefined) {
        game.display.grid.set(0, 2 * this.marked + 1, HOLLOW_ARROW_TILE);
      }
      [hovered, ticks] = [slot, 0];
    };
    const menu = { name: "party", column: 0, row: 1, count: party.length, wraps: true };
    const cursor = moveCursor(game, { ...menu, start, hover });
    for (let step = cursor.next();; step = cursor.next()) {
      if (step.done) {
        this.#drawIcon(hovered, 0);
        game.display.grid.set(0, 2 * hovered + 1, HOLLOW_ARROW_TILE);
        return step.value.button === BUTTONS.A ? hovered : undefined;
      }
      // `PartyMonSpeeds`: the healthier it is, the faster it hops.
      const ink = barInk(barPixels(party[hovered].hp, party[hovered].stats.hp));
      this.#drawIcon(hovered, ticks++ / (ink === GREEN ? 6 : ink === YELLOW ? 17 : 33) & 1);
      yield;
    }
  }

  /** Fills or drains one bar. */
  showHp(slot: number, from: number, to: number): Script {
    const { stats } = this.#game.progress.party[slot];
    return drain(from, to, stats.hp, (hp) => this.#drawHp(slot, hp));
  }

  /** Brings back what it covered. */
  close(): void {
    const { display, textBox } = this.#game;
    display.sprites.hide(BACKDROP_SLOT, 2 + PARTY_SIZE * ICON_TILES);
    display.ink(0, 0, UI_COLUMNS, UI_ROWS, 0);
    display.grid.restore(this.#covered);
    display.grid.foldedRow = this.#foldedRow;
    textBox.markRead();
    textBox.isOpen = this.#hadText;
  }

  #drawHp(slot: number, hp: number): void {
    const { display, progress } = this.#game;
    const { stats } = progress.party[slot];
    drawHpBar(display, 4, 2 * slot + 1, hp, stats.hp);
    writeHp(display.grid, 13, 2 * slot + 1, hp, stats.hp);
  }

  #drawIcon(slot: number, frame: number): void {
    const { data, display, progress } = this.#game;
    const icon = data.likeness(progress.party[slot].species, "icon");
    for (let tile = 0; tile < ICON_TILES; tile++) {
      const [x, y] = [8 + tile % 2 * 8, 8 + 16 * slot + (tile >> 1) * 8];
      const sprite = FIRST_FRONT_SLOT + slot * ICON_TILES + tile;
      display.sprites.tile(sprite, icon, frame * ICON_TILES + tile, x, y);
    }
  }
}

/** `DisplayPartyMenu` for someone who asks for a creature: its slot, or nothing for B. */
export function* pickFromParty(game: Ui): Script<number | undefined> {
  const list = new PartyList(game);
  const slot = yield* list.choose("PartyMenuNormalText");
  list.close();
  return slot;
}
