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
async function moduleSources(entries: string[]): Promise<Set<string>> {
  const graph = await importGraph(entries);
  const sources = new Set(entries);
  for (const source of sources) {
    for (const { target, typesOnly } of graph.get(source) ?? []) {
      if (typesOnly || target.startsWith("node:")) continue;
      sources.add(isAbsolute(target) ? target : fromRoot("deno.lock"));
    }
  }
  return sources;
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
