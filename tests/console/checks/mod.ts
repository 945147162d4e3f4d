/** A game with a mod gives the sandbox's ops on a console, and the sim's frames. */

import { join } from "node:path";
import { regionOf } from "../../../schema/releases.ts";
import { type Graph, graphFor } from "../../../tasks/graph.ts";
import { findMod } from "../../../tasks/mod-folder.ts";
import { fromRoot } from "../../../tasks/root.ts";
import { playFixture, type TestConsole } from "../test-console.ts";
import type { Check, ReportFolder } from "./check.ts";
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
  { graph: { cartridge, out } }: TestConsole,
  reports: ReportFolder,
  open: (graph: Graph) => Promise<TestConsole & Partial<AsyncDisposable>>,
): Check {
  return {
    name: "mod",
    async run() {
      const { mod, ...tape } = MODS[regionOf(cartridge.id)];
      const device = await open(
        graphFor(cartridge, join(out, "e2e-mod"), { mods: [findMod(mod)] }),
      );
      try {
        const played = await playFixture(device.game, tape, device.rung);
        const marks = played.marks.map(({ tick }) => tick);
        const run = await device.runAutopilot({ ...played, marks, draws: () => false });
        return await compareTape(device, reports, played, run);
      } finally {
        await device[Symbol.asyncDispose]?.();
      }
    },
  };
}
