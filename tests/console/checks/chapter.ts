/** A late chapter of the story, from the save that the chapters before it leave. */

import { basename } from "node:path";
import { STORIES } from "../../../fixtures/tapes/mod.ts";
import { packOf } from "../../../schema/releases.ts";
import { fromRoot } from "../../../tasks/root.ts";
import { readTape } from "../../../headless/tape/mod.ts";
import { FIGURES_FILE } from "../autopilot.ts";
import { type PlayedTape, playInV8, type TestConsole } from "../test-console.ts";
import type { Check, ReportFolder } from "./check.ts";
import { compareTape } from "./tape.ts";

export const CHAPTER = "seafoam";
const DRAWN_EVERY = 256;

export async function playUpTo(
  { game, graph, rung }: Pick<TestConsole, "game" | "graph" | "rung">,
  chapter: string,
): Promise<PlayedTape> {
  const { folder } = STORIES[packOf(graph.cartridge.id) as keyof typeof STORIES];
  const pathOf = (name: string) => fromRoot("fixtures", "tapes", folder, `${name}.tape`);
  const whole = await Deno.readTextFile(pathOf("whole"));
  let saved: Uint8Array | undefined;
  for (const [, path] of whole.matchAll(/^include (.*)\.tape$/gm)) {
    const name = basename(path);
    const start = { saved, title: !saved, rung };
    const played = await playInV8(game, name, await readTape(pathOf(path)), start);
    if (name === chapter) return played;
    saved = played.save;
  }
  throw new Error(`whole.tape does not include ${chapter}.tape`);
}

export function chapterCheck(device: TestConsole, reports: ReportFolder): Check {
  return {
    name: "chapter",
    isLong: true,
    skip: device.graph.cartridge.id === "demo" ? "it needs a cartridge" : undefined,
    async run() {
      const played = await playUpTo(device, CHAPTER);
      const marks = played.marks.map(({ tick }) => tick);
      const plan = {
        ...played,
        marks,
        draws: (tick: number) => tick % DRAWN_EVERY === 0,
        blind: true,
      };
      const run = await device.runAutopilot(plan, played.files);
      await reports.keep("chapter.figures.bin", run.written[FIGURES_FILE]);
      const compared = await compareTape(device, reports, played, run);
      return `${CHAPTER}: ${compared}; peak ${run.figures.at(-1)!.peakBytes} bytes`;
    },
  };
}
