/// <reference lib="dom" />
import { byId, make } from "../page/elements.ts";
import type { Preferences } from "../page/preferences.ts";
import { afterSwap, type Control, CONTROL_BITS } from "./controls.ts";
import type { Gamepads } from "./gamepads.ts";
import { keyName } from "./keys.ts";

const HINTS: readonly [string, Control[]][] = [
  ["Walk", ["LEFT", "UP", "DOWN", "RIGHT"]],
  ["Talk", ["A"]],
  ["Back", ["B"]],
  ["Start", ["START"]],
  ["Select", ["SELECT"]],
  ["Tilt", ["L", "R"]],
  ["Hurry", ["FAST"]],
  ["Page", ["PAGE"]],
];

/** Lists what works each control: once for the keyboard, and once for the latest gamepad. */
export function writeHints({ values: { keys } }: Preferences, gamepads: Gamepads): void {
  const { isSwapped } = gamepads;
  write(byId("key-hints"), isSwapped, (control) => keys[control].map(keyName));
  write(byId("gamepad-hints"), isSwapped, (control) => gamepads.namesOf(control));
}

function write(list: HTMLElement, isSwapped: boolean, namesOf: (control: Control) => string[]) {
  list.replaceChildren(...HINTS.flatMap(([meaning, usual]) => {
    const controls = usual.map((control) => afterSwap(control, isSwapped));
    const caps = controls.filter((control) => namesOf(control).length > 0).map((control) => {
      const cap = make("kbd", {}, namesOf(control)[0]);
      cap.dataset.control = control;
      return cap;
    });
    return caps.length > 0 ? [make("li", {}, ...caps, make("span", {}, meaning))] : [];
  }));
}

let shownBits = 0;

/** Sinks every key cap and touch button whose control is down. */
export function showHeld(bits: number): void {
  if (bits === shownBits) return;
  shownBits = bits;
  document.documentElement.classList.add("pressed");
  for (const element of document.querySelectorAll<HTMLElement>("[data-control]")) {
    const bit = CONTROL_BITS[element.dataset.control as Control];
    element.classList.toggle("down", (bits & bit) !== 0);
  }
}
