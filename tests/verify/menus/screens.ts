/** The guest and the cartridge on the same menu, given the same buttons. */

import assert from "node:assert/strict";
import type { Story } from "../../../guest/script/mod.ts";
import { importRom } from "../../../importer/mod.ts";
import { type Button, BUTTONS } from "../../../schema/host.ts";
import { recordsOf, TestGame } from "../../support/test-game.ts";
import { Probe } from "../import/memory/probe.ts";
import { rom } from "../reference.ts";
import {
  assertSameCues,
  BUTTON,
  CueLog,
  guestCues,
  hushCartridge,
  hushGuest,
  listenToCartridge,
} from "../sound/cue-log.ts";
import { COLUMNS, ScreenWords, spelled } from "./words.ts";

const gen = importRom(rom);
export const record = recordsOf(gen);

/** Where the cartridge waits for a button. */
const WAITS = ["JoypadLowSensitivity", "MainMenu.inputLoop", "CheckForUserInterruption"];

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
  readonly #words = new ScreenWords();
  #theirCues = new CueLog();
  /** The guest's ticks from which cues are compared, and on which a button was pressed. */
  #firstTick = 0;
  readonly #presses = new Map<number, string>();

  /** Starts both at the title, with the same save or none. */
  constructor(saved?: Uint8Array, story?: Story) {
    this.guest = new TestGame(record, { title: true, saved }, story);
    if (saved) this.cartridge.sram.set(saved);
    this.cartridge.reach("PrepareTitleScreen", WAITS);
    this.cartridge.run(2);
    this.awaitGuest();
    listenToCartridge(this.cartridge, () => this.#theirCues);
  }

  forgetCues(): void {
    this.#theirCues = new CueLog();
    this.#firstTick = this.guest.ops.length;
  }

  /** Each sound since `forgetCues` must have come between the same two presses. */
  compareCues(): void {
    const { ops, data } = this.guest;
    const ours = ops.flatMap((words, tick) =>
      tick < this.#firstTick ? [] : [this.#presses.get(tick) ?? [], guestCues(words, data)].flat()
    );
    assertSameCues(ours, this.#theirCues.heard);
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
    hushCartridge(cartridge);
    hushGuest(guest.game);
    const cue = button === "A" || button === "B" ? BUTTON : button;
    this.#theirCues.note(cue);
    this.#presses.set(guest.ops.length, cue);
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

  /** Ours must say what the cartridge's says; see `ScreenWords`. */
  compare(when: string): void {
    const { cartridge, guest } = this;
    const isIgnored = (at: number) => {
      const [column, row] = [at % COLUMNS, Math.floor(at / COLUMNS)];
      return this.ignored.some(([x, y, width, height]) =>
        column >= x && column < x + width && row >= y && row < y + height
      );
    };
    const theirs = cartridge.readBytes("wTileMap", 360).map((tile, at) => isIgnored(at) ? 0 : tile);
    const faults = this.#words.faultsIn(theirs, guest);
    if (faults.length > 0) {
      assert.fail(`After ${when}: ${faults.join("; ")}\n${spelled(theirs)}\n${guest.screen}`);
    }
    this.count++;
  }

  [Symbol.dispose](): void {
    this.cartridge[Symbol.dispose]();
  }
}
