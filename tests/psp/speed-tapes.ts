/** What the PSP's benchmarks share: playing the speed tapes, and reporting their frames. */

import { basename, join } from "node:path";
import { SPEED_TAPES } from "../../fixtures/tapes/mod.ts";
import type { CookedGame } from "../../headless/tape/mod.ts";
import { InputError } from "../../schema/input-error.ts";
import { packOf } from "../../schema/releases.ts";
import { columns } from "../../tasks/cli/command.ts";
import type { Graph } from "../../tasks/graph.ts";
import { readGame } from "../../tasks/headless.ts";
import { shownPath } from "../../tasks/root.ts";
import { type Figures, FIGURES_FILE, type Plan } from "../console/autopilot.ts";
import { CHAPTER, playUpTo } from "../console/checks/chapter.ts";
import { assertSameOps } from "../console/checks/tape.ts";
import { playSelfTest } from "../console/self-test.ts";
import {
  type AutopilotRun,
  type Folder,
  type PlayedTape,
  playFixture,
} from "../console/test-console.ts";
import { writeReport } from "../support/report-files.ts";
import { MEMORY_STICK, modelFrames } from "./frame-model.ts";
import { plotFrames } from "./plot.ts";
import { summarise } from "./summary.ts";

const TABLE = [
  "frames",
  "longFrames",
  "lateFrames",
  "onTimePercent",
  "guestMs",
  "cpuP99Ms",
  "worstFrameMs",
  "worstFadeFrameMs",
  "doorSeconds",
  "mostTriangles",
] as const;

type Play = (game: CookedGame, graph: Graph) => Promise<PlayedTape>;

/** These are played only when named. */
const OTHERS: Record<string, Play> = {
  [CHAPTER]: (game, graph) => playUpTo({ game, graph, rung: "psp" }, CHAPTER),
  "self-test"(game) {
    // The page of results depends on the figures, so it is left out.
    const { buttons, ops, during: [, end], ...rest } = playSelfTest({ game, rung: "psp" }, 60);
    return Promise.resolve({ ...rest, buttons: buttons.slice(0, end), ops: ops.slice(0, end) });
  },
};

/** With no names, all of the cartridge's. */
export function speedTapes(graph: Graph, names: readonly string[] = []): readonly Play[] {
  const tapes = SPEED_TAPES[packOf(graph.cartridge.id)].map((tape): [string, Play] => [
    basename(tape.file, ".tape"),
    (game) => playFixture(game, tape, "psp"),
  ]);
  const all = new Map([...tapes, ...Object.entries(OTHERS)]);
  if (graph.cartridge.id === "demo") all.delete(CHAPTER);
  return names.length === 0 ? tapes.map(([, play]) => play) : names.map((name) => {
    if (all.has(name)) return all.get(name)!;
    throw new InputError(
      `There is no speed tape ${name}. Name any of ${[...all.keys()].join(", ")}.`,
    );
  });
}

/** Plays each with sound, at the Memory Stick's pace, and keeps its log in `folder`. */
export async function playTapes<Run extends AutopilotRun>(
  graph: Graph,
  tapes: readonly Play[],
  folder: string,
  play: (plan: Plan, files: Folder) => Promise<Run>,
): Promise<Map<string, Run>> {
  const [game, runs] = [await readGame(graph), new Map<string, Run>()];
  for (const tape of tapes) {
    const played = await tape(game, graph);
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
