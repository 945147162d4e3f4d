/** The worker that imports and cooks a dump. It asks the network for nothing. */

import { expose, transfer } from "comlink";
import { cook } from "../../cooker/mod.ts";
import { lookOf } from "../../games/mod.ts";
import { takeRom } from "../../importer/intake/mod.ts";
import { decodeRom } from "../../importer/mod.ts";

/** Where the maps begin and end, as shares of the whole time. */
const [MAPS_FROM, MAPS_TO] = [0.1, 0.85];

/** Throws `InputError` unless the file holds a dump of a release. */
function cookDump(file: Uint8Array, report: (text: string, share: number) => void) {
  const { version, rom } = takeRom(file);
  report("Reading the cartridge…", 0.02);
  const gen = decodeRom(rom, version);
  const { title } = gen.cartridge;
  report(`Building ${title}…`, MAPS_FROM);
  const { pak } = cook(gen, lookOf(version), (share) => {
    const text = share < 1 ? `Building ${title}…` : "Packing it all up…";
    report(text, MAPS_FROM + share * (MAPS_TO - MAPS_FROM));
  });
  return transfer(pak, [pak.buffer]);
}

export type CookDump = typeof cookDump;
expose(cookDump);
