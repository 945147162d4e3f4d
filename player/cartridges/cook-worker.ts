/** The worker that imports and cooks a dump, and applies mods. It asks the network for nothing. */

import { expose, transfer } from "comlink";
import { cook } from "../../cooker/mod.ts";
import { lookOf } from "../../games/mod.ts";
import { takeRom } from "../../importer/intake/mod.ts";
import { decodeRom } from "../../importer/mod.ts";
import type { Game } from "../../modding/mod.ts";
import { cookWithMods, examineMod, type GivenMod } from "../mods/cook.ts";

/** Where the maps begin and end, as shares of the whole time. */
const [MAPS_FROM, MAPS_TO] = [0.1, 0.85];

type Report = (text: string, share: number) => void;

/** Throws `InputError` unless the file holds a dump of a release. */
function gameIn(file: Uint8Array, report: Report): Game {
  const { version, rom } = takeRom(file);
  report("Reading the cartridge…", 0.02);
  return { gen: decodeRom(rom, version), look: lookOf(version) };
}

function reportMaps(title: string, report: Report): (share: number) => void {
  report(`Building ${title}…`, MAPS_FROM);
  return (share) => {
    const text = share < 1 ? `Building ${title}…` : "Packing it all up…";
    report(text, MAPS_FROM + share * (MAPS_TO - MAPS_FROM));
  };
}

const worker = {
  examineMod,

  cookDump(file: Uint8Array, report: Report) {
    const { gen, look } = gameIn(file, report);
    const { pak } = cook(gen, look, reportMaps(gen.cartridge.title, report));
    return transfer(pak, [pak.buffer]);
  },

  /** `source` is a dump, or the text of a site's `sourceFile`, and `pak` what it cooks to. */
  async cookMods(
    source: Uint8Array | string,
    pak: Uint8Array,
    mods: readonly GivenMod[],
    quickJs: Uint8Array<ArrayBuffer>,
    report: Report,
  ) {
    const game: Game = typeof source === "string" ? JSON.parse(source) : gameIn(source, report);
    const onProgress = reportMaps(`${game.gen.cartridge.title} with its mods`, report);
    const cooked = await cookWithMods({ ...game, pak }, mods, quickJs, onProgress);
    return transfer(cooked, [cooked.pak.buffer]);
  },
};

export type CookWorker = typeof worker;
expose(worker);
