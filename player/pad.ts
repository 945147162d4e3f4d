import { type Button, BUTTONS } from "../schema/host.ts";

/** The game's buttons, as held down by any number of keys, fingers or gamepads at once. */
export class Pad {
  readonly #holders = new Map<string, Button>();
  #pressedSinceTick = 0;

  /** `holder` names the key or finger, so that two on one button do not release each other. */
  press(holder: string, button: Button): void {
    this.#holders.set(holder, button);
    this.#pressedSinceTick |= BUTTONS[button];
  }

  release(holder: string): void {
    this.#holders.delete(holder);
  }

  releaseAll(): void {
    this.#holders.clear();
  }

  /** The bits for one tick. A tap that began and ended between two ticks still counts for one. */
  sample(): number {
    let buttons = this.#pressedSinceTick;
    this.#pressedSinceTick = 0;
    for (const button of this.#holders.values()) buttons |= BUTTONS[button];
    return buttons;
  }
}
