/** An hour over every map leaves memory as it was once the game had seen them all. */

import assert from "node:assert/strict";
import { regionOf } from "../../../schema/releases.ts";
import { decodeOps } from "../../support/test-game.ts";
import { FIGURES_FILE } from "../autopilot.ts";
import type { TestConsole } from "../test-console.ts";
import { HOUR_TICKS, lapFloors, planSoak, SOAK_PARTIES } from "../soak.ts";
import type { Check, ReportFolder } from "./check.ts";
import { assertSameOps } from "./tape.ts";

/** Besides these, each tick that shows another map is drawn. */
const DRAWN_EVERY = 32;
/** The guest keeps each name, species and sound that it meets, and later laps meet a few new ones. */
const MOST_GROWTH_BYTES = 32 << 10;

export function soakCheck(device: TestConsole, reports: ReportFolder, mostBytes: number): Check {
  return {
    name: "soak",
    isLong: true,
    async run() {
      const start = { party: SOAK_PARTIES[regionOf(device.graph.cartridge.id)], rung: device.rung };
      const soak = planSoak(device.game, start, HOUR_TICKS);
      const draws = (tick: number) =>
        tick % DRAWN_EVERY === 0 || decodeOps(soak.ops[tick]).some(([op]) => op === "showMap");
      const run = await device.runAutopilot({
        ...soak,
        marks: [],
        draws,
        blind: true,
        keepsTime: true,
        silent: true,
      });
      await reports.keep("soak.figures.bin", run.written[FIGURES_FILE]);
      assertSameOps(run, soak.ops);

      const floors = lapFloors(run.figures.map(({ heapBytes }) => heapBytes), soak.laps);
      const { peakBytes } = run.figures.at(-1)!;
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
