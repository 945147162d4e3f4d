/** The 151 species, in the Pokédex's order. */

import { decodeCharacters, STRING_END } from "../../schema/charmap.ts";
import type { Evolution, Species } from "../../schema/gen/species.ts";
import type { Patch } from "../../schema/patches.ts";
import { nameOf } from "../manifest/names.ts";
import { bitAt, nybbleAt } from "../packed.ts";
import type { Cursor, Rom } from "../rom.ts";
import { readString, readText } from "../text/decode.ts";
import { machineMoves } from "./moves.ts";

const SPECIES_COUNT = 151;
const BASE_STATS_BYTES = 28;
const NAME_BYTES = 10;
/** After the genus: a byte of height, a word of weight, a far text and its end. Feet take one more. */
const METRIC_ENTRY_BYTES = 8;

/** Where the patch `scaledExperience` keeps a word for each species number. */
const SCALED_EXPERIENCE = { bank: 0x15, address: 0x6e44 };

/** `UncompressMonSprite`: the last species number whose pictures are in each bank, from bank 9. */
const LAST_IN_PICTURE_BANK = [0x1e, 0x49, 0x73, 0x98, 0xff];

/** Reads a name that is padded to `bytes`. */
export function readPaddedName(rom: Rom, from: Cursor, bytes: number): string {
  const codes = [...from.bytes(bytes), STRING_END];
  return decodeCharacters(codes.slice(0, codes.indexOf(STRING_END)), rom.language);
}

function readEvolution(from: Cursor): Evolution {
  const method = from.byte();
  const item = method === 2 ? nameOf("items", from.byte()) : undefined;
  const [level, into] = [from.byte(), nameOf("species", from.byte())];
  if (item) return { by: "item", item, into };
  return method === 1 ? { by: "level", level, into } : { by: "trade", into };
}

function readGrowth(rom: Rom, id: number): Species["growth"] {
  const [cubic, square, linear, constant] = rom.at("GrowthRateTable").skip(id * 4).bytes(4);
  return {
    name: nameOf("growthRates", id),
    cubic: [cubic >> 4, cubic & 15],
    square: square & 0x80 ? -(square & 0x7f) : square,
    linear,
    constant,
  };
}

function readDexEntry(rom: Rom, from: Cursor): Species["dex"] {
  const genus = readString(rom, from);
  const isMetric = rom.labels.after(from).address - from.address === METRIC_ENTRY_BYTES;
  const size = isMetric
    ? { decimetres: from.byte(), hectograms: from.word() }
    : { feet: from.byte(), inches: from.byte(), tenthPounds: from.word() };
  return { genus, ...size, entry: readText(rom, from) };
}

function importOne(rom: Rom, id: number, dexNumber: number): Species {
  const name = nameOf("species", id);
  // Mew was added to Red and Blue last, with its stats and pictures in a bank apart.
  const isApart = name === "MEW" && rom.labels.has("MewBaseStats");
  const stats = isApart
    ? rom.at("MewBaseStats")
    : rom.at("BaseStats").skip((dexNumber - 1) * BASE_STATS_BYTES);
  const pictureBank = isApart
    ? stats.bank
    : 9 + LAST_IN_PICTURE_BANK.findIndex((last) => id <= last);
  const [, hp, attack, defense, speed, special] = stats.bytes(6);
  const [type1, type2, catchRate, baseExperience, _pictureSize] = stats.bytes(5);
  const [front, back] = stats.times(2, () => rom.labelAt(stats.pointer(pictureBank)));
  const [firstMoves, growth, machines] = [stats.bytes(4), stats.byte(), stats.bytes(7)];
  const growing = rom.at("EvosMovesPointerTable").skip((id - 1) * 2).pointer();
  const evolutions = growing.until(0, () => readEvolution(growing));
  const icons = rom.at("MonPartyData").bytes(Math.ceil(SPECIES_COUNT / 2));
  return {
    id,
    name,
    displayName: readPaddedName(
      rom,
      rom.at("MonsterNames").skip((id - 1) * NAME_BYTES),
      NAME_BYTES,
    ),
    dexNumber,
    baseStats: { hp, attack, defense, speed, special },
    types: [nameOf("types", type1), nameOf("types", type2)],
    catchRate,
    baseExperience,
    growth: readGrowth(rom, growth),
    firstMoves: firstMoves.filter(Boolean).map((move) => nameOf("moves", move)),
    learnset: growing.until(0, () => ({
      level: growing.byte(),
      move: nameOf("moves", growing.byte()),
    })),
    // `CanLearnTM` goes by the first machine that teaches a move.
    machineMoves: machineMoves(rom).filter((move, machine, all) =>
      all.indexOf(move) === machine && bitAt(machines, machine)
    ),
    evolutions,
    dex: readDexEntry(rom, rom.at("PokedexEntryPointers").skip((id - 1) * 2).pointer()),
    palette: rom.names.of("palettes", rom.at("MonsterPalettes").skip(dexNumber).byte()),
    icon: rom.names.of("icons", nybbleAt(icons, dexNumber - 1)),
    front,
    back,
  };
}

export function importSpecies(rom: Rom, patches: readonly Patch[] = []): Species[] {
  const dexOrder = rom.at("PokedexOrder").bytes(rom.extent("PokedexOrder"));
  return Array.from({ length: SPECIES_COUNT }, (_, i) => {
    const species = importOne(rom, dexOrder.indexOf(i + 1) + 1, i + 1);
    if (!patches.includes("scaledExperience")) return species;
    return { ...species, scaledExperience: rom.at(SCALED_EXPERIENCE).skip(species.id * 2).word() };
  });
}
