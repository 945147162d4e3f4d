/** Ways to play the surfing game. Each gives the buttons for a ride's next tick. */

import type { Ride } from "../../games/yellow/screens/surfing/ride.ts";
import type { Rng } from "../../guest/base/rng.ts";
import { BUTTONS } from "../../schema/host.ts";

const { LEFT, RIGHT } = BUTTONS;
const LEVEL = 4;

export type Player = (ride: Ride) => number;

export const PLAYERS: Readonly<Record<string, (rng: Rng) => Player>> = {
  idle: () => () => 0,

  /** Holds either or neither for a while. */
  wild(rng) {
    let held = 0;
    return () => held = rng.byte() < 12 ? [0, LEFT, RIGHT][rng.byte() % 3] : held;
  },

  /** Turns a few whole times in each jump, this way or that, and then holds the board near level. */
  skilled(rng) {
    let [plan, aim] = [[] as number[], LEVEL];
    return ({ surfer: { state, angle } }) => {
      if (state !== "jumping") {
        const turn = () => rng.byte() & 1 ? Array(24).fill(LEFT) : Array(28).fill(RIGHT);
        plan = Array.from({ length: rng.byte() & 3 }, turn).flat();
        aim = LEVEL - 1 + rng.byte() % 3;
        return 0;
      }
      return plan.shift() ?? (angle === aim ? 0 : (aim - angle + 14) % 14 < 7 ? LEFT : RIGHT);
    };
  },
};
