import { dirname, isAbsolute, join, resolve } from "node:path";
import { fromRoot } from "../root.ts";
import { importGraph } from "./import-graph.ts";
import { exists } from "./missing.ts";
import type { Stage } from "./stage.ts";

/** Every file and folder of code that can change what a stage makes. */
export async function sourcesOf(stage: Stage): Promise<string[]> {
  const isManifest = (path: string) => path.endsWith("Cargo.toml");
  const sources = await moduleSources([
    stage.script,
    ...stage.compiles.filter((path) => !isManifest(path)),
  ]);
  for (const manifest of stage.compiles.filter(isManifest)) {
    await addCrate(dirname(manifest), sources);
  }
  return [...sources].sort();
}

/** Modules reached by imports that run. The lock file stands for any library among them. */
async function moduleSources(entries: string[], project?: string): Promise<Set<string>> {
  const graph = await importGraph(entries, project);
  const sources = new Set(entries);
  let hasUnknownName = false;
  for (const source of sources) {
    for (const { target, typesOnly } of graph.get(source) ?? []) {
      if (typesOnly || target.startsWith("node:")) continue;
      hasUnknownName ||= !isAbsolute(target) && !URL.canParse(target);
      sources.add(isAbsolute(target) ? target : fromRoot("deno.lock"));
    }
  }
  if (project) return sources.add(project).add(join(dirname(project), "deno.lock"));
  // A script of another project may import by the names in that project's settings.
  const theirs = hasUnknownName && await settingsAbove(entries[0]);
  return theirs ? await moduleSources(entries, theirs) : sources;
}

/** The nearest `deno.json` in the folders that hold a path. */
async function settingsAbove(path: string): Promise<string | undefined> {
  const folder = dirname(path);
  for (const name of ["deno.json", "deno.jsonc"]) {
    if (await exists(join(folder, name))) return join(folder, name);
  }
  return folder === path ? undefined : await settingsAbove(folder);
}

/** A crate's folder, those of its path dependencies, and its workspace's settings. */
async function addCrate(folder: string, sources: Set<string>): Promise<void> {
  if (sources.has(folder)) return;
  sources.add(folder);
  for (const setting of ["Cargo.toml", "Cargo.lock", ".cargo"]) {
    sources.add(fromRoot("runtime-rs", setting));
  }
  const manifest = await Deno.readTextFile(join(folder, "Cargo.toml"));
  for (const [, path] of manifest.matchAll(/\bpath\s*=\s*"([^"]+)"/g)) {
    const dependency = resolve(folder, path);
    if (await exists(join(dependency, "Cargo.toml"))) await addCrate(dependency, sources);
  }
}
