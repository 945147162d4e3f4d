/** The patch `scaledExperience`: a foe is worth more to those below it, and less to those above. */

import { HIGHEST_LEVEL } from "../party/growth.ts";

export interface Victory {
  /** The foe's `scaledExperience`. */
  readonly worth: number;
  readonly foeLevel: number;
  readonly ownLevel: number;
  readonly isTrainers: boolean;
  readonly isTraded: boolean;
  /** How many it is shared among. Exp. All counts each twice. */
  readonly ways: number;
}

/** To the power of 2.5, with the root in sixteenths. */
const raised = (base: number) => base * base * Math.floor(Math.sqrt(base << 8)) >> 4;

const boosted = (points: number, isBoosted: boolean) => isBoosted ? points * 3 >> 1 : points;

export function scaledExperience(victory: Victory): number {
  const foe = Math.min(HIGHEST_LEVEL, victory.foeLevel);
  const own = Math.min(HIGHEST_LEVEL, victory.ownLevel);
  const share = Math.floor(
    boosted(raised(2 * foe + 10), victory.isTrainers) * foe / victory.ways / 5,
  );
  return boosted(Math.floor(share * victory.worth / raised(foe + own + 10)) + 1, victory.isTraded);
}
