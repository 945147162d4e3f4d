/// <reference lib="dom" />
import { focusGame, openDialog } from "../page/elements.ts";
import type { Control } from "./controls.ts";

/** Marks the element that a gamepad is on, which browsers do not draw as focused. */
const STEERED = "steered";

const STEPS: Partial<Record<Control, number>> = { UP: -1, LEFT: -1, DOWN: 1, RIGHT: 1 };

/** Whether a gamepad is on one of the page's controls. */
export const isSteering = (): boolean => !!document.activeElement?.classList.contains(STEERED);

/**
 * Lets a gamepad work the page's controls: in a dialog, and from its page menu until B.
 * Returns false if the press is the game's.
 */
export function steerPage(control: Control): boolean {
  const dialog = openDialog();
  const current = document.activeElement as HTMLElement;
  if (!dialog && !isSteering()) {
    if (control === "PAGE") step(document.body, current, 1);
    return control === "PAGE";
  }
  const isSlider = current instanceof HTMLInputElement && current.type === "range";
  if (control === "A") press(current);
  else if (control === "B" || control === "PAGE") dialog ? dialog.close() : focusGame();
  else if (isSlider && (control === "LEFT" || control === "RIGHT")) {
    current.stepUp(STEPS[control]);
    current.dispatchEvent(new Event("input"));
  } else if (STEPS[control]) step(dialog ?? document.body, current, STEPS[control]);
  return true;
}

/** A control that hands the focus on takes the gamepad with it. */
function press(control: HTMLElement): void {
  control.click();
  setTimeout(() => steerTo(document.activeElement as HTMLElement));
}

function step(within: HTMLElement, from: HTMLElement, by: number): void {
  const stops = [...within.querySelectorAll<HTMLElement>("#screen, :enabled, summary")]
    .filter((stop) => stop.offsetWidth > 0 && stop.tabIndex >= 0);
  steerTo(stops.at((stops.indexOf(from) + by) % stops.length)!);
}

function steerTo(stop: HTMLElement): void {
  stop.focus();
  if (stop.id === "screen" || stop === document.body) return;
  stop.classList.add(STEERED);
  stop.addEventListener("blur", () => stop.classList.remove(STEERED), { once: true });
}
