/** Each map, loaded by the cartridge. */

import type { GameMap, Person } from "../../../../schema/gen/map.ts";
import type { Gen } from "../../../../schema/gen/mod.ts";
import { isYellow } from "../../pack.ts";
import { range, sorted } from "../cross-check.ts";
import { addressOf, idOf, inMemory, labels, names, type Probe } from "./probe.ts";

const BORDER_BLOCKS = 3;
const SIDES = ["north", "south", "west", "east"];
const RANGES = {
  ...{ any: 0, upDown: 1, leftRight: 2, boulder: 0x10, none: 0xff },
  ...{ down: 0xd0, up: 0xd1, left: 0xd2, right: 0xd3 },
};

const header = inMemory("maps", "headers and songs", (probe, map) => {
  probe.loadMap(map.id);
  const connected = range(4).filter((side) => probe.read("wNorthConnectedMap", side * 11) !== 0xff);
  const [id, bank] = probe.bytes("wMapMusicSoundID", 2);
  return {
    ids: [map.id, map.id],
    size: probe.bytes("wCurMapTileset", 3),
    header: probe.bytes("wCurMapHeader", 10),
    sides: connected.map((side) => SIDES[side]),
    connections: connected.map((side) => probe.bytes("wNorthConnectionHeader", 11, side * 11)),
    objectsPointer: probe.word("wObjectDataPointerTemp"),
    music: { name: names.song(labels.at({ bank, address: 0x4000 + id * 3 }).at(-1)!)!, id, bank },
    bank: (probe.ask("SwitchToMapRomBank", { a: map.id }), probe.read("hMapROMBank")),
  };
}, (map) => ({
  ids: [map.id, idOf("maps", map.name)],
  size: [idOf("tilesets", map.tileset), map.heightBlocks, map.widthBlocks],
  header: map.raw?.header,
  sides: map.connections.map(({ side }) => side),
  connections: map.raw?.connections,
  objectsPointer: map.raw?.objectsPointer,
  music: map.music,
  bank: map.raw?.bank,
}));

/** The map's blocks inside three blocks of its neighbours and its border. */
function withSurroundings(map: GameMap, gen: Gen): number[] {
  const placed = map.connections.map(({ side, map: name, offsetBlocks }) => {
    const other = gen.maps.find((other) => other.name === name)!;
    const [x, y] = {
      north: [offsetBlocks, -other.heightBlocks],
      south: [offsetBlocks, map.heightBlocks],
      west: [-other.widthBlocks, offsetBlocks],
      east: [map.widthBlocks, offsetBlocks],
    }[side];
    return { ...other, x, y };
  });
  const layers = [{ ...map, x: 0, y: 0 }, ...placed.reverse()];
  const width = map.widthBlocks + 2 * BORDER_BLOCKS;
  return range(width * (map.heightBlocks + 2 * BORDER_BLOCKS)).map((i) => {
    for (const { x, y, widthBlocks, heightBlocks, blocks } of layers) {
      const column = i % width - BORDER_BLOCKS - x;
      const row = Math.floor(i / width) - BORDER_BLOCKS - y;
      const inside = column >= 0 && column < widthBlocks && row >= 0 && row < heightBlocks;
      if (inside) return blocks[row * widthBlocks + column];
    }
    return map.borderBlock;
  });
}

const blocks = inMemory("maps", "blocks, borders and neighbours", (probe, map) => {
  probe.loadMap(map.id).ask({ bank: map.raw!.bank, address: addressOf("LoadTileBlockMap") });
  const [height, width] = probe.bytes("wCurMapHeight", 2).map((size) => size + 2 * BORDER_BLOCKS);
  return probe.bytes("wOverworldMap", width * height);
}, withSurroundings);

