import { join } from "node:path";
import { InputError } from "../../schema/input-error.ts";
import type { Graph } from "../../tasks/graph.ts";
import { unlessMissing } from "../../tasks/runner/missing.ts";
import { decodeFigures, FIGURES_FILE, isFigures } from "../console/autopilot.ts";
import { SELF_TEST_FILE } from "../console/self-test.ts";
import { modelFrames } from "../psp/frame-model.ts";
import { loadMicrosOf, playTapes, report, speedTapes } from "../psp/speed-tapes.ts";
import { openTestConsole } from "../psp/test-psp.ts";
import type { Benchmark } from "./benchmark.ts";
import onHardwareModel from "./psp-hardware.ts";

/** The speed tapes in PPSSPP and on the hardware model, or else the log that a console wrote. */
export default (async (graph, { log, tapes }) => {
  const folder = join(graph.out, "bench-psp");
  if (log) return await readLog(log, folder);
  const emulated = await inPpsspp(graph, folder, tapes);
  return { ...emulated, hardware: await onHardwareModel(graph, { tapes }) };
}) satisfies Benchmark;

async function inPpsspp(graph: Graph, folder: string, names?: readonly string[]) {
  const tapes = speedTapes(graph, names);
  await using device = await openTestConsole(graph);
  const runs = await playTapes(
    graph,
    tapes,
    folder,
    (plan, files) => device.runAutopilot({ ...plan, blind: true }, files),
  );
  return { ...await report(runs, folder, await loadMicrosOf(graph)), source: device.emulator };
}

async function readLog(path: string, folder: string) {
  const figures = decodeFigures(await unlessMissing(Deno.readFile(path)));
  if (!isFigures(figures) || modelFrames(figures).length === 0) {
    throw new InputError(
      `${path} is missing, or holds no figures. Run SELF-TEST in the game's settings, or turn ` +
        `FIGURES on, play, and turn it off; then copy ${SELF_TEST_FILE} or ${FIGURES_FILE} from ` +
        `beside the EBOOT.`,
    );
  }
  // A player's log starts when the figures are switched on.
  const { bootSeconds: _, ...summary } = await report(new Map([["log", { figures }]]), folder);
  return { ...summary, source: path };
}
