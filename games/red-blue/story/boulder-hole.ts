import type { BoulderGoal, Cell } from "../../../guest/script/mod.ts";
import { delay } from "./map-script.ts";
import type { CartridgeNames as Names } from "./names.ts";

const FALL_TICKS = 20;

/** A hole, and its boulder as the floors above and below have it. */
export interface Hole {
  readonly at: Cell;
  readonly filled: Names["event"];
  readonly above: Names["toggle"];
  readonly below: Names["toggle"];
}

/** A boulder pushed there leaves this floor, and lands on the next. */
export function boulderHole({ at, filled, above, below }: Hole): BoulderGoal<Names> {
  return {
    at,
    *play(scene) {
      scene.set(filled);
      scene.toggle(above, false);
      scene.toggle(below, true);
      yield* delay(FALL_TICKS);
    },
  };
}