const warps = inMemory("maps", "warps and signs", (probe, map) => {
  probe.loadMap(map.id);
  const warps = range(probe.read("wNumberOfWarps"));
  return {
    warps: warps.map((i) => probe.bytes("wWarpEntries", 4, i * 4)),
    signs: range(probe.read("wNumSigns"))
      .map((i) => [...probe.bytes("wSignCoords", 2, i * 2), probe.read("wSignTextIDs", i)]),
    views: warps.map((i) => probe.loadMap(map.id, i).word("wCurrentTileBlockMapViewPointer")),
  };
}, (map) => ({
  warps: map.warps.map(({ cellX, cellY, warp, map }) => {
    return [cellY, cellX, warp, map === "LAST_MAP" ? 0xff : idOf("maps", map)];
  }),
  signs: map.signs.map(({ cellX, cellY, textId }) => [cellY, cellX, textId]),
  views: map.raw?.warpViewPointers,
}));

function extraData({ trainer, creature, item }: Person) {
  if (trainer) return [200 + idOf("trainers", trainer.class)!, trainer.party];
  if (creature) return [idOf("species", creature.species), creature.level];
  return [item ? idOf("items", item) : 0, 0];
}

const isHidden = (probe: Probe, toggle: number) =>
  (probe.read("wToggleableObjectFlags", toggle >> 3) >> (toggle & 7) & 1) === 1;

const people = inMemory("maps", "people", (probe, map) => {
  probe.loadMap(map.id);
  const toggles = probe.list("wToggleableObjectList", 0xff);
  return range(probe.read("wNumSprites")).map((i) => {
    const at = toggles.findIndex((number, n) => n % 2 === 0 && number === i + 1);
    const index = toggles[at + 1];
    return {
      sprite: probe.read("wSprite01StateData1PictureID", i * 16),
      place: probe.bytes("wSprite01StateData2MapY", 3, i * 16),
      data: probe.bytes("wMapSpriteData", 2, i * 2),
      extra: probe.bytes("wMapSpriteExtraData", 2, i * 2),
      toggle: at < 0 ? undefined : { index, visible: !isHidden(probe, index) },
    };
  });
}, (map) =>
  map.people.map((person) => ({
    sprite: idOf("sprites", person.sprite),
    place: [person.cellY + 4, person.cellX + 4, { walk: 0xfe, stay: 0xff }[person.movement]],
    data: [RANGES[person.range], person.textId],
    extra: extraData(person),
    toggle: person.toggle,
  })));

/** In Yellow these two always run their first step, whatever their byte holds. */
const ignoresStep = ({ name }: GameMap) => isYellow && /^(REDS_HOUSE_2F|BLUES_HOUSE)$/.test(name);

/** The byte that a map's script reads first, of those that hold a script's step. */
const scriptIndex = inMemory("maps", "script steps", (probe, map) => {
  const script = { bank: map.raw!.bank, address: probe.loadMap(map.id).word("wCurMapScriptPtr") };
  const [start, end] = ["wGameProgressFlags", "wGameProgressFlagsEnd"].map(addressOf);
  probe.write(start, range(end - start));
  // Bill's house would choose a step first.
  if (isYellow) probe.write("wPikachuMapScriptFlags", 0xff);
  const dispatchers = ["CallFunctionInTable", "ExecuteCurMapScriptInTable"];
  probe.write(probe.register("sp"), [0, 0]);
  const stop = probe.reach(script, [...dispatchers, 0]);
  return typeof stop === "string" ? probe.register("a") : undefined;
}, (map) => ignoresStep(map) ? 0 : map.scriptIndexOffset);

const hiddenAtFirst = inMemory("cartridge", "the toggles that a new game hides", (probe) => {
  const bytes = addressOf("wToggleableObjectFlagsEnd") - addressOf("wToggleableObjectFlags");
  return range(bytes * 8).filter((index) => isHidden(probe, index));
}, ({ strayToggles = [] }, { maps }) => {
  const toggles = maps.flatMap(({ people }) => people.flatMap(({ toggle }) => toggle ?? []));
  return sorted([...strayToggles, ...toggles.flatMap((it) => it.visible ? [] : it.index)]);
});

export const mapChecks = [header, blocks, warps, people, scriptIndex, hiddenAtFirst];
