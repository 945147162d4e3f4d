/** The cartridge as a player meets it: switched on with a save in it, and worked by its buttons. */

import assert from "node:assert/strict";
import { labelsOf } from "../../../importer/manifest/mod.ts";
import { SAVE_BYTES } from "../../../schema/save/layout.ts";
import { Cartridge, Pad } from "../../emulators/game-boy/mod.ts";
import { rom, version } from "../reference.ts";

const MOST_PRESSES = 400;
const STEP_FRAMES = 120;
/** Where each pass of the overworld's loop begins. */
const PASS = "OverworldLoopLessDelay";

export class GameBoy implements Disposable {
  readonly cartridge: Cartridge;
  readonly #atTitle;

  constructor() {
    const labels = labelsOf(version);
    this.cartridge = new Cartridge(rom, (name) => labels.get(name));
    this.pressUntil("MainMenu");
    this.#atTitle = this.cartridge.snapshot();
    // A wild battle would make a step's outcome depend on luck.
    this.cartridge.onExecute("TryDoWildEncounter", () => {
      this.cartridge.setRegister("af", 0x0100);
      this.cartridge.returnNow();
    });
  }

  /** Chooses CONTINUE, and stops with the map loaded, before any of its script has run. */
  continueFrom(save: Uint8Array): void {
    const { cartridge } = this;
    cartridge.restore(this.#atTitle);
    cartridge.sram.set(save.subarray(0, SAVE_BYTES));
    // The menu's pauses are half of the time that continuing takes.
    const resumePauses = cartridge.onExecute("DelayFrames", () => cartridge.returnNow());
    try {
      assert.equal(cartridge.runUntil(["HandleMenuInput"]), "HandleMenuInput");
      assert.equal(cartridge.read("wSaveFileStatus"), 2, "The cartridge offers no CONTINUE");
      this.pressUntil("SpecialEnterMap");
      assert.ok(cartridge.runUntil(["OverworldLoop"]), "The cartridge did not load the map");
    } finally {
      resumePauses();
    }
  }

  /** Taps a button until the CPU reaches a label. */
  pressUntil(label: string, button = Pad.A): void {
    for (let press = 0; press < MOST_PRESSES; press++) {
      const buttons = press % 2 === 0 ? 0 : button;
      if (this.cartridge.runUntil([label], { maxFrames: 3, buttons })) return;
    }
    assert.fail(`The cartridge did not reach ${label}`);
  }

  /** Waits for a menu, and moves its cursor down to an entry. */
  pointAt(entry: number): void {
    const { cartridge } = this;
    assert.ok(cartridge.runUntil(["HandleMenuInput_.loop2"]), "No menu opened");
    for (let press = 0; cartridge.read("wCurrentMenuItem") !== entry; press++) {
      assert.ok(press < MOST_PRESSES, `The menu has no entry ${entry}`);
      cartridge.run(4);
      cartridge.run(4, cartridge.read("wCurrentMenuItem") < entry ? Pad.DOWN : Pad.UP);
    }
  }

  /** Holds a direction until one step has been taken, and says whether one was. */
  step(direction: number): boolean {
    const options = { buttons: direction, maxFrames: STEP_FRAMES };
    if (!this.cartridge.runUntil(["AdvancePlayerSprite"], options)) return false;
    while (this.cartridge.read("wWalkCounter") > 0) {
      if (!this.cartridge.runUntil([PASS], { maxFrames: STEP_FRAMES })) break;
    }
    return true;
  }

  /** What the cartridge's own SAVE writes. */
  save(): Uint8Array {
    this.cartridge.call("SaveGameData", { interrupts: false });
    return this.cartridge.sram.slice(0, SAVE_BYTES);
  }

  [Symbol.dispose](): void {
    this.cartridge[Symbol.dispose]();
  }
}
