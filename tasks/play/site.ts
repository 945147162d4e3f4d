import { basename, join } from "node:path";
import type { Graph } from "../graph.ts";
import { fromRoot } from "../root.ts";
import { build } from "../runner/build.ts";
import type { Reporter } from "../runner/progress.ts";
import type { Site } from "./server.ts";

/** Builds the browser player and a cartridge's game, and lists the files that make up the page. */
export async function buildSite({ stages }: Graph, reporter?: Reporter): Promise<Site> {
  const built = [
    stages.cook.outputs.pak,
    stages.guest.outputs.script,
    stages.web.outputs.binary,
    stages.player.outputs.script,
    stages.worklet.outputs.script,
  ];
  await build(built.map(({ stage }) => stage), reporter);
  const paths = [
    ...built.map(({ path }) => path),
    join(stages.gen.outputs.gen.path, "cartridge.json"),
    ...["index.html", "style.css", "icon.svg"].map((name) => fromRoot("player", name)),
  ];
  return new Map(paths.map((path) => [basename(path), path]));
}
