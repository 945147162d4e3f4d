/**
 * The stages that mods add to a graph.
 *
 * ```
 * mod-NAME ─┬─► patch ─► shapes ─► cook     gen and look go into patch
 *           └─► guest                       with the plain guest
 * ```
 */
import { join } from "node:path";
import { MOD_EXTENSION } from "../modding/limits.ts";
import { type ModSource, titleOf } from "./mod-folder.ts";
import { type Artifact, type Stage, stage } from "./runner/stage.ts";
import type { CookJob } from "./stages/cook.ts";
import type { JoinJob } from "./stages/join.ts";
import type { LinkJob } from "./stages/link.ts";
import type { ModJob } from "./stages/mod.ts";
import type { PatchJob } from "./stages/patch.ts";
import { esbuild } from "./tools/esbuild.ts";
import { QUICKJS_WASM } from "./tools/quickjs.ts";

/** A mod's sources → its file. They are all that the stage can read of the user's. */
export function modStage(mod: ModSource, folder: string, suffix = "") {
  const title = titleOf(mod);
  const name = title.replace(/[^\w-]/g, "-") + suffix;
  const sources = mod.files?.map((file) => [file, join(mod.path, file)]) ?? [["packed", mod.path]];
  return stage<ModJob>({
    name: `mod-${name}`,
    script: "tasks/stages/mod.ts",
    inputs: { ...Object.fromEntries(sources), quickJs: QUICKJS_WASM },
    tools: [esbuild],
    options: { title },
    folder,
    outputs: { file: `modded/${name}${MOD_EXTENSION}`, description: `modded/${name}.json` },
  });
}

/** What stands in for a plain game's stages. `shapes` is the slow one, and reruns only for them. */
export function moddedStages(
  plain: Record<"gen" | "look" | "guest", Artifact>,
  sources: readonly ModSource[],
  folder: string,
) {
  const mods = sources.map((mod, index) => {
    const isTwin = sources.slice(0, index).some((other) => titleOf(other) === titleOf(mod));
    return modStage(mod, folder, isTwin ? `-${index + 1}` : "");
  });
  const options = { switches: sources.map(({ switches }) => switches) };
  const patch = stage<PatchJob>({
    name: "patch",
    script: "tasks/stages/patch.ts",
    inputs: { gen: plain.gen, look: plain.look, ...numbered(mods, "description") },
    options,
    folder,
    outputs: {
      gen: "modded/patch/gen",
      look: "modded/patch/look.json",
      shapes: "modded/patch/shapes",
      records: "modded/patch/records.bin",
      clashes: "modded/patch/clashes.json",
    },
  });
  const shapes = stage<CookJob>({
    name: "shapes",
    script: "tasks/stages/cook.ts",
    inputs: { gen: patch.outputs.shapes, look: patch.outputs.look },
    options: { isImported: false },
    folder,
    outputs: { pak: "modded/shapes/game.vxpak", report: "modded/shapes/report.json" },
  });
  const cook = stage<JoinJob>({
    name: "cook",
    script: "tasks/stages/join.ts",
    inputs: {
      shapes: shapes.outputs.pak,
      report: shapes.outputs.report,
      records: patch.outputs.records,
    },
    folder,
    outputs: { pak: "game.vxpak", report: "report.json" },
  });
  const guest = stage<LinkJob>({
    name: "guest",
    script: "tasks/stages/link.ts",
    inputs: {
      guest: plain.guest,
      ...numbered(mods, "file"),
      ...numbered(mods, "description"),
    },
    options,
    folder,
    outputs: { script: "guest.js" },
  });
  return { stages: mods, patch, cook, guest };
}

function numbered<Output extends string>(mods: Stage<Output>[], output: Output) {
  return Object.fromEntries(
    mods.map(({ outputs }, at) => [`${output} ${at + 1}`, outputs[output]]),
  );
}
