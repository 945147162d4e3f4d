/** What the cartridge's RAM holds on each map, so that our saves continue on the cartridge. */

import type { GameMap, Person } from "../../schema/gen/map.ts";
import type { GameRecord } from "../../schema/record-section.ts";
import { MapStateRecord } from "../../schema/records/map-state.ts";
import { LAST_MAP } from "../../schema/records/map.ts";
import { TABLES } from "../../schema/records/tables.ts";
import { AT, MAP_ROOM, NO_ROM } from "../../schema/save/layout.ts";
import { battleDataNames } from "./battle-data.ts";
import { type Directory, find, type RecordSource, unsound } from "./directory.ts";

type Run = readonly [at: number, bytes: readonly number[]];
type Ids = ReturnType<typeof battleDataNames>;

const SIDES = ["north", "south", "west", "east"] as const;
const CONNECTION_BYTES = 11;
const NO_CONNECTION = 0xff;
/** `OPP_ID_OFFSET`, which tells a trainer's class from a species. */
const FIRST_TRAINER = 200;

/** A person's second movement byte. */
const RANGE_BYTES: Record<Person["range"], number> = {
  any: 0x00,
  upDown: 0x01,
  leftRight: 0x02,
  boulder: 0x10,
  down: 0xd0,
  up: 0xd1,
  left: 0xd2,
  right: 0xd3,
  none: 0xff,
};

export function cookMapStates(gen: RecordSource, directory: Directory): GameRecord[] {
  const ids = battleDataNames(gen);
  return gen.maps.map((map) => {
    const runs = !map.raw ? [romlessHeader(map, directory)] : [
      ...romRuns(map, map.raw, directory),
      ...objectRuns(map, ids, directory),
      ...wildRuns(map, gen, ids),
    ];
    const bytes = MapStateRecord.encode({
      id: map.id,
      runs: runs.map(([at, { length }]) => ({ at, length })),
      bytes: Uint8Array.from(runs.flatMap(([, bytes]) => bytes)),
    });
    return { table: TABLES.mapStates, id: map.id, bytes };
  });
}

/** No cartridge will continue on such a map, so its size is all that is worth saving. */
function romlessHeader(map: GameMap, directory: Directory): Run {
  const { id } = directory.tileset(map.tileset, map.name);
  return [AT.wCurMapHeader, [id, map.heightBlocks, map.widthBlocks, NO_ROM, NO_ROM]];
}

function romRuns(map: GameMap, raw: NonNullable<GameMap["raw"]>, directory: Directory): Run[] {
  const tileset = directory.tileset(map.tileset, map.name).raw;
  if (!tileset) throw unsound(`${map.name} has a raw header, but its tileset has none`);
  const connections = SIDES.map((side, slot): Run => {
    const header = raw.connections[map.connections.findIndex((one) => one.side === side)];
    return [AT.wNorthConnectionHeader + slot * CONNECTION_BYTES, header ?? [NO_CONNECTION]];
  });
  return [
    [AT.wCurMapHeader, raw.header],
    ...connections,
    [AT.wObjectDataPointerTemp, [raw.objectsPointer & 0xff, raw.objectsPointer >> 8]],
    [AT.wCurrentMapHeight2, [map.heightBlocks * 2, map.widthBlocks * 2]],
    [AT.wTilesetBank, tileset.slice(0, -1)],
    [AT.sTileAnimations, tileset.slice(-1)],
    [AT.wMapMusicSoundID, map.music ? [map.music.id, map.music.bank] : []],
  ];
}

function objectRuns(map: GameMap, ids: Ids, directory: Directory): Run[] {
  const { warps, signs, people } = map;
  for (const kind of ["warps", "signs", "people"] as const) {
    if (map[kind].length <= MAP_ROOM[kind]) continue;
    throw unsound(`${map.name} has more ${kind} than the ${MAP_ROOM[kind]} that a save holds`);
  }
  const warpBytes = warps.flatMap(({ cellX, cellY, warp, map: target }) => {
    return [cellY, cellX, warp, warpTarget(target, map, directory)];
  });
  return [
    [AT.wMapBackgroundTile, [map.borderBlock]],
    [AT.wNumberOfWarps, [warps.length, ...warpBytes]],
    [AT.wNumSigns, [signs.length, ...signs.flatMap(({ cellX, cellY }) => [cellY, cellX])]],
    [AT.wSignTextIDs, signs.map(({ textId }) => textId)],
    [AT.wNumSprites, [people.length]],
    [AT.wMapSpriteData, people.flatMap(({ range, textId }) => [RANGE_BYTES[range], textId])],
    [AT.wMapSpriteExtraData, people.flatMap((person) => extraBytes(person, ids, map.name))],
  ];
}

function warpTarget(name: string, from: GameMap, directory: Directory): number {
  if (name === "LAST_MAP") return LAST_MAP;
  // A map that was never made is named after its number.
  const unused = /^UNUSED_MAP_(\w\w)$/.exec(name);
  return unused ? parseInt(unused[1], 16) : directory.map(name, from.name).id;
}

function extraBytes({ trainer, creature, item }: Person, ids: Ids, user: string): number[] {
  if (trainer) {
    return [FIRST_TRAINER + find(ids.trainer, "trainer", trainer.class, user), trainer.party];
  }
  if (creature) return [find(ids.species, "species", creature.species, user), creature.level];
  return [item ? find(ids.item, "item", item, user) : 0, 0];
}

/** `LoadWildData`. GLITCH: a map with no grass keeps the list of the last one that had some. */
function wildRuns(map: GameMap, { encounters }: RecordSource, ids: Ids): Run[] {
  const wildlife = encounters?.maps.find((one) => one.map === map.name);
  return ([[AT.wGrassRate, wildlife?.grass], [AT.wWaterRate, wildlife?.water]] as const)
    .map(([at, habitat]) => {
      const slots = (habitat?.slots ?? []).flatMap(({ species, level }) => {
        return [level, find(ids.species, "species", species, map.name)];
      });
      return [at, [habitat?.rate ?? 0, ...slots]];
    });
}
