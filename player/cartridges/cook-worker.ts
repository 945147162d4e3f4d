/** The worker that imports and cooks a dump, and applies mods. It asks the network for nothing. */

import { expose, transfer } from "comlink";
import { cookContents, cookScenery, joinParts } from "../../cooker/mod.ts";
import { lookOf } from "../../games/mod.ts";
import { takeRom } from "../../importer/intake/mod.ts";
import { decodeRom, type ManifestChanges } from "../../importer/mod.ts";
import type { Game } from "../../modding/mod.ts";
import { releaseOf } from "../../schema/releases.ts";
import type { Section } from "../../schema/pak-file.ts";
import { cookWithMods, examineMod, type GivenMod } from "../mods/cook.ts";
import { t } from "../words/mod.ts";

/** Where the maps begin and end, as shares of the whole time. */
const [MAPS_FROM, MAPS_TO] = [0.1, 0.85];

/** The page paints again for each report, on a core that the cook could use. */
const LEAST_PROGRESS = 0.05;

type Report = (text: string, share: number) => void;

/** A dump, and its release's own part of the manifest if it has one. */
export interface Source {
  readonly file: Uint8Array;
  readonly changes?: ManifestChanges;
}

/** Throws `InputError` unless the file holds a dump of a release. */
function gameIn({ file, changes }: Source, report: Report): Game {
  const { version, rom } = takeRom(file);
  report(t("Reading the cartridge…"), 0.02);
  return { gen: decodeRom(rom, version, changes), look: lookOf(releaseOf(version)) };
}

function reportMaps(title: string, report: Report): (share: number) => void {
  report(t("Building {0}…", title), MAPS_FROM);
  let told = 0;
  return (share) => {
    if (share < Math.min(1, told + LEAST_PROGRESS)) return;
    told = share;
    const text = share < 1 ? t("Building {0}…", title) : t("Packing it all up…");
    report(text, MAPS_FROM + share * (MAPS_TO - MAPS_FROM));
  };
}

const worker = {
  examineMod,

  /** `elsewhere` passes its text to the `cookContents` of a second worker. */
  async cookDump(dump: Source, report: Report, elsewhere: (game: string) => Promise<Section[]>) {
    const { gen, look } = gameIn(dump, report);
    const contents = elsewhere(JSON.stringify({ gen, look: { pictures: look.pictures } }));
    const scenery = cookScenery(gen, look, reportMaps(gen.cartridge.title, report));
    const { pak } = joinParts(scenery, await contents);
    return transfer(pak, [pak.buffer]);
  },

  /** Text crosses between threads far faster than many small objects. */
  cookContents(game: string): Section[] {
    const { gen, look }: Game = JSON.parse(game);
    return cookContents(gen, look);
  },

  /** `source` is a dump, or the text of a site's `sourceFile`, and `pak` what it cooks to. */
  async cookMods(
    source: Source | string,
    pak: Uint8Array,
    mods: readonly GivenMod[],
    quickJs: Uint8Array<ArrayBuffer>,
    report: Report,
  ) {
    const game: Game = typeof source === "string" ? JSON.parse(source) : gameIn(source, report);
    const onProgress = reportMaps(t("{0} with its mods", game.gen.cartridge.title), report);
    const cooked = await cookWithMods({ ...game, pak }, mods, quickJs, onProgress);
    return transfer(cooked, [cooked.pak.buffer]);
  },
};

export type CookWorker = typeof worker;
expose(worker);
