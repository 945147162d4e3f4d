import type { Tileset } from "../../schema/gen/tileset.ts";
import type { GameRecord } from "../../schema/record-section.ts";
import { facingOf } from "../../schema/records/facing.ts";
import { TABLES } from "../../schema/records/tables.ts";
import { GROUNDS, TilesetRecord, TRAITS } from "../../schema/records/tileset.ts";
import type { RecordSource } from "./directory.ts";

/** Where the lower left tile of each cell lies among a block's 4×4. */
const CELL_TILES = [4, 6, 12, 14];
const OPEN_WATER = 0x14;

export function cookTilesets(gen: RecordSource): GameRecord[] {
  return gen.tilesets.map((tileset) => ({
    table: TABLES.tilesets,
    id: tileset.id,
    bytes: TilesetRecord.encode({
      id: tileset.id,
      allowsBicycle: Number(tileset.allowsBicycle),
      allowsEscapeRope: Number(tileset.allowsEscapeRope),
      hasWater: Number(tileset.water.length > 0),
      cuts: tileset.cuts,
      shelves: Uint8Array.from(tileset.shelves ?? [], ({ tile }) => tile),
      shelfTexts: (tileset.shelves ?? []).map(({ text }) => text).join(" "),
      sculptures: sculpturesOf(tileset),
      traits: traitsOf(tileset),
      cellTiles: Uint8Array.from(
        tileset.blocks.flatMap((block) => CELL_TILES.map((i) => block[i])),
      ),
      cellGrounds: groundsOf(tileset, gen.cartridge.fixes.includes("oneEncounterTile")),
      landBarriers: tileset.landBarriers.map(([first, second]) => ({ first, second })),
      waterBarriers: tileset.waterBarriers.map(([first, second]) => ({ first, second })),
      ledges: tileset.ledges.map((ledge) => ({ ...ledge, facing: facingOf(ledge.direction) })),
    }),
  }));
}

function sculpturesOf({ sculpture, blocks }: Tileset): { cell: number }[] {
  return blocks.flatMap((block) => CELL_TILES.map((at) => block[at - 4]))
    .flatMap((above, cell) => above === sculpture ? [{ cell }] : []);
}

/**
 * The first of a tileset's water tiles is the open water, and the rest are shores.
 * GLITCH: a tileset without water has its tile of the same number taken for it, where nothing lives.
 */
function groundsOf({ blocks, grass, water }: Tileset, leftOnly: boolean): Uint8Array {
  const ground = (tile: number) =>
    GROUNDS.indexOf(
      tile === grass ? "grass" : tile === (water[0] ?? OPEN_WATER) ? "water" : "floor",
    );
  return Uint8Array.from(
    blocks.flatMap((block) =>
      CELL_TILES.map((i) => ground(block[i]) << 2 | ground(block[leftOnly ? i : i + 1]))
    ),
  );
}

function traitsOf(tileset: Tileset): Uint8Array {
  const tiles: Record<keyof typeof TRAITS, readonly number[]> = {
    walkable: tileset.walkable,
    counter: tileset.counters,
    door: tileset.doors,
    warp: tileset.warpTiles,
    pad: tileset.warpPads,
    hole: tileset.holes,
    water: tileset.water,
    grass: tileset.grass === null ? [] : [tileset.grass],
  };
  const traits = new Uint8Array(256);
  for (const [trait, bit] of Object.entries(TRAITS)) {
    for (const tile of tiles[trait as keyof typeof TRAITS]) traits[tile] |= bit;
  }
  return traits;
}
