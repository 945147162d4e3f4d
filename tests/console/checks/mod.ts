/**
 * A game with a mod gives the sandbox's ops on a console, and the sim's frames. One that goes wrong
 * is named and stopped.
 */

import { join } from "node:path";
import { regionOf } from "../../../schema/releases.ts";
import { type Graph, graphFor } from "../../../tasks/graph.ts";
import { findMod } from "../../../tasks/mod-folder.ts";
import { fromRoot } from "../../../tasks/root.ts";
import { playFixture, type TestConsole } from "../test-console.ts";
import type { Check, ReportFolder } from "./check.ts";
import { stopRunaways, writeRunaway } from "./runaway.ts";
import { compareTape } from "./tape.ts";

const MODS = {
  demo: { mod: fromRoot("fixtures", "mods", "net-loft"), file: "mods/net-loft.tape" },
  kanto: {
    mod: "harbour-hut",
    file: "mods/harbour-hut.tape",
    start: { warp: "PALLET_TOWN:12,16" },
  },
};

/** `open` gives another console of the same kind, for the modded game. */
export function modCheck(
  { game, graph: { cartridge, out } }: TestConsole,
  reports: ReportFolder,
  open: (graph: Graph) => Promise<TestConsole & Partial<AsyncDisposable>>,
): Check {
  return {
    name: "mod",
    async run() {
      const { mod, ...tape } = MODS[regionOf(cartridge.id)];
      const runaway = await writeRunaway(game, join(out, "e2e-mod", "runaway"));
      const device = await open(
        graphFor(cartridge, join(out, "e2e-mod"), { mods: [mod, runaway].map(findMod) }),
      );
      try {
        const played = await playFixture(device.game, tape, device.rung);
        const marks = played.marks.map(({ tick }) => tick);
        const run = await device.runAutopilot({ ...played, marks, draws: () => false });
        const compared = await compareTape(device, reports, played, run);
        return `${compared}; ${await stopRunaways(device, reports, played.save)}`;
      } finally {
        await device[Symbol.asyncDispose]?.();
      }
    },
  };
}
