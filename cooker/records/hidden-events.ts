/** What the player can find by looking: hidden events, and whatever bites. */

import type { Creature } from "../../schema/gen/encounters.ts";
import type { GameRecord } from "../../schema/record-section.ts";
import { FishingRecord } from "../../schema/records/fishing.ts";
import { HiddenRecord } from "../../schema/records/hidden.ts";
import { TABLES } from "../../schema/records/tables.ts";
import { battleDataNames } from "./battle-data.ts";
import { type Directory, find, type RecordSource } from "./directory.ts";

export function cookHiddenEvents(gen: RecordSource, directory: Directory): GameRecord[] {
  // The cartridge hides an item on a map that it does not have.
  const placed = (gen.hiddenEvents ?? []).filter(({ map }) => !map.startsWith("UNUSED_MAP_"));
  return Array.from(Map.groupBy(placed, ({ map }) => map), ([map, events]) => ({
    table: TABLES.hidden,
    id: directory.map(map, "a hidden event").id,
    bytes: HiddenRecord.encode({
      events: events.map(({ item, coins, ...event }) => ({
        ...event,
        item: item ? directory.itemId(item.name, `a hidden item of ${map}`) : 0,
        coins: coins?.count ?? 0,
        flag: (item ?? coins)?.flag ?? 0,
      })),
      routines: events.map(({ routine }) => routine).join(" "),
    }),
  }));
}

export function cookFishing(gen: RecordSource, directory: Directory): GameRecord[] {
  const { oldRod = [], goodRod = [], superRodChances = [], maps = [] } = gen.encounters ?? {};
  const ids = battleDataNames(gen).species;
  const specimens = (creatures: Creature[]) =>
    creatures.map(({ species, level }) => ({
      species: find(ids, "species", species, "a rod"),
      level,
    }));
  return gen.maps
    .filter(({ name, tileset }) => directory.tileset(tileset, name).water.length > 0)
    .map(({ id, name }) => ({
      table: TABLES.fishing,
      id,
      bytes: FishingRecord.encode({
        oldRod: specimens(oldRod),
        goodRod: specimens(goodRod),
        superRod: specimens(maps.find(({ map }) => map === name)?.superRod ?? []),
        superRodChances: Uint8Array.from(superRodChances),
      }),
    }));
}
