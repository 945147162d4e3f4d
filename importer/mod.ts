/** ROM bytes in, gen JSON out. Pure, so it runs in a sandbox and in a browser worker alike. */

import type { Gen } from "../schema/gen/mod.ts";
import { type DumpId, releaseOf } from "../schema/releases.ts";
import { importAnimations } from "./battle/animations.ts";
import { importEncounters } from "./battle/encounters.ts";
import { importItems } from "./battle/items.ts";
import { importMatchups, importMoves, importTypes } from "./battle/moves.ts";
import { importSpecies } from "./battle/species.ts";
import { importLeaderMoves, importTrainers } from "./battle/trainers.ts";
import { importCartridge } from "./cartridge.ts";
import { importFont } from "./graphics/font.ts";
import { importPictures } from "./graphics/pictures.ts";
import { importSheets } from "./graphics/sheets.ts";
import { importSprites } from "./graphics/sprites.ts";
import { takeRom } from "./intake/mod.ts";
import type { ManifestChanges } from "./manifest/changes.ts";
import { labelsWith } from "./manifest/game-labels.ts";
import { changesOf } from "./manifest/mod.ts";
import { type NameKind, Names } from "./manifest/names.ts";
import { importCredits } from "./menus/credits.ts";
import { importMenus } from "./menus/mod.ts";
import { importWords } from "./menus/words.ts";
import { Rom } from "./rom.ts";
import { importSounds } from "./sound/mod.ts";
import { importTexts } from "./text/texts.ts";
import { importAmusements } from "./world/amusements.ts";
import { importHiddenEvents } from "./world/hidden-events.ts";
import { importMaps, strayToggles } from "./world/maps.ts";
import { importRoles } from "./world/roles.ts";
import { importTilesets } from "./world/tilesets.ts";
import { importTrades } from "./world/trades.ts";
import { importPartner } from "./partner/mod.ts";

export type { ManifestChanges };

/** Imports a dump of a release, bare or zipped. Throws `InputError` on anything else. */
export function importRom(bytes: Uint8Array): Gen {
  const { version, rom } = takeRom(bytes);
  return decodeRom(rom, version, changesOf(releaseOf(version)));
}

const numbersOf = (rom: Rom, kind: NameKind) =>
  Object.fromEntries(rom.names.all(kind).map(([id, name]) => [name, id]));

/** Trusts that `image` is that version's. Only checks that plant a fault should skip the hash. */
export function decodeRom(
  image: Uint8Array,
  version: DumpId,
  changes: ManifestChanges | undefined,
): Gen {
  const release = releaseOf(version);
  const rom = new Rom(image, labelsWith(release, changes), release, new Names(changes?.names));
  const cartridge = importCartridge(rom, version);
  const maps = importMaps(rom);
  const species = importSpecies(rom, cartridge.patches);
  const trainers = importTrainers(rom);
  const sounds = importSounds(rom);
  const { partner, sheets: portraits } = importPartner(rom, sounds);
  return {
    cartridge: { ...cartridge, ...strayToggles(rom, maps) },
    tilesets: importTilesets(rom),
    maps,
    sprites: importSprites(rom),
    font: importFont(rom),
    texts: importTexts(rom),
    words: importWords(rom),
    flags: { events: numbersOf(rom, "events"), toggles: numbersOf(rom, "toggles") },
    hiddenEvents: importHiddenEvents(rom),
    species,
    moves: importMoves(rom),
    animations: importAnimations(rom, sounds),
    types: importTypes(rom),
    matchups: importMatchups(rom),
    items: importItems(rom),
    trainers,
    leaderMoves: importLeaderMoves(rom),
    encounters: importEncounters(rom),
    roles: importRoles(rom),
    trades: importTrades(rom),
    amusements: importAmusements(rom),
    sheets: { ...importSheets(rom), ...portraits },
    partner,
    sounds,
    menus: importMenus(rom, maps),
    credits: importCredits(rom),
    pictures: importPictures(rom, [
      ...species.flatMap(({ front, back }) => [front, back]),
      ...trainers.map(({ picture }) => picture),
      ...trainers.flatMap(({ parties }) => parties.flatMap(({ picture }) => picture ?? [])),
    ]),
  };
}
