/** The guest and the cartridge on the same menu, given the same buttons. */

import assert from "node:assert/strict";
import type { Story } from "../../../guest/script/mod.ts";
import { importRom } from "../../../importer/mod.ts";
import { decodeCharacters } from "../../../schema/charmap.ts";
import { type Button, BUTTONS } from "../../../schema/host.ts";
import { BLANK_TILE, UI_COLUMNS, UI_ROWS } from "../../../schema/ops.ts";
import { MORE_TILE } from "../../../guest/ui/menu/cursor.ts";
import { recordsOf, TestGame } from "../../support/test-game.ts";
import { backgroundTile } from "../import/memory/menus.ts";
import { Probe } from "../import/memory/probe.ts";
import { rom } from "../reference.ts";

const gen = importRom(rom);
export const record = recordsOf(gen);
const glyphs = new Map(gen.font.glyphs.map(({ code, shades }) => [code, shades]));

/** Where the cartridge waits for a button. */
const WAITS = ["JoypadLowSensitivity", "MainMenu.inputLoop", "CheckForUserInterruption"];
/** Lower codes are the map, or a picture. Ours are not on the grid. */
const FIRST_GLYPH = 0x60;

/** Column, row, width and height. */
export type Area = readonly [number, number, number, number];

export const MAP_PICTURE: Area = [0, 1, 20, 17];

export class Screens implements Disposable {
  readonly cartridge = new Probe();
  readonly guest: TestGame;
  /** How many screens have been compared. */
  count = 0;
  /** Where the two are meant to differ. */
  ignored: readonly Area[] = [];

  /** Starts both at the title, with the same save or none. */
  constructor(saved?: Uint8Array, story?: Story) {
    this.guest = new TestGame(record, { title: true, saved }, story);
    if (saved) this.cartridge.sram.set(saved);
    this.cartridge.reach("PrepareTitleScreen", WAITS);
    this.cartridge.run(2);
    this.awaitGuest();
  }

  /** Presses each button on both, and compares the screens after each. */
  press(buttons: string): void {
    for (const button of buttons.split(" ") as Button[]) {
      this.pressUnseen(button);
      this.compare(`${button} in "${buttons}"`);
    }
  }

  pressUnseen(button: Button): void {
    const { cartridge, guest } = this;
    // Neither clock may reach its next minute first.
    cartridge.write("wPlayTimeSeconds", 0);
    guest.game.progress.playTicks -= guest.game.progress.playTicks % 3600;
    cartridge.run(3, BUTTONS[button]);
    cartridge.run(6);
    assert.ok(cartridge.runUntil([...WAITS, "OverworldLoop"]));
    cartridge.run(4);
    guest.hold(BUTTONS[button]);
    guest.hold(0);
    this.awaitGuest();
  }

  awaitGuest(): void {
    while (!this.guest.status().waiting) this.guest.hold(0);
    this.guest.hold(0);
  }

  /** Every tile must show the same pixels. */
  compare(when: string): void {
    const { cartridge, guest } = this;
    const [ours, theirs] = [guest.game.display.grid.tiles, cartridge.readBytes("wTileMap", 360)];
    const running = cartridge.snapshot();
    cartridge.ask("DisableLCD");
    const shades = new Map(
      [...new Set(theirs)].map((code) => [code, backgroundTile(cartridge, code)]),
    );
    cartridge.restore(running);

    const differing = [...ours.keys()].filter((at) => {
      const [column, row] = [at % UI_COLUMNS, Math.floor(at / UI_COLUMNS)];
      const [our, their] = [ours[at], theirs[at]];
      const inside = ([x, y, width, height]: Area) =>
        column >= x && column < x + width && row >= y && row < y + height;
      const bare = our === 0 || our === BLANK_TILE;
      const blinking = [our, their].every((tile) => tile === MORE_TILE || tile === BLANK_TILE);
      if (this.ignored.some(inside) || blinking || bare && their < FIRST_GLYPH) return false;
      return glyphs.get(our || BLANK_TILE) !== shades.get(their);
    });
    const cells = differing.map((at) => `${at % UI_COLUMNS},${Math.floor(at / UI_COLUMNS)}`);
    if (cells.length > 0) {
      assert.fail(`After ${when}, these differ: ${cells.join(" ")}\n${sideBySide(ours, theirs)}`);
    }
    this.count++;
  }

  [Symbol.dispose](): void {
    this.cartridge[Symbol.dispose]();
  }
}

function sideBySide(...screens: Uint8Array[]): string {
  const spell = (tile: number) => decodeCharacters([tile]).replace(/^..+$/, "·");
  return Array.from(
    { length: UI_ROWS },
    (_, row) =>
      screens.map((tiles) =>
        Array.from(tiles.subarray(row * UI_COLUMNS, (row + 1) * UI_COLUMNS), spell).join("")
      ).join("  |  "),
  ).join("\n");
}
