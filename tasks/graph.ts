/**
 * The task graph, declared once.
 *
 * ```
 * rom ─► import (or demo) ─┬─► cook ─┬─► psp
 *                    look ─┘  guest ─┤
 *                       psp-runtime ─┘
 * sim   sim-wasi   web   player   worklet
 * ```
 */
import { resolve } from "node:path";
import { fileURLToPath } from "node:url";
import type { Cartridge } from "./cartridge.ts";
import { fromRoot, sharedFolder } from "./root.ts";
import { type Artifact, type Stage, stage } from "./runner/stage.ts";
import type { BundleJob } from "./stages/bundle.ts";
import type { CargoJob, CargoOptions } from "./stages/cargo.ts";
import type { CookJob } from "./stages/cook.ts";
import type { ImportJob } from "./stages/import.ts";
import type { PspJob } from "./stages/psp.ts";
import { clang } from "./tools/clang.ts";
import { esbuild } from "./tools/esbuild.ts";
import { rust, rustWithSource, WASM_TARGET } from "./tools/rust.ts";

/** Every stage for one cartridge, by name, with the cartridge and its output folder. */
export type Graph = ReturnType<typeof graphFor>;

export function graphFor(cartridge: Cartridge, out: string = fromRoot("dist", cartridge.id)) {
  const folder = resolve(out);
  const gen = genStage(cartridge, folder);
  const look = stage({
    name: "look",
    script: `tasks/stages/${cartridge.id === "demo" ? "demo-look" : "kanto-look"}.ts`,
    folder,
    outputs: { look: "look.json" },
  });
  const cook = cookStage({ gen: gen.outputs.gen, look: look.outputs.look }, folder);
  const guest = bundleStage("guest", folder, {
    entry: cartridge.id === "demo" ? "fixtures/demo/main.ts" : "guest/main.ts",
    format: "iife",
  });
  const psp = stage<PspJob>({
    name: "psp",
    script: "tasks/stages/psp.ts",
    inputs: {
      runtime: sharedStages.pspRuntime.outputs.prx,
      guest: guest.outputs.script,
      pak: cook.outputs.pak,
      quickJs: fileURLToPath(import.meta.resolve("quickjs-wasi/quickjs.wasm")),
    },
    options: { title: `Voxelmon (${cartridge.id})` },
    folder,
    outputs: { eboot: "psp/EBOOT.PBP", pak: "psp/game.vxpak" },
  });
  return { cartridge, out: folder, stages: { gen, look, cook, guest, psp, ...sharedStages } };
}

/** The builds that are the same for every cartridge. */
export const sharedStages = {
  sim: cargoStage("sim", "sim", { crate: "sim", file: "voxelmon-sim" }),
  simWasi: cargoStage("sim-wasi", "sim.wasm", {
    crate: "sim",
    file: "voxelmon-sim.wasm",
    target: WASM_TARGET,
  }),
  web: cargoStage("web", "web.wasm", {
    crate: "web",
    file: "voxelmon_web.wasm",
    target: WASM_TARGET,
  }),
  player: bundleStage("player", sharedFolder, { entry: "player/main.ts", format: "esm" }),
  worklet: bundleStage("worklet", sharedFolder, {
    entry: "player/sound/worklet.ts",
    format: "esm",
  }),
  pspRuntime: stage({
    name: "psp-runtime",
    script: "tasks/stages/psp-runtime.ts",
    compiles: ["runtime-rs/psp/Cargo.toml"],
    tools: [rustWithSource, clang],
    permissions: { read: [fromRoot("runtime-rs", "psp", "target")] },
    folder: sharedFolder,
    outputs: { prx: "psp-runtime.prx" },
  }),
};

function genStage(cartridge: Cartridge, folder: string): Stage<"gen"> {
  const outputs = { gen: "gen" };
  if (cartridge.id === "demo") {
    return stage({ name: "demo", script: "tasks/stages/demo.ts", folder, outputs });
  }
  const inputs = { rom: cartridge.path };
  return stage<ImportJob>({
    name: "import",
    script: "tasks/stages/import.ts",
    inputs,
    folder,
    outputs,
  });
}

/** Gen JSON and a look → a pak. Give it another look, and a folder of its own, to recolour. */
export function cookStage(
  inputs: Record<"gen" | "look", Artifact | string>,
  folder: string,
): Stage<"pak" | "report"> {
  return stage<CookJob>({
    name: "cook",
    script: "tasks/stages/cook.ts",
    inputs,
    folder,
    outputs: { pak: "game.vxpak", report: "report.json" },
  });
}

/** A module and all it imports → the one script `<name>.js`. */
export function bundleStage(
  name: string,
  folder: string,
  options: BundleJob["options"],
): Stage<"script"> {
  return stage<BundleJob>({
    name,
    script: "tasks/stages/bundle.ts",
    compiles: [options.entry],
    tools: [esbuild],
    options,
    folder,
    outputs: { script: `${name}.js` },
  });
}

/** A crate of `runtime-rs/` → one file in the shared folder. */
export function cargoStage(name: string, output: string, options: CargoOptions): Stage<"binary"> {
  return stage<CargoJob>({
    name,
    script: "tasks/stages/cargo.ts",
    compiles: [`runtime-rs/${options.crate}/Cargo.toml`],
    tools: [rust],
    permissions: { read: [fromRoot("runtime-rs", "target")] },
    options,
    folder: sharedFolder,
    outputs: { binary: output },
  });
}
