/** An hour over every map leaves memory as it was once the game had seen them all. */

import assert from "node:assert/strict";
import { decodeOps } from "../../support/test-game.ts";
import { FIGURES_FILE } from "../autopilot.ts";
import type { Rig } from "../rig.ts";
import { HOUR_TICKS, lapFloors, planSoak, SOAK_PARTIES } from "../soak.ts";
import type { Album, Check } from "./check.ts";
import { assertSameOps } from "./journey.ts";

/** Besides these, each tick that shows another map is drawn. */
const DRAWN_EVERY = 32;
/** The guest keeps each name, species and sound that it meets, and later laps meet a few new ones. */
const MOST_GROWTH_BYTES = 32 << 10;

export function soakCheck(rig: Rig, album: Album, mostBytes: number): Check {
  return {
    name: "soak",
    isLong: true,
    async run() {
      const start = { party: SOAK_PARTIES[rig.graph.cartridge.id], rung: rig.rung };
      const soak = planSoak(rig.game, start, HOUR_TICKS);
      const draws = (tick: number) =>
        tick % DRAWN_EVERY === 0 || decodeOps(soak.ops[tick]).some(([op]) => op === "showMap");
      const flight = await rig.fly({
        ...soak,
        marks: [],
        draws,
        blind: true,
        keepsTime: true,
        silent: true,
      });
      await album.keep("soak.figures.bin", flight.written[FIGURES_FILE]);
      assertSameOps(flight, soak.ops);

      const floors = lapFloors(flight.figures.map(({ heapBytes }) => heapBytes), soak.laps);
      const { peakBytes } = flight.figures.at(-1)!;
      const summary =
        `${soak.buttons.length} ticks, ${soak.laps.length} laps of ${soak.maps} maps, ` +
        `${soak.battles} battles; peak ${peakBytes}; each later lap's least heap ${
          floors.join(", ")
        }`;
      assert.ok(floors.length > 1 && soak.battles > 0, summary);
      assert.ok(peakBytes <= mostBytes, summary);
      assert.ok(floors.at(-1)! - floors[0] <= MOST_GROWTH_BYTES, summary);
      return summary;
    },
  };
}
