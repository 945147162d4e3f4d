/** The cartridge, put into its surfing game. */

import { labelsOf } from "../../../importer/manifest/mod.ts";
import { BUTTONS } from "../../../schema/host.ts";
import { Cartridge, Pad, startNewGame } from "../../emulators/game-boy/mod.ts";
import { rom, version } from "../reference.ts";

/** The end of each pass of the game's loop. */
const PASS_END = "SurfingPikachuLoop.DelayFrame";

export class BeachCartridge extends Cartridge {
  /** What `SurfingMinigame_RunGame` is given in place of its random numbers. */
  roll = () => 0;
  readonly #start;

  constructor() {
    const labels = labelsOf(version);
    super(rom, (name) => labels.get(name));
    startNewGame(this);
    this.jump("SurfingPikachuMinigame");
    this.runUntil(["SurfingPikachuLoop.loop"]);
    // The ripple of the scanlines costs the CPU so much that it misses frames, which we do not.
    this.write("hLCDCPointer", 0);
    this.#start = this.snapshot();
    this.onExecute("SurfingMinigame_UpdateLYOverrides", () => {
      if (this.read("wSurfingMinigameRoutineNumber") !== 1) return;
      this.write("wSurfingMinigameWaveRandomValue", this.roll());
    });
  }

  restart(): void {
    this.restore(this.#start);
  }

  /** One pass, with some of our buttons held since the last. */
  step(buttons: number): void {
    const held = (["LEFT", "RIGHT", "A"] as const).filter((name) => buttons & BUTTONS[name]);
    this.runUntil([PASS_END], { buttons: held.reduce((all, name) => all | Pad[name], 0) });
  }

  /** Low byte first. */
  word(label: string): number {
    return this.read(label) | this.read(label, 1) << 8;
  }

  decimal(label: string): number {
    return Number(this.word(label).toString(16));
  }
}
