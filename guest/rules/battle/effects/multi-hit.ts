import type { BattleContext } from "../context.ts";
import type { Fighter } from "../fighter.ts";
import type { Effect } from "./effect.ts";

/** 2 and 3 come three times in eight, 4 and 5 once. */
export function rollTwoToFive({ rng }: BattleContext): number {
  const first = rng.byte() & 3;
  return (first < 2 ? first : rng.byte() & 3) + 2;
}

const hitting = (count: (context: BattleContext, user: Fighter) => number): Effect => ({
  always(context, user) {
    if (user.volatile.multiHit) return;
    user.volatile.multiHit = true;
    user.hits = user.attacksLeft = count(context, user);
  },
});

export const twoToFiveHits = hitting(rollTwoToFive);
export const twoHits = hitting(() => 2);

/** Only its second hit can poison. */
export const twineedle = hitting((_context, user) => {
  user.move.effect = "POISON_SIDE_EFFECT1";
  return 2;
});

/** Counts a hit, and says whether another follows. */
export function hitsAgain(context: BattleContext, user: Fighter): boolean {
  if (!user.volatile.multiHit) return false;
  if (--user.attacksLeft > 0) return true;
  user.volatile.multiHit = false;
  const label = user.side === "player" ? "MultiHitText" : "HitXTimesText";
  context.tell(user, label, { wPlayerNumHits: user.hits, wEnemyNumHits: user.hits });
  return false;
}
