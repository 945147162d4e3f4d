/// <reference lib="dom" />
import { byId } from "../page/elements.ts";
import { showInput } from "../page/layout.ts";
import type { Control } from "./controls.ts";
import type { Pad } from "./pad.ts";

/** The share of the d-pad's width, from its middle, where a thumb means no direction. */
const DEAD_ZONE = 0.08;
const BUZZ_MS = 6;
const DIRECTIONS = new Set<Control | undefined>(["UP", "DOWN", "LEFT", "RIGHT"]);

/** Makes the buttons on a touch screen work, for several fingers at once. A finger may slide. */
export function connectTouch(pad: Pad): void {
  const surface = byId("touch");
  const fingers = new Map<number, Control | undefined>();

  function move({ pointerId, clientX, clientY }: PointerEvent): void {
    const under = document.elementFromPoint(clientX, clientY)?.closest<HTMLElement>("#touch *");
    const before = fingers.get(pointerId);
    // A thumb that strays off the d-pad is still steering.
    const isSteering = under?.closest("#d-pad") || DIRECTIONS.has(before);
    const control = isSteering
      ? directionAt(clientX, clientY)
      : under?.dataset.control as Control | undefined;
    fingers.set(pointerId, control);
    if (control === before) return;
    if (!control) return pad.release(`finger ${pointerId}`);
    pad.press(`finger ${pointerId}`, control);
    if (navigator.userActivation?.hasBeenActive) navigator.vibrate?.(BUZZ_MS);
  }

  surface.onpointerdown = (event) => {
    surface.setPointerCapture(event.pointerId);
    move(event);
  };
  surface.onpointermove = (event) => fingers.has(event.pointerId) && move(event);
  surface.onpointerup = surface.onpointercancel = ({ pointerId }) => {
    fingers.delete(pointerId);
    pad.release(`finger ${pointerId}`);
  };
  // A screen reader clicks without a pointer.
  surface.onclick = ({ target, detail }) => {
    const { control } = (target as HTMLElement).dataset;
    if (control && detail === 0) pad.tap(control as Control);
  };
  surface.oncontextmenu = (event) => event.preventDefault();

  // With only a mouse, the hints are the buttons.
  byId("key-hints").onpointerdown = ({ target }) => {
    const { control } = (target as HTMLElement).dataset;
    if (control) pad.press("mouse", control as Control);
  };
  for (const end of ["pointerup", "pointercancel"]) {
    document.addEventListener(end, () => pad.release("mouse"));
  }

  // Not on a button, which the pad's arrival could move from under the click.
  byId("stage").addEventListener("touchend", ({ target }) => {
    if (!(target as Element).closest("button, input")) showInput("touch");
  });
}

function directionAt(clientX: number, clientY: number): Control | undefined {
  const { x, y, width, height } = byId("d-pad").getBoundingClientRect();
  const [east, south] = [(clientX - x) / width - 0.5, (clientY - y) / height - 0.5];
  if (Math.hypot(east, south) < DEAD_ZONE) return undefined;
  if (Math.abs(east) > Math.abs(south)) return east > 0 ? "RIGHT" : "LEFT";
  return south > 0 ? "DOWN" : "UP";
}
