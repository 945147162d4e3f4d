/** Presses and steps, which every verb that moves the player is made of. */

import { redBlueData } from "../../games/mod.ts";
import { BUTTONS } from "../../schema/host.ts";
import { InputError } from "../../schema/input-error.ts";
import { facingOf, STEP_X, STEP_Y } from "../../schema/records/facing.ts";
import type { Driver } from "./driver.ts";

/** As long as the cartridge's loop takes, so a press turns the player without a step. */
const PRESS_TICKS = 2;
/** Five minutes: longer than any scene that goes by without a button. */
const LONGEST_SCENE_TICKS = 18_000;

export function press(driver: Driver, buttons: number): void {
  driver.hold(buttons, PRESS_TICKS);
  rest(driver, PRESS_TICKS);
}

/** Lets go of the pad. On Cycling Road that takes the brake, which is B. */
export function rest(driver: Driver, ticks = 1): void {
  const { mapId, mode } = driver.status();
  const isOnSlope = mapId === driver.data.find("map", redBlueData.slope);
  driver.hold(mode === "field" && isOnSlope ? BUTTONS.B : 0, ticks);
}

/** A hop or a warp counts as one step. Anything but free walking, such as a text, ends it. */
export function walk(driver: Driver, direction: number, steps: number): void {
  let left = steps;
  while (left > 0 && settle(driver) && step(driver, direction)) left--;
  // The game must see the pad let go, or a press that follows would step where it should turn.
  rest(driver);
}

/** Says whether the player moved, and is free to move again. */
export function step(driver: Driver, direction: number): boolean {
  const from = driver.status();
  // The first push may only turn the player.
  for (let push = 0; push < 2; push++) {
    driver.hold(direction);
    if (!settle(driver)) return false;
    const { mapId, x, y } = driver.status();
    if (mapId !== from.mapId || x !== from.x || y !== from.y) return true;
    // The partner is in the way of a turn that is held, but not of a fresh push.
    if (push === 0 && facesPartner(driver)) rest(driver);
  }
  return false;
}

function facesPartner(driver: Driver): boolean {
  const partner = driver.data.has("partner", 0) && driver.observation().partner;
  if (!partner) return false;
  const { x, y, facing } = driver.status();
  return partner.x === x + STEP_X[facingOf(facing)] && partner.y === y + STEP_Y[facingOf(facing)];
}

/** Waits out steps, warps and scenes, and says whether that leaves the player free to walk. */
export function settle(driver: Driver): boolean {
  for (let ticks = 0; ticks < LONGEST_SCENE_TICKS; ticks++) {
    const { mode, waiting } = driver.status();
    if (mode !== "field") return false;
    if (waiting) return true;
    rest(driver);
  }
  throw new InputError(`The player was still not free to walk after ${LONGEST_SCENE_TICKS} ticks.`);
}
