import { BUTTONS } from "../../../schema/host.ts";
import { InputError } from "../../../schema/input-error.ts";
import type { Driver } from "../driver.ts";
import { fight } from "./fight.ts";
import { press, rest } from "../walk.ts";

/** What to do about a wild creature. A trainer is always fought. */
export type WildPolicy = "fight" | "flee";

/** An hour. */
const LONGEST_TICKS = 216_000;
/** In one tick at rest, a scene that is due starts, and a menu sees the last button let go. */
const REST_TICKS = 2;

/**
 * Reads texts, waits out scenes and plays battles. Says whether that left the player free to walk;
 * if not, a menu is waiting for a choice.
 */
export function playOut(driver: Driver, policy: WildPolicy): boolean {
  for (let ticks = 0, rested = 0; ticks < LONGEST_TICKS; ticks++) {
    const { mode, waiting, menu } = driver.status();
    rested = waiting ? rested + 1 : 0;
    if (mode !== "battle" && rested < REST_TICKS) {
      rest(driver);
      continue;
    }
    if (mode === "field") return true;
    // A page of the Pokédex has nothing to choose.
    if (mode === "menu" && menu?.name !== "dexEntry") return false;
    if (mode === "battle") fight(driver, { flee: policy === "flee" });
    else press(driver, BUTTONS.A);
    rested = 0;
  }
  throw new InputError("The scene had not ended after an hour of play.");
}
