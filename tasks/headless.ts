/** Builds what `headless/` runs, and hands it the files. */

import { join } from "node:path";
import { type Backend, type Renderer, simRenderer } from "../headless/sim/renderer.ts";
import { type CookedGame, readTape, type Tape } from "../headless/tape/mod.ts";
import { type Sounds, sounds } from "../schema/gen/sound.ts";
import { readPak } from "../schema/pak-file.ts";
import { recordReader } from "../schema/record-section.ts";
import { isPackage } from "./files/build-folders.ts";
import { readChecked } from "./files/json-file.ts";
import { reserveInput } from "./files/output-file.ts";
import { type Graph, sharedStages } from "./graph.ts";
import { build } from "./runner/build.ts";

/** The default first. A package is for every system, so it has no native sim. */
export const BACKENDS: readonly Backend[] = isPackage ? ["wasi"] : ["native", "wasi"];

const built: { [Name in Backend]?: Promise<unknown> } = {};

/** The sim's path. Checks ask hundreds of times, so it is brought up to date only once. */
export async function buildSim(backend: Backend): Promise<string> {
  const stage = backend === "native" ? sharedStages.sim : sharedStages.simWasi;
  await (built[backend] ??= build([stage]));
  return stage.outputs.binary.path;
}

export async function openRenderer(backend = BACKENDS[0]): Promise<Renderer> {
  return simRenderer(await buildSim(backend), backend);
}

/** Reads what the `cook` and `guest` stages built, and checks the pak. */
export async function readGame({ stages }: Graph): Promise<CookedGame> {
  const pak = await Deno.readFile(stages.cook.outputs.pak.path);
  const script = await Deno.readTextFile(stages.guest.outputs.script.path);
  return { pak, script, record: recordReader(readPak(pak)) };
}

/** Imports the cartridge if need be, and reads its sounds. */
export async function readSounds({ stages: { gen } }: Graph): Promise<Sounds> {
  await build([gen]);
  return readChecked(join(gen.outputs.gen.path, "sounds.json"), sounds);
}

/** Reads a tape that a user named. No output may then replace a tape that it includes. */
export function readUserTape(file: string): Promise<Tape> {
  return readTape(file, (included) => reserveInput("a tape that is included", included));
}
