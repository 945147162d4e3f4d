import { BUTTONS, type Status } from "../../../schema/host.ts";
import { BUTTON, CueLog } from "../sound/cue-log.ts";

const ANSWERS = BUTTONS.A | BUTTONS.B;
const DIRECTIONS = BUTTONS.UP | BUTTONS.DOWN | BUTTONS.LEFT | BUTTONS.RIGHT;
const BATTLE_SONG = /^MUSIC_\w+_BATTLE$/;

/** The cues of a scene. Of a battle it keeps the song, and what follows a trainer's defeat. */
export class SceneCues extends CueLog {
  /** Set by a battle's song. */
  isFighting = false;
  #hasFought = false;
  #held = 0;

  override note(cue: string): void {
    // A tape that turns to a wall bumps it on the cartridge, whose ticks are longer.
    if (cue === "SFX_COLLISION" && this.#held & DIRECTIONS) return;
    // Only the guest's battles can poison.
    if (cue === "SFX_POISONED" && this.#hasFought) return;
    if (!this.isFighting) super.note(cue);
    if (BATTLE_SONG.test(cue)) this.isFighting = this.#hasFought = true;
  }

  /** Called before each tick. `hush` is called if the game is waiting for what is held. */
  press(buttons: number, driver: { status(): Status }, hush: () => void): void {
    const pressed = buttons & ~this.#held;
    this.#held = buttons;
    if (buttons === 0 || this.isFighting) return;
    const { mode, waiting } = driver.status();
    if (!waiting) return;
    hush();
    if (pressed & ANSWERS && mode !== "field") this.note(BUTTON);
  }
}
