import { t } from "../words/mod.ts";
import type { Bindings } from "./controls.ts";

/** Keys are `KeyboardEvent.key`, in lower case. Tab already leads from the game to the page. */
export const USUAL_KEYS: Bindings<string> = {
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
  FAST: ["f"],
  CAMERA: ["c"],
  PHOTO: ["p"],
  PAGE: [],
};

const CAPS = new Map([
  ["arrowup", "↑"],
  ["arrowdown", "↓"],
  ["arrowleft", "←"],
  ["arrowright", "→"],
  [" ", t("Space")],
]);

export const isKey = (value: unknown): value is string => typeof value === "string" && value !== "";

/** What is printed on a key. */
export function keyName(key: string): string {
  return CAPS.get(key) ?? key[0].toUpperCase() + key.slice(1);
}
