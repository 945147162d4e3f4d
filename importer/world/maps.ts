/** Every map: its header, blocks, connections, objects, texts and song. */

import type { Connection, GameMap, Person, Side } from "../../schema/gen/map.ts";
import type { Cursor, Rom } from "../rom.ts";
import { readMapTexts } from "../text/map-texts.ts";
import { landingsOf } from "./landings.ts";
import { readObjects } from "./objects.ts";
import { ridesOf } from "./rides.ts";
import { warpingRules } from "./warping.ts";

const HEADER_BYTES = 10;
const CONNECTION_BYTES = 11;
const SIDES: [Side, bit: number][] = [["north", 8], ["south", 4], ["west", 2], ["east", 1]];
const TOGGLE_ON = 0x15;
const OPEN_AIR_TILESETS = ["FOREST", "SHIP_PORT"];

/** The numbers that name a map of their own. The rest repeat another's header or hold garbage. */
export const realMaps = (rom: Rom) =>
  rom.names.all("maps").filter(([, name]) => !/^UNUSED_MAP_|_COPY$/.test(name));

/** The header says how far the player's coordinate moves on crossing, in cells. */
export function decodeConnection(rom: Rom, side: Side, bytes: readonly number[]): Connection {
  const shiftCells = (side === "north" || side === "south" ? bytes[8] : bytes[7]) << 24 >> 24;
  return { side, map: rom.names.of("maps", bytes[0]), offsetBlocks: 0 - shiftCells / 2 };
}

/** A song's number is its header's place in its bank's table, in units of three bytes. */
function readMusic(rom: Rom, mapId: number): GameMap["music"] {
  const [id, bank] = rom.at("MapSongBanks").skip(mapId * 2).bytes(2);
  const address = rom.labels.get("SFX_Headers_1").address + id * 3;
  return { name: rom.names.song(rom.labelAt({ bank, address }))!, id, bank };
}

function withToggles(rom: Rom, mapId: number, people: Person[]): Person[] {
  const toggles = rom.at("ToggleableObjectStates").rows(3);
  return people.map((person, i) => {
    const index = toggles.findIndex(([map, number]) => map === mapId && number === i + 1);
    if (index < 0) return person;
    return { ...person, toggle: { index, visible: toggles[index][2] === TOGGLE_ON } };
  });
}

/** Two scripts switch their map to a second table of texts as the story moves on. */
function laterTexts(rom: Rom, table: Cursor): Pick<GameMap, "laterTexts"> {
  const label = `${rom.labelAt(table)}2`;
  return rom.labels.has(label) ? { laterTexts: readMapTexts(rom, rom.at(label)) } : {};
}

function scriptIndex(rom: Rom, header: Cursor): Pick<GameMap, "scriptIndexOffset"> {
  const label = `w${rom.labelAt(header).replace(/_h$/, "")}CurScript`;
  if (!rom.labels.has(label)) return {};
  return { scriptIndexOffset: rom.at(label).address - rom.at("wGameProgressFlags").address };
}

function importMap(rom: Rom, id: number, name: string): GameMap {
  const bank = rom.at("MapHeaderBanks").skip(id).byte();
  const header = rom.at("MapHeaderPointers").skip(id * 2).pointer(bank);
  const script = scriptIndex(rom, header);
  const rawHeader = header.clone().bytes(HEADER_BYTES);
  const [tilesetId, heightBlocks, widthBlocks] = header.bytes(3);
  const [blocks, texts, _code] = header.times(3, () => header.pointer());
  const sideBits = header.byte();
  const sides = SIDES.filter(([, bit]) => sideBits & bit).map(([side]) => side);
  const connections = sides.map(() => header.bytes(CONNECTION_BYTES));
  const objectsPointer = header.clone().word();
  const { warpViewPointers, people, ...objects } = readObjects(rom, header.pointer());
  const tileset = rom.names.of("tilesets", tilesetId);
  return {
    id,
    name,
    tileset,
    widthBlocks,
    heightBlocks,
    // UNDERGROUND_PATH_NORTH_SOUTH's data is a row short. Like the cartridge, we read on.
    blocks: blocks.bytes(widthBlocks * heightBlocks),
    connections: sides.map((side, i) => decodeConnection(rom, side, connections[i])),
    ...objects,
    people: withToggles(rom, id, people),
    texts: readMapTexts(rom, texts.clone()),
    ...laterTexts(rom, texts),
    ...warpingRules(rom, name, tileset),
    ...OPEN_AIR_TILESETS.includes(tileset) && { openAir: true },
    ...tileset === "FOREST" && { forest: true },
    ...name.startsWith("POKEMON_TOWER_") && { haunted: true },
    music: readMusic(rom, id),
    ...landingsOf(rom, id, name),
    ...ridesOf(rom, name),
    ...script,
    raw: { bank, header: rawHeader, connections, objectsPointer, warpViewPointers },
  };
}

export function importMaps(rom: Rom): GameMap[] {
  return realMaps(rom).map(([id, name]) => importMap(rom, id, name));
}

/** Yellow's table of toggles keeps rows for people who have gone from its maps. */
export function strayToggles(rom: Rom, maps: readonly GameMap[]): { strayToggles?: number[] } {
  const owned = maps.flatMap(({ people }) => people.map(({ toggle }) => toggle?.index));
  const strays = rom.at("ToggleableObjectStates").rows(3)
    .flatMap(([, , state], index) => state === TOGGLE_ON || owned.includes(index) ? [] : index);
  return strays.length > 0 ? { strayToggles: strays } : {};
}
