/// <reference lib="dom" />
import type { Button } from "../schema/host.ts";
import type { Pad } from "./pad.ts";

/** Each button's keys, as `KeyboardEvent.key` in lower case. The first is the one shown. */
export const KEYS: Readonly<Record<Button, readonly string[]>> = {
  UP: ["arrowup", "w"],
  DOWN: ["arrowdown", "s"],
  LEFT: ["arrowleft", "a"],
  RIGHT: ["arrowright", "d"],
  A: ["z", " "],
  B: ["x", "backspace"],
  START: ["enter"],
  SELECT: ["shift"],
  L: ["q"],
  R: ["e"],
};

/** Presses the pad from the keyboard, leaving shortcuts and the page's own controls their keys. */
export function connectKeyboard(pad: Pad): void {
  document.addEventListener("keydown", (event) => {
    const isForControl = event.target instanceof Element && event.target.matches("input, button");
    if (isForControl || event.ctrlKey || event.metaKey || event.altKey) return;
    // On a layout without Latin letters, a key counts as the letter at its place.
    const button = buttonOf(event.key) ?? buttonOf(event.code.replace(/^Key/, ""));
    if (!button) return;
    event.preventDefault();
    if (!event.repeat) pad.press(event.code, button);
  });
  document.addEventListener("keyup", (event) => pad.release(event.code));
  // A key that is let go in another window is never heard of.
  globalThis.addEventListener("blur", () => pad.releaseAll());
}

function buttonOf(key: string): Button | undefined {
  return (Object.keys(KEYS) as Button[]).find((button) => KEYS[button].includes(key.toLowerCase()));
}
