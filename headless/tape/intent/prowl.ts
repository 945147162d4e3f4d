import { BUTTONS } from "../../../schema/host.ts";
import { InputError } from "../../../schema/input-error.ts";
import { STEP_X, STEP_Y } from "../../../schema/records/facing.ts";
import type { Driver } from "../driver.ts";
import { press, walk } from "../walk.ts";
import { PAD } from "./goto.ts";

const { A, UP, DOWN, LEFT, RIGHT } = BUTTONS;
const MOST_STEPS = 1000;

/** Steps one way and back again, until something attacks or comes near enough to be touched. */
export function prowl(driver: Driver, direction: number): void {
  const back = direction & (UP | DOWN) ? direction ^ (UP | DOWN) : direction ^ (LEFT | RIGHT);
  const { touchEncounters } = driver.observation();
  for (let steps = 0; driver.status().mode !== "battle"; steps++) {
    if (steps === MOST_STEPS) {
      throw new InputError(
        `Nothing attacked in ${steps} steps. Prowl in tall grass, with a party.`,
      );
    }
    walk(driver, steps % 2 === 0 ? direction : back, 1);
    if (touchEncounters && driver.status().mode === "field") touchNeighbour(driver);
  }
}

/** A press may only turn the player, and then A reaches out. */
function touchNeighbour(driver: Driver): void {
  const [{ x, y }, { wildlife }] = [driver.status(), driver.observation()];
  const towards = PAD.find((_, side) =>
    wildlife.some((one) => one.x === x + STEP_X[side] && one.y === y + STEP_Y[side])
  );
  if (!towards) return;
  press(driver, towards);
  if (driver.status().mode === "field") press(driver, A);
}
