/**
 * What a package takes from the checkout. Code is found by following imports, never by listing
 * folders, so nothing that a user left in one can get in.
 */
import { isAbsolute } from "node:path";
import config from "../../../deno.json" with { type: "json" };
import { RELEASE_IDS } from "../../../schema/releases.ts";
import { sharedFolder } from "../../files/build-folders.ts";
import { DEMO } from "../../cartridge.ts";
import { CHECKOUT_COMMANDS, commandFile } from "../../cli/command-names.ts";
import { graphFor, sharedStages } from "../../graph.ts";
import { findMod, SHIPPED_MODS } from "../../mod-folder.ts";
import { fromRoot, portablePath } from "../../root.ts";
import { filesUnder } from "../../runner/digest.ts";
import { importGraph } from "../../runner/import-graph.ts";
import { inOrder, type Stage } from "../../runner/stage.ts";
import { TEMPLATES } from "../mod/new.ts";
import { PLAIN } from "../site/files.ts";

/** The command that a package installs. */
export const LAUNCHER = "voxelmon.js";

/** What a package holds finished. The native sim would run on one system only. */
export const PREBUILT_STAGES: readonly Stage[] = Object.values<Stage>(sharedStages)
  .filter((stage) => stage !== sharedStages.sim);

export interface Contents {
  /** From the root, and sorted. */
  readonly files: readonly string[];
  /** The part of `imports` in `deno.json` that those files use. */
  readonly imports: Record<string, string>;
}

export async function packageContents(): Promise<Contents> {
  const graph = await importGraph(entryModules().map((file) => fromRoot(file)));
  const libraries = [...graph.values()].flat().map(({ target }) => target.replace("npm:/", "npm:"));
  const isUsed = (library: string) =>
    libraries.some((used) => `${used}/`.startsWith(`${library}/`));
  const files = [
    ...[...graph.keys()].map((path) => portablePath(path)),
    ...PLAIN.map((file) => `player/${file}`),
    ...await filesEndingIn(".map", "mods"),
    ...["CHANGELOG.md", "LICENSE", "README.md"],
    ...await filesEndingIn(".md", "docs"),
    ...await filesEndingIn(".tape", "fixtures/tapes"),
  ];
  const outside = files.find((file) => isAbsolute(file));
  if (outside) throw new Error(`Expected only the repository's files, but found ${outside}`);
  return {
    files: files.sort(),
    imports: Object.fromEntries(Object.entries(config.imports).filter(([, to]) => isUsed(to))),
  };
}

/** The modules that are loaded by name, or by the user. */
function entryModules(): string[] {
  const dumps = RELEASE_IDS.map((id) => ({ id, path: "", rom: new Uint8Array(), notes: [] }));
  const graphs = [
    ...[DEMO, ...dumps].map((game) => graphFor(game)),
    ...[{ mods: SHIPPED_MODS.map(findMod) }, { pak: "any" }].map((it) =>
      graphFor(DEMO, undefined, it)
    ),
  ];
  const stages = inOrder(graphs.flatMap(({ stages }) => Object.values<Stage>(stages)))
    .filter(({ folder }) => folder !== sharedFolder);
  return [
    ...[LAUNCHER, "tasks/cli.ts", "tasks/mod.ts", "tasks/runner/sandbox-worker.ts"],
    "docs/examples/sepia.ts",
    ...SHIPPED_MODS.map((name) => `mods/${name}/mod.ts`),
    ...Object.values(TEMPLATES),
    ...Object.keys(config.tasks).filter((name) => !CHECKOUT_COMMANDS.includes(name))
      .map(commandFile),
    ...stages.flatMap(({ script, compiles }) => [script, ...compiles]).map((path) =>
      portablePath(path)
    ),
  ];
}

async function filesEndingIn(suffix: string, folder: string): Promise<string[]> {
  const files = await filesUnder(fromRoot(folder));
  return files.filter((file) => file.endsWith(suffix)).map((file) => `${folder}/${file}`);
}
