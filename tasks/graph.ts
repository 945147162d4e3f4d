/**
 * The task graph, declared once.
 *
 * ```
 * rom ─► import (or demo) ─┬─► cook ─┬─► psp, vita
 *                    look ─┘  guest ─┤
 *         psp-runtime, vita-runtime ─┘
 * sim   sim-wasi   web   style   player   worklet   cook-worker   package-worker   service-worker
 * replay   red-blue   yellow
 * ```
 */
import { dirname, join, parse, resolve } from "node:path";
import { menuTitle } from "../packager/title.ts";
import { type Pack, packOf, releaseOf } from "../schema/releases.ts";
import {
  cargoFolder,
  distFolder,
  isPackage,
  prebuiltFolder,
  sharedFolder,
} from "./files/build-folders.ts";
import type { Cartridge } from "./cartridge.ts";
import type { ModSource } from "./mod-folder.ts";
import { moddedStages } from "./mod-stages.ts";
import { fromRoot } from "./root.ts";
import { type Artifact, type Stage, stage } from "./runner/stage.ts";
import type { BundleJob } from "./stages/bundle.ts";
import type { CargoJob, CargoOptions } from "./stages/cargo.ts";
import type { RuntimeJob } from "./stages/console-runtime.ts";
import type { CookJob } from "./stages/cook.ts";
import type { GivenPakJob } from "./stages/given-pak.ts";
import type { ImportJob } from "./stages/import.ts";
import type { LookJob } from "./stages/look.ts";
import type { PageBundleJob } from "./stages/page-bundle.ts";
import type { PspJob } from "./stages/psp.ts";
import type { VitaJob } from "./stages/vita.ts";
import { clang } from "./tools/clang.ts";
import { esbuild, esbuildWithLibraries } from "./tools/esbuild.ts";
import { programFile } from "./tools/platform.ts";
import { QUICKJS_WASM } from "./tools/quickjs.ts";
import { rust, rustWithSource, WASM_TARGET } from "./tools/rust.ts";

/** Where the shared stages' outputs are. A package comes with them. */
const compiledFolder = isPackage ? prebuiltFolder : sharedFolder;

/** The module that hands each game pack's story to the engine. */
const ENTRIES: Record<Pack, string> = {
  demo: "fixtures/demo/main.ts",
  "red-blue": "games/red-blue/main.ts",
  yellow: "games/yellow/main.ts",
};

/** Every stage for one cartridge, by name, with the cartridge and its output folder. */
export type Graph = ReturnType<typeof graphFor>;

/** What makes a game other than the plain one. Each has a usual folder of its own. */
export interface Variant {
  readonly mods?: readonly ModSource[];
  /** A pak to play in place of the one that would be cooked. */
  readonly pak?: string;
}

export function graphFor(cartridge: Cartridge, out?: string, { mods = [], pak }: Variant = {}) {
  const suffix = mods.length > 0 ? "-mods" : pak ? "-pak" : "";
  const folder = resolve(out ?? join(distFolder, cartridge.id + suffix));
  const plain = {
    gen: genStage(cartridge, folder).outputs.gen,
    look: lookStage(cartridge, folder).outputs.look,
    guest: guestStage(mods.length > 0 ? "plain-guest" : "guest", folder, packOf(cartridge.id))
      .outputs.script,
  };
  const modded = mods.length > 0 ? moddedStages(plain, mods, folder) : undefined;
  const gen: Stage<"gen"> = modded?.patch ?? plain.gen.stage;
  const look: Stage<"look"> = modded?.patch ?? plain.look.stage;
  const guest: Stage<"script"> = modded?.guest ?? plain.guest.stage;
  const cook = modded?.cook ??
    (pak ? givenPakStage(pak, folder) : cookStage({ gen: plain.gen, look: plain.look }, folder));
  const game = {
    guest: guest.outputs.script,
    pak: cook.outputs.pak,
    quickJs: QUICKJS_WASM,
  };
  const title = menuTitle(cartridge.id);
  const psp = stage<PspJob>({
    name: "psp",
    script: "tasks/stages/psp.ts",
    inputs: { runtime: sharedStages.pspRuntime.outputs.prx, ...game },
    options: { title },
    folder,
    outputs: { eboot: "psp/EBOOT.PBP", pak: "psp/game.vxpak" },
  });
  const vita = stage<VitaJob>({
    name: "vita",
    script: "tasks/stages/vita.ts",
    inputs: { runtime: sharedStages.vitaRuntime.outputs.self, ...game },
    options: { cartridge: cartridge.id, title },
    folder,
    outputs: { vpk: "voxelmon.vpk" },
  });
  const stages = { gen, look, cook, guest, psp, vita, ...sharedStages };
  return { cartridge, out: folder, stages, plain, mods: modded };
}

