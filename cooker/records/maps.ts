import type { Connection, GameMap, Person } from "../../schema/gen/map.ts";
import type { GameRecord } from "../../schema/record-section.ts";
import { DIRECTIONS } from "../../schema/records/facing.ts";
import {
  LAST_MAP,
  MAP_FLAGS,
  MapRecord,
  MOST_PEOPLE,
  NO_MAP,
  NO_STAGE,
  NO_TOGGLE,
  type PersonEntry,
  RANGES,
  type Warp,
} from "../../schema/records/map.ts";
import { TABLES } from "../../schema/records/tables.ts";
import { type Directory, type RecordSource, unsound } from "./directory.ts";
import { cookOpponent } from "./opponents.ts";
import { soundsLikeDoor } from "./sounds.ts";
import { waysOut } from "./ways-out.ts";

/** The slot that each neighbour is shown in. */
const SLOTS = { north: 1, south: 2, west: 3, east: 4 };

export function cookMaps(gen: RecordSource, directory: Directory): GameRecord[] {
  const wayOut = waysOut(gen.maps);
  const home = directory.map(gen.cartridge.start.lastMap, "the start of a new game");
  return gen.maps.map((map) => {
    checkRoom(map, directory);
    const { warpCheck } = map;
    const bytes = MapRecord.encode({
      ...map,
      tileset: directory.tileset(map.tileset, map.name).id,
      song: map.music ? directory.soundNumber(map.music.name, map.name) : 0,
      flags: flagsOf(map),
      wayOut: (wayOut.get(map.name) ?? home).id,
      stage: map.scriptIndexOffset ?? NO_STAGE,
      blocks: Uint8Array.from(map.blocks),
      connections: map.connections.map((connection) => cookConnection(map, connection, directory)),
      warps: map.warps.map((_, index) => cookWarp(map, index, directory)),
      carpets: DIRECTIONS.flatMap((direction, facing) =>
        warpCheck.kind === "edge"
          ? []
          : warpCheck.tiles[direction].map((tile) => ({ facing, tile }))
      ),
      falls: (map.falls ?? []).map(({ cellX, cellY, to }) => {
        const below = directory.map(to.map, `a hole of ${map.name}`);
        return { ...to, map: below.id, holeX: cellX, holeY: cellY };
      }),
      spinLegs: (map.spinners ?? []).flatMap(({ cellX, cellY, legs }) =>
        legs.map(({ direction, cells }) => {
          return { cellX, cellY, cells, facing: DIRECTIONS.indexOf(direction) };
        })
      ),
      floors: (map.floors ?? []).map(({ item, map: floor, warp }) => {
        const user = `a floor of ${map.name}`;
        return { item: directory.itemId(item, user), map: directory.map(floor, user).id, warp };
      }),
      flyTo: map.flyTo ? [map.flyTo] : [],
      people: map.people.map((person, index) => cookPerson(gen, map, person, index, directory)),
    });
    return { table: TABLES.maps, id: map.id, bytes };
  });
}

function flagsOf({ outside, openAir, dark, warpCheck }: GameMap): number {
  return (outside ? MAP_FLAGS.outside : 0) |
    (outside || openAir ? MAP_FLAGS.openAir : 0) |
    (dark ? MAP_FLAGS.dark : 0) |
    (warpCheck.kind === "edge" ? MAP_FLAGS.edgeWarps : 0);
}

function checkRoom(map: GameMap, directory: Directory): void {
  const neighbours = map.connections.map((connection) =>
    directory.map(connection.map, `the ${connection.side} edge of ${map.name}`)
  );
  const people = [map, ...neighbours].flatMap((shown) => shown.people).length;
  if (people > MOST_PEOPLE) {
    throw unsound(`${map.name} and its neighbours have ${people} people, over ${MOST_PEOPLE}`);
  }
}

function cookConnection(map: GameMap, connection: Connection, directory: Directory) {
  const { side, offsetBlocks } = connection;
  const neighbour = directory.map(connection.map, map.name);
  const [blockX, blockY] = {
    north: [offsetBlocks, -neighbour.heightBlocks],
    south: [offsetBlocks, map.heightBlocks],
    west: [-neighbour.widthBlocks, offsetBlocks],
    east: [map.widthBlocks, offsetBlocks],
  }[side];
  return { map: neighbour.id, slot: SLOTS[side], cellX: blockX * 2, cellY: blockY * 2 };
}

function cookWarp(map: GameMap, index: number, directory: Directory): Warp {
  const place = map.warps[index];
  const warp = { ...place, soundsLikeDoor: Number(soundsLikeDoor(map, place, directory)) };
  if (warp.map === "LAST_MAP") return { ...warp, map: LAST_MAP };
  // A lift's doors name a map that was never made, and are pointed elsewhere by its script.
  if (warp.map.startsWith("UNUSED_MAP_")) return { ...warp, map: NO_MAP };
  const user = `warp ${index} of ${map.name}`;
  const target = directory.map(warp.map, user);
  if (warp.warp >= target.warps.length) {
    throw unsound(`${user} leads to warp ${warp.warp} of ${target.name}, which does not exist`);
  }
  return { ...warp, map: target.id };
}

function cookPerson(
  gen: RecordSource,
  map: GameMap,
  person: Person,
  index: number,
  directory: Directory,
): PersonEntry {
  const user = `person ${index} of ${map.name}`;
  const sprite = directory.sprite(person.sprite, user);
  if (person.item && !person.toggle) throw unsound(`${user} is an item, and needs a toggle`);
  // The cartridge treats every range that it does not know as "any".
  const range = person.range === "none" || person.range === "boulder" ? "any" : person.range;
  return {
    ...person,
    ...cookOpponent(gen, map, person),
    toggle: person.toggle?.index ?? NO_TOGGLE,
    sprite: sprite.id,
    item: person.item ? directory.itemId(person.item, user) : 0,
    boulder: Number(person.range === "boulder"),
    spriteFrames: sprite.frames.length,
    walks: person.movement === "walk" ? 1 : 0,
    range: RANGES.indexOf(range),
  };
}
