/** The art of each tileset, and the rules that the cartridge's tables attach to its tiles. */

import type { Tileset } from "../../schema/gen/tileset.ts";
import { readTile, readTiles, rotateTile, TILE_BYTES } from "../graphics/tiles.ts";
import type { Cursor, Rom } from "../rom.ts";
import { facingOf } from "./facing.ts";

const HEADER_BYTES = 12;
const BLOCK_BYTES = 16;
const NONE = 0xff;

const WATER_TILE = 0x14;
const FLOWER_TILE = 0x03;
const SCULPTURE_TILE = 0x38;
const SHORE_TILES = [0x32, 0x48];
/** `IsNextTileShoreOrWater`: the tilesets in which those tiles are something else. */
const SHORELESS = ["SHIP_PORT"];
const SHORELESS_IN_YELLOW = [...SHORELESS, "GYM", "DOJO"];
const STEPS_IN_YELLOW = ["FACILITY", "CEMETERY"];

const TILESET_MEMORY = 0x9000;
const ARROW_TABLES: Record<string, string> = {
  FACILITY: "FacilitySpinnerArrows",
  GYM: "GymSpinnerArrows",
};

/** `UpdateMovingBgTiles`: `kind` 1 sways the water, and 2 spends one more tick on the flowers. */
function animations(rom: Rom, kind: number, tiles: readonly string[]): Tileset["animations"] {
  if (kind === 0) return [];
  const ticksPerFrame = kind === 1 ? 20 : 21;
  const waves = [0, 1, 2, 3, 2, 1, 0, -1].map((pixels) => rotateTile(tiles[WATER_TILE], pixels));
  const water = { tile: WATER_TILE, ticksPerFrame, frames: waves };
  if (kind === 1) return [water];
  const flowers = [1, 1, 2, 3].map((n) => readTile(rom.at(`FlowerTile${n}`)));
  return [water, { tile: FLOWER_TILE, ticksPerFrame, frames: flowers }];
}

/** `LoadSpinnerArrowTiles`: four copies, each a source, a count, a bank and a place in video memory. */
function turnedArrows(rom: Rom, label: string): Tileset["alternates"] {
  const from = rom.at(label);
  return from.times(4, () => {
    const [address, _count, bank, place] = [from.word(), from.byte(), from.byte(), from.word()];
    const tile = (place - TILESET_MEMORY) / TILE_BYTES;
    return { tile, shades: readTile(rom.at({ bank, address })) };
  });
}

/** Blocks run to the next label. The last set of a bank has only zeroes after it. */
function readBlocks(rom: Rom, from: Cursor): number[][] {
  const endsBank = rom.labels.after(from).address === 0x8000;
  const count = Math.floor(rom.extent(from) / BLOCK_BYTES);
  const blocks = from.times(count, () => from.bytes(BLOCK_BYTES));
  const last = blocks.findLastIndex((block) => block.some(Boolean));
  return endsBank ? blocks.slice(0, last + 1) : blocks;
}

function doorTiles(rom: Rom, id: number): number[] {
  const table = rom.at("DoorTileIDPointers");
  const lists = new Map(table.until(NONE, () => [table.byte(), table.pointer()] as const));
  return lists.get(id)?.bytesUntil(0) ?? [];
}

/** `HandleLedges` acts only in the overworld's tileset. */
function ledges(rom: Rom, name: string): Tileset["ledges"] {
  if (name !== "OVERWORLD") return [];
  return rom.at("LedgeTiles").rows(4)
    .map(([facing, from, ledge]) => ({ direction: facingOf(facing), from, ledge }));
}

/** `UsedCut` knows a tree in two tilesets and the grass in one, and has one list of swaps. */
function cuts(rom: Rom, name: string, blocks: readonly number[][]): Tileset["cuts"] {
  const plants = { OVERWORLD: [0x3d, 0x52], GYM: [0x50] }[name] ?? [];
  return rom.at("CutTreeBlockSwaps").rows(2)
    .filter(([block]) => plants.some((plant) => blocks[block]?.includes(plant)))
    .map(([block, becomes]) => ({ block, becomes }));
}

function shelves(rom: Rom, id: number): Tileset["shelves"] {
  return rom.at("BookshelfTileIDs").rows(3).filter(([tileset]) => tileset === id)
    .map(([, tile, number]) => {
      const text = rom.at("TextPredefs").skip(2 * (number - 1));
      return { tile, text: rom.labelAt(text.pointer(rom.at("PrintBookshelfText").bank)) };
    });
}

function importTileset(rom: Rom, id: number, name: string): Tileset {
  const header = rom.at("Tilesets").skip(id * HEADER_BYTES);
  const raw = header.clone().bytes(HEADER_BYTES);
  const bank = header.byte();
  const [blockData, art] = header.times(2, () => header.pointer(bank));
  const walkable = header.pointer(rom.at("Overworld_Coll").bank);
  const [counters, grass, animation] = [header.bytes(3), header.byte(), header.byte()];
  const tiles = readTiles(art, rom.extent(art) / TILE_BYTES);
  const blocks = readBlocks(rom, blockData);

  const listedIn = (label: string) => rom.at(label).bytesUntil(NONE).includes(id);
  const pairs = (label: string) =>
    rom.at(label).rows(3).filter((row) => row[0] === id).map((
      [, a, b],
    ): [number, number] => [a, b]);
  const specialWarps = (kind: number) =>
    pairs("WarpPadAndHoleData").filter((pair) => pair[1] === kind).map(([tile]) => tile);
  const shores = (rom.game === "yellow" ? SHORELESS_IN_YELLOW : SHORELESS).includes(name)
    ? []
    : SHORE_TILES;

  return {
    id,
    name,
    tiles,
    blocks,
    walkable: walkable.bytesUntil(NONE),
    counters: counters.filter((tile) => tile !== NONE),
    grass: grass === NONE ? null : grass,
    animations: animations(rom, animation, tiles),
    ...name in ARROW_TABLES && { alternates: turnedArrows(rom, ARROW_TABLES[name]) },
    doors: doorTiles(rom, id),
    warpTiles: rom.at("WarpTileIDPointers").skip(id * 2).pointer().bytesUntil(NONE),
    landBarriers: pairs("TilePairCollisionsLand"),
    waterBarriers: pairs("TilePairCollisionsWater"),
    ledges: ledges(rom, name),
    warpPads: specialWarps(1),
    holes: specialWarps(2),
    water: listedIn("WaterTilesets") ? [WATER_TILE, ...shores] : [],
    ...rom.game === "yellow" && STEPS_IN_YELLOW.includes(name) && { soundsLikeSteps: true },
    // `IsBikeRidingAllowed` names the plateau's two maps instead of their tileset.
    allowsBicycle: listedIn("BikeRidingTilesets") || name === "PLATEAU",
    allowsEscapeRope: listedIn("EscapeRopeTilesets"),
    cuts: cuts(rom, name, blocks),
    shelves: shelves(rom, id),
    ...name === "MANSION" && { sculpture: SCULPTURE_TILE },
    raw,
  };
}

export function importTilesets(rom: Rom): Tileset[] {
  return rom.names.all("tilesets").map(([id, name]) => importTileset(rom, id, name));
}
