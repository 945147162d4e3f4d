/// <reference lib="dom" />
import { type Button, BUTTONS } from "../schema/host.ts";
import { KEYS } from "./keyboard.ts";
import type { Pad } from "./pad.ts";

const HINTS: readonly [string, Button[]][] = [
  ["Walk", ["LEFT", "UP", "DOWN", "RIGHT"]],
  ["Talk, read (A)", ["A"]],
  ["Back (B)", ["B"]],
  ["Start", ["START"]],
  ["Select", ["SELECT"]],
  ["Tilt the view", ["L", "R"]],
];

const ARROWS: Record<string, string> = {
  arrowup: "↑",
  arrowdown: "↓",
  arrowleft: "←",
  arrowright: "→",
};

/** The row of key caps under the game. Each sinks while its button is down, and can be pressed. */
export class Hints {
  readonly #caps = new Map<Button, HTMLElement>();

  constructor(list: HTMLElement, pad: Pad) {
    for (const [meaning, buttons] of HINTS) {
      const item = list.appendChild(document.createElement("li"));
      for (const button of buttons) this.#caps.set(button, item.appendChild(keyCap(button, pad)));
      item.appendChild(document.createElement("span")).textContent = meaning;
    }
  }

  show(buttons: number): void {
    for (const [button, cap] of this.#caps) {
      cap.classList.toggle("down", (buttons & BUTTONS[button]) !== 0);
    }
  }
}

function keyCap(button: Button, pad: Pad): HTMLElement {
  const [key] = KEYS[button];
  const cap = document.createElement("kbd");
  cap.textContent = ARROWS[key] ?? key[0].toUpperCase() + key.slice(1);
  cap.onpointerdown = ({ pointerId }) => {
    cap.setPointerCapture(pointerId);
    pad.press(`pointer ${pointerId}`, button);
  };
  cap.addEventListener(
    "lostpointercapture",
    ({ pointerId }) => pad.release(`pointer ${pointerId}`),
  );
  return cap;
}
