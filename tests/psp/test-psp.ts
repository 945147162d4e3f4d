/** The built EBOOT, and PPSSPP to play it in. */

import { type Folder, prepareTestConsole, type TestConsole } from "../console/test-console.ts";
import type { Graph } from "../../tasks/graph.ts";
import { build } from "../../tasks/runner/build.ts";
import { runAutopilot } from "./autopilot.ts";
import { readDump } from "./ge/dump.ts";
import { brokenRules } from "./ge/rules.ts";
import { runOnModel } from "./hardware/machine.ts";
import { type Ppsspp, startPpsspp } from "../emulators/ppsspp/mod.ts";

export interface TestPsp extends TestConsole, AsyncDisposable {
  /** What `./run psp` built. */
  readonly folder: Folder;
  readonly ppsspp: Ppsspp;
}

/** Builds the EBOOT and its pak, if need be. */
export async function builtFolder(graph: Graph): Promise<Folder> {
  const { psp } = graph.stages;
  await build([psp]);
  return {
    "EBOOT.PBP": await Deno.readFile(psp.outputs.eboot.path),
    "game.vxpak": await Deno.readFile(psp.outputs.pak.path),
  };
}

/** Builds what is needed and starts the emulator. Hold it with `await using`. */
export async function openTestConsole(graph: Graph): Promise<TestPsp> {
  const folder = await builtFolder(graph);
  const prepared = await prepareTestConsole(graph, "psp");
  const ppsspp = await startPpsspp();
  return {
    ...prepared,
    emulator: ppsspp.name,
    hasSpeaker: ppsspp.hasPadAndSpeaker,
    tracesFiles: ppsspp.hasPadAndSpeaker,
    folder,
    ppsspp,
    runAutopilot: (plan, files) => runAutopilot(ppsspp, { ...folder, ...files }, plan),
    runOnModel: (plan, files) => runOnModel({ ...folder, ...files }, plan),
    inspect: (commands) => brokenRules(readDump(commands)),
    [Symbol.asyncDispose]: () => ppsspp[Symbol.asyncDispose](),
  };
}
