/** The wild creatures of grass, water and rods (`LoadWildData`, `ReadSuperRodData`). */

import type { Creature, Encounters } from "../../schema/gen/encounters.ts";
import { nameOf } from "../manifest/names.ts";
import type { Cursor, Rom } from "../rom.ts";
import { realMaps } from "../world/maps.ts";

const SLOT_COUNT = 10;

export function readCreature(from: Cursor): Creature {
  const [level, species] = from.bytes(2);
  return { species: nameOf("species", species), level };
}

const readCreatures = (from: Cursor, count: number) => from.times(count, () => readCreature(from));

export function readHabitat(from: Cursor) {
  const rate = from.byte();
  return rate === 0 ? null : { rate, slots: readCreatures(from, SLOT_COUNT) };
}

/** The table holds each slot's highest roll. */
function slotChances(rom: Rom): number[] {
  const table = rom.at("WildMonEncounterSlotChances");
  const highest = table.times(SLOT_COUNT, () => table.bytes(2)[0]);
  return highest.map((roll, slot) => roll - (highest[slot - 1] ?? -1));
}

/** What the Super Rod catches, by map. Yellow has four for each, with the species first. */
function shoals(rom: Rom): Map<number, Creature[]> {
  const isYellow = rom.game === "yellow";
  const table = rom.at(isYellow ? "SuperRodFishingSlots" : "SuperRodData");
  const slot = () => ({ species: nameOf("species", table.byte()), level: table.byte() });
  const counted = (from: Cursor) => readCreatures(from, from.byte());
  return new Map(
    table.until(
      0xff,
      () => [table.byte(), isYellow ? table.times(4, slot) : counted(table.pointer())],
    ),
  );
}

/** `GenerateRandomFishingEncounter` rolls, and then compares with where each slot ends. */
function superRodChances(rom: Rom): Pick<Encounters, "superRodChances"> {
  if (!rom.labels.has("GenerateRandomFishingEncounter")) return {};
  const code = rom.at("GenerateRandomFishingEncounter").skip(4);
  const ends = [...code.times(3, () => code.bytes(6)[0]), 256];
  return { superRodChances: ends.map((end, slot) => end - (ends[slot - 1] ?? 0)) };
}

export function importEncounters(rom: Rom): Encounters {
  const superRods = shoals(rom);
  const maps = realMaps(rom).map(([id, map]) => {
    const wild = rom.at("WildDataPointers").skip(id * 2).pointer();
    const superRod = superRods.get(id) ?? [];
    return { map, grass: readHabitat(wild), water: readHabitat(wild), superRod };
  });
  // The old rod's catch is the operand of its third instruction, `ld bc`.
  const [species, level] = rom.at("ItemUseOldRod").skip(7).bytes(2);
  return {
    slotChances: slotChances(rom),
    oldRod: [{ species: nameOf("species", species), level }],
    goodRod: readCreatures(rom.at("GoodRodMons"), 2),
    ...superRodChances(rom),
    maps: maps.filter(({ grass, water, superRod }) => grass || water || superRod.length > 0),
  };
}
