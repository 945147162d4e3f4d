import type { BattleContext } from "../context.ts";
import type { Fighter } from "../fighter.ts";

export type Action<Result = void> = (
  context: BattleContext,
  user: Fighter,
  target: Fighter,
) => Result;

/** The moments of a move at which its effect can act, in the order that they come. */
export interface Effect {
  /** The first of two turns, in place of everything. */
  readonly charge?: Action;
  /** In place of an attack. The last damage stays, for Counter and Bide to find. */
  readonly instead?: Action;
  /** Before the damage is worked out. */
  readonly before?: Action;
  /** In place of the damage formula, but before types and luck. */
  readonly reckon?: Action;
  /** Loads another move to go on with, and says whether it did. */
  readonly borrow?: Action<boolean>;
  /** In place of an attack, once the last damage has been cleared. */
  readonly status?: Action;
  readonly onMiss?: Action;
  /** The damage of a hit, whatever the stats and types. */
  readonly fixedDamage?: Action<number>;
  /** After each hit, even one that knocks out. */
  readonly always?: Action;
  /** After the last hit, if the target still stands. */
  readonly after?: Action;
}

/** The pause with which the cartridge lets a failure sink in. */
export function failWith(context: BattleContext, user: Fighter, label = "ButItFailedText"): void {
  context.pause(50);
  context.tell(user, label);
}
