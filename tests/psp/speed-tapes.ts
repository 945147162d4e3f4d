/** What the PSP's benchmarks share: playing the speed tapes, and reporting their frames. */

import { basename, join } from "node:path";
import { SPEED_TAPES, type SpeedTape } from "../../fixtures/tapes/mod.ts";
import { InputError } from "../../schema/input-error.ts";
import { packOf } from "../../schema/releases.ts";
import { columns } from "../../tasks/cli/command.ts";
import type { Graph } from "../../tasks/graph.ts";
import { readGame } from "../../tasks/headless.ts";
import { shownPath } from "../../tasks/root.ts";
import { type Figures, FIGURES_FILE, type Plan } from "../console/autopilot.ts";
import { assertSameOps } from "../console/checks/tape.ts";
import { type AutopilotRun, type Folder, playFixture } from "../console/test-console.ts";
import { writeReport } from "../support/report-files.ts";
import { MEMORY_STICK, modelFrames } from "./frame-model.ts";
import { plotFrames } from "./plot.ts";
import { summarise } from "./summary.ts";

const TABLE = [
  "frames",
  "lateFrames",
  "onTimePercent",
  "guestMs",
  "cpuP99Ms",
  "worstFrameMs",
  "worstFadeFrameMs",
  "doorSeconds",
  "mostTriangles",
] as const;

const nameOf = ({ file }: SpeedTape) => basename(file, ".tape");

/** With no names, all of the cartridge's. */
export function speedTapes(graph: Graph, names: readonly string[] = []): readonly SpeedTape[] {
  const all = SPEED_TAPES[packOf(graph.cartridge.id)];
  return names.length === 0 ? all : names.map((name) => {
    const tape = all.find((tape) => nameOf(tape) === name);
    if (tape) return tape;
    throw new InputError(
      `There is no speed tape ${name}. Name any of ${all.map(nameOf).join(", ")}.`,
    );
  });
}

/** Plays each with sound, at the Memory Stick's pace, and keeps its log in `folder`. */
export async function playTapes<Run extends AutopilotRun>(
  graph: Graph,
  tapes: readonly SpeedTape[],
  folder: string,
  play: (plan: Plan, files: Folder) => Promise<Run>,
): Promise<Map<string, Run>> {
  const [game, runs] = [await readGame(graph), new Map<string, Run>()];
  for (const tape of tapes) {
    const played = await playFixture(game, tape, "psp");
    console.error(`Playing ${played.name} (${played.buttons.length} ticks)`);
    const run = await play({ ...played, marks: [], pace: MEMORY_STICK }, played.files);
    assertSameOps(run, played.ops);
    await writeReport(join(folder, `${played.name}.bin`), run.written[FIGURES_FILE]);
    runs.set(played.name, run);
  }
  return runs;
}

/** How long the firmware takes to read the program. */
export async function loadMicrosOf(graph: Graph): Promise<number> {
  const { size } = await Deno.stat(graph.stages.psp.inputs.runtime.path);
  return MEMORY_STICK.requestMicros + size / 1024 * MEMORY_STICK.readMicrosPerKib;
}

/** Prints a row for each run, plots their frames in `folder`, and sums them all up. */
export async function report(
  runs: ReadonlyMap<string, { readonly figures: readonly Figures[] }>,
  folder: string,
  loadMicros = 0,
) {
  const rows = [...runs].map(([name, { figures }]) => {
    const summary = summarise([figures]);
    return [name, ...TABLE.map((figure) => String(summary[figure]))];
  });
  console.error(`\n${columns([["", ...TABLE], ...rows])}\n`);
  const plot = join(folder, "frames.svg");
  const frames = new Map([...runs].map(([name, { figures }]) => [name, modelFrames(figures)]));
  await writeReport(plot, new TextEncoder().encode(plotFrames(frames)));
  const all = [...runs.values()].map(({ figures }) => figures);
  return { ...summarise(all, loadMicros), plot: shownPath(plot) };
}
