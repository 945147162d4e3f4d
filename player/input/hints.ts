/// <reference lib="dom" />
import { byId, make } from "../page/elements.ts";
import type { Preferences } from "../page/preferences.ts";
import { t } from "../words/mod.ts";
import { afterSwap, type Control, CONTROL_BITS } from "./controls.ts";
import type { Gamepads } from "./gamepads.ts";
import { keyName } from "./keys.ts";

/** A hint's words, its controls, and what else does it with a mouse and with a gamepad. */
type Hint = readonly [meaning: string, controls: Control[], mouse?: string, gamepad?: string];

const PAD: Control[] = ["LEFT", "UP", "DOWN", "RIGHT"];
const HINTS: readonly Hint[] = [
  [t("Walk"), PAD],
  [t("Talk"), ["A"]],
  [t("Back"), ["B"]],
  ["Start", ["START"]],
  ["Select", ["SELECT"]],
  [t("Hurry"), ["FAST"]],
  [t("Camera"), ["CAMERA"]],
  [t("Turn"), [], t("Drag"), t("Right stick")],
  [t("Tilt"), ["L", "R"]],
  [t("Photo"), ["PHOTO"]],
  [t("Page"), ["PAGE"]],
];
const PHOTO_HINTS: readonly Hint[] = [
  [t("Fly"), PAD],
  [t("Rise, sink"), ["A", "B"]],
  [t("Look"), [], t("Drag"), t("Right stick")],
  [t("Lens"), ["L", "R"]],
  [t("Hurry"), ["FAST"]],
  [t("Interface"), ["SELECT"]],
  [t("Save"), ["START"]],
  [t("Play on"), ["PHOTO"]],
];

/** Lists what works each control: once for the keyboard, and once for the latest gamepad. */
export function writeHints({ values: { keys } }: Preferences, gamepads: Gamepads): void {
  const isStandard = gamepads.latest?.mapping === "standard";
  const lists = [
    ["key-hints", (control: Control) => keys[control].map(keyName), (hint: Hint) => hint[2]],
    ["gamepad-hints", gamepads.namesOf.bind(gamepads), (hint: Hint) => isStandard && hint[3]],
  ] as const;
  for (const [id, namesOf, otherOf] of lists) {
    const items = (hints: readonly Hint[], className: string, isSwapped: boolean) =>
      hints.flatMap((hint) => {
        const controls = hint[1].map((control) => afterSwap(control, isSwapped));
        const caps = controls.flatMap((control) => capOf(namesOf(control)[0], control));
        caps.push(...capOf(otherOf(hint) || undefined));
        const meaning = make("span", {}, hint[0]);
        return caps.length > 0 ? [make("li", { className }, ...caps, meaning)] : [];
      });
    byId(id).replaceChildren(
      ...items(HINTS, "for-play", gamepads.isSwapped),
      ...items(PHOTO_HINTS, "for-photo", false),
    );
  }
}

function capOf(name?: string, control?: Control): HTMLElement[] {
  if (name === undefined) return [];
  const cap = make("kbd", {}, name);
  if (control) cap.dataset.control = control;
  return [cap];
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
