/** The files that make up the browser player, for `play` and for `site`. */

import { basename, join } from "node:path";
import { deflateSync } from "node:zlib";
import { changesOf } from "../../../importer/manifest/mod.ts";
import {
  type Catalogue,
  CATALOGUE_FILE,
  CORE_FILE,
  DEFLATED,
  guestFile,
  type Label,
  LIVE_GUEST_FILE,
  manifestFile,
  modFile,
  pakFile,
  QUICKJS_FILE,
  runtimeFile,
  sourceFile,
} from "../../../player/catalogue.ts";
import { type Description, labelOfMod } from "../../../modding/mod.ts";
import { type ConsoleId, CONSOLES } from "../../../player/consoles/table.ts";
import { packOf, RELEASE_IDS } from "../../../schema/releases.ts";
import { distFolder } from "../../files/build-folders.ts";
import { DEMO } from "../../cartridge.ts";
import { type Graph, graphFor, sharedStages } from "../../graph.ts";
import { QUICKJS_WASM } from "../../tools/quickjs.ts";
import { readJson } from "../../files/json-file.ts";
import { readImportedGen } from "../../files/gen-folder.ts";
import { findMod, SHIPPED_MODS } from "../../mod-folder.ts";
import { modStage } from "../../mod-stages.ts";
import { fromRoot } from "../../root.ts";
import { build } from "../../runner/build.ts";
import { digest, digestPath } from "../../runner/digest.ts";
import type { Reporter } from "../../runner/progress.ts";
import type { Artifact, Stage } from "../../runner/stage.ts";
import { licences, LICENCES_FILE } from "./licences.ts";

/** What makes each file's bytes, by its name. */
export type Site = ReadonlyMap<string, () => Promise<Uint8Array<ArrayBuffer>>>;

/** The ROM-free part of each console's game, which its own command packages too. */
export const RUNTIMES: Record<ConsoleId, Artifact> = {
  psp: sharedStages.pspRuntime.outputs.prx,
  vita: sharedStages.vitaRuntime.outputs.self,
};

export interface SiteOptions {
  /** A cartridge to serve cooked, beside the demo. Its pak must never reach a static site. */
  readonly live?: Graph;
  readonly saves?: Catalogue["saves"];
  /** Whose runtimes to offer. Each is built when its file is asked for. */
  readonly consoles: readonly ConsoleId[];
  /** Nothing has changed since the last build but the mods or the pak that `live` was given. */
  readonly isLiveOnly?: boolean;
  readonly reporter?: Reporter;
}

const { web, style, player, worklet, cookWorker, packageWorker } = sharedStages;
const PAGE = [style, player, worklet, cookWorker, packageWorker].map(({ outputs }) => outputs.file);
/** The files of `player/` that are served as they are. */
export const PLAIN = ["index.html", "manifest.json", "styles/icon.svg", "styles/icon.png"];

export const textFile = (text: string) => () => Promise.resolve(new TextEncoder().encode(text));

/** Builds the player and the demo, and lists the files. */
export async function buildSite(options: SiteOptions): Promise<Site> {
  const { live, saves, consoles, isLiveOnly, reporter } = options;
  const demo = live?.cartridge.id === "demo" ? live : graphFor(DEMO);
  const graphs = [...new Set([demo, live ?? demo])];
  const shipped = SHIPPED_MODS.map((name) => modStage(findMod(name), join(distFolder, "shipped")));
  const built: [string, Artifact][] = [
    ...PAGE.map((file): [string, Artifact] => [basename(file.path), file]),
    [CORE_FILE, web.outputs.binary],
    [guestFile("demo"), demo.plain.guest],
    ...shipped.map((
      { outputs },
      at,
    ): [string, Artifact] => [modFile(SHIPPED_MODS[at]), outputs.file]),
    ...live?.mods
      ? [[LIVE_GUEST_FILE, live.stages.guest.outputs.script] as [string, Artifact]]
      : [],
    ...new Map(RELEASE_IDS.map((id) => [guestFile(id), sharedStages[packOf(id)].outputs.script])),
    ...graphs.map((
      { cartridge, stages },
    ): [string, Artifact] => [pakFile(cartridge.id), stages.cook.outputs.pak]),
  ];
  const sources = graphs.flatMap(({ plain }) => [plain.gen, plain.look]);
  const all = [...built.map(([, file]) => file), ...sources].map(({ stage }) => stage);
  await build(live && isLiveOnly ? [live.stages.cook, live.stages.guest] : all, reporter);

  const manifests = RELEASE_IDS.filter(changesOf).map((
    id,
  ) => [manifestFile(id), JSON.stringify(changesOf(id))]);
  const catalogue: Catalogue = {
    cartridges: await Promise.all(graphs.map(labelOf)),
    recipe: await digest(`${await digestPath(cookWorker.outputs.file.path)}${manifests}`),
    consoles: Object.entries(CONSOLES).map(([id, { name }]) => {
      return { id, name, hasRuntime: consoles.includes(id as ConsoleId) };
    }),
    mods: await labelsOf(shipped),
    liveMods: live?.mods && (await labelsOf(live.mods.stages)).map(({ name }) => name),
    live: live?.cartridge.id,
    saves: saves && { folder: saves.folder, key: saves.key },
  };
  const paths = [
    ...built.map(([name, { path }]) => [name, path]),
    ...PLAIN.map((path) => [basename(path), fromRoot("player", path)]),
    [QUICKJS_FILE, QUICKJS_WASM],
  ];
  // Over loopback, packing takes longer than sending.
  const stored = (name: string, bytes: Uint8Array<ArrayBuffer>) =>
    name.endsWith(DEFLATED) ? new Uint8Array(deflateSync(bytes, live && { level: 0 })) : bytes;
  const read = async (name: string, path: string) => stored(name, await Deno.readFile(path));
  const site = new Map(paths.map(([name, path]) => [name, () => read(name, path)]));
  for (const { cartridge: { id }, plain } of graphs) {
    site.set(sourceFile(id), async () => {
      const game = {
        gen: await readImportedGen(plain.gen.path),
        look: await readJson(plain.look.path),
      };
      return stored(sourceFile(id), new TextEncoder().encode(JSON.stringify(game)));
    });
  }
  for (const [name, text] of manifests) {
    site.set(name, async () => stored(name, await textFile(text)()));
  }
  for (const id of consoles) {
    site.set(runtimeFile(id), async () => {
      await build([RUNTIMES[id].stage], reporter);
      return read(runtimeFile(id), RUNTIMES[id].path);
    });
  }
  return site
    .set(CATALOGUE_FILE, textFile(JSON.stringify(catalogue)))
    .set(LICENCES_FILE, async () => new TextEncoder().encode(await licences()));
}

async function labelOf({ stages }: Graph): Promise<Label> {
  const { id, title } = await readJson(
    join(stages.gen.outputs.gen.path, "cartridge.json"),
  ) as Label;
  return { id, title };
}

function labelsOf(mods: readonly Stage<"description">[]): Promise<Catalogue["mods"]> {
  return Promise.all(mods.map(async ({ outputs }) => {
    return labelOfMod((await readJson(outputs.description.path) as Description).declaration);
  }));
}