/** The builds that are the same for every cartridge. */
export const sharedStages = {
  sim: cargoStage("sim", programFile("sim"), { crate: "sim", file: programFile("voxelmon-sim") }),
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
  style: pageStage("style.css", "player/styles/mod.css"),
  player: pageStage("player.js", "player/main.ts"),
  worklet: pageStage("worklet.js", "player/sound/worklet.ts"),
  cookWorker: pageStage("cook-worker.js", "player/cartridges/cook-worker.ts"),
  packageWorker: pageStage("package-worker.js", "player/consoles/package-worker.ts"),
  serviceWorker: pageStage("service-worker.js", "player/offline/service-worker.ts"),
  replay: pageStage("replay.js", "player/screen/replay.ts"),
  "red-blue": guestStage("red-blue", compiledFolder, "red-blue"),
  yellow: guestStage("yellow", compiledFolder, "yellow"),
  pspRuntime: runtimeStage("psp", { prx: "psp-runtime.prx" }),
  vitaRuntime: runtimeStage("vita", { self: "vita-runtime.self", elf: "vita-runtime.elf" }),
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

function lookStage({ id }: Cartridge, folder: string): Stage<"look"> {
  const look = { name: "look", folder, outputs: { look: "look.json" } };
  return id === "demo" ? stage({ ...look, script: "tasks/stages/demo-look.ts" }) : stage<LookJob>({
    ...look,
    script: "tasks/stages/look.ts",
    options: { release: releaseOf(id) },
  });
}

function guestStage(name: string, folder: string, pack: Pack): Stage<"script"> {
  return bundleStage(name, folder, { entry: ENTRIES[pack], format: "iife" });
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
    options: { isImported: typeof inputs.gen !== "string" && !inputs.gen.stage.isScripted },
    folder,
    outputs: { pak: "game.vxpak", report: "report.json" },
  });
}

function givenPakStage(pak: string, folder: string): Stage<"pak" | "report"> {
  return stage<GivenPakJob>({
    name: "cook",
    script: "tasks/stages/given-pak.ts",
    inputs: { pak },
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

/** A module or a style sheet, with all that it uses → one file of the browser player. */
export function pageStage(file: string, entry: string, folder = compiledFolder): Stage<"file"> {
  const isStyle = entry.endsWith(".css");
  return stage<PageBundleJob>({
    name: parse(file).name,
    script: "tasks/stages/page-bundle.ts",
    // Only a module's imports can be followed.
    inputs: isStyle ? { sheets: fromRoot(dirname(entry)), libraries: fromRoot("deno.lock") } : {},
    compiles: isStyle ? [] : [entry],
    tools: [esbuildWithLibraries],
    options: { entry },
    folder,
    outputs: { file },
  });
}

/** A crate of `runtime-rs/` → one file in the shared folder. */
export function cargoStage(name: string, output: string, options: CargoOptions): Stage<"binary"> {
  const targetFolder = cargoFolder("runtime-rs");
  return stage<CargoJob>({
    name,
    script: "tasks/stages/cargo.ts",
    compiles: [`runtime-rs/${options.crate}/Cargo.toml`],
    tools: [rust],
    permissions: { read: [targetFolder] },
    options: { ...options, targetFolder },
    folder: compiledFolder,
    outputs: { binary: output },
  });
}

/** A console's crate → its runtime, which holds no game. */
function runtimeStage<Output extends string>(
  crate: string,
  outputs: Record<Output, string>,
): Stage<Output> {
  const targetFolder = cargoFolder(`runtime-rs/${crate}`);
  return stage<RuntimeJob<Output>>({
    name: `${crate}-runtime`,
    script: `tasks/stages/${crate}-runtime.ts`,
    compiles: [`runtime-rs/${crate}/Cargo.toml`],
    tools: [rustWithSource, clang],
    permissions: { read: [targetFolder] },
    options: { crate, targetFolder },
    folder: compiledFolder,
    outputs,
  });
}
