import { BUTTONS } from "../../../schema/host.ts";
import { InputError } from "../../../schema/input-error.ts";
import { fight } from "./fight.ts";
import type { Deck } from "../verbs.ts";
import { press } from "../walk.ts";

/** What to do about a wild creature. A trainer is always fought. */
export type Stance = "fight" | "flee";

/** An hour. */
const LONGEST_TICKS = 216_000;
/** A scene that is due starts on the first tick that the player stands free. */
const FREE_TICKS = 2;

/**
 * Reads texts, waits out scenes and plays battles. Says whether that left the player free to walk;
 * if not, a menu is waiting for a choice.
 */
export function playOut(deck: Deck, stance: Stance): boolean {
  for (let ticks = 0, free = 0; ticks < LONGEST_TICKS; ticks++) {
    const { mode, waiting } = deck.status();
    free = mode === "field" && waiting ? free + 1 : 0;
    if (free === FREE_TICKS) return true;
    if (mode === "battle") fight(deck, { flee: stance === "flee" });
    else if (mode === "field" || !waiting) deck.hold(0);
    else if (mode === "text") press(deck, BUTTONS.A);
    else return false;
  }
  throw new InputError("The scene had not ended after an hour of play.");
}
