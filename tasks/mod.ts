/**
 * The scripting API: get a cartridge's graph, add stages to it, and build them.
 * See docs/guide/stages.md for an example.
 *
 * @module
 */
export { InputError } from "../schema/input-error.ts";
export { openGraph } from "./cli/cartridge-flags.ts";
export { type Cartridge, DEMO, openRom } from "./cartridge.ts";
export { readGen, writeGen } from "./files/gen-folder.ts";
export { type Graph, graphFor } from "./graph.ts";
export { readJson, writeJson } from "./files/json-file.ts";
export { build, type StageResult } from "./runner/build.ts";
export { type Reporter, silentReporter } from "./runner/progress.ts";
export { type Artifact, type Job, type Stage } from "./runner/stage.ts";
export { cookStage, stage } from "./script-stages.ts";
export type { Tool } from "./tools/tool.ts";
