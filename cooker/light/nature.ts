/** The emitters that the land itself gives: shores, shafts of light, fireflies and falling leaves. */

import { BLOCK_PIXELS, BLOCK_TILES, TILE_PIXELS } from "../../schema/gen/picture.ts";
import type { Mood } from "../../schema/look/light.ts";
import { rgba } from "../colour/rgba.ts";
import { SIDE_STEPS } from "../flood.ts";
import type { Emitter, Site } from "./emitter.ts";

const FOAM = rgba("#f4fcff");
const SUNBEAM = rgba("#fff4b8");
const FIREFLY = rgba("#e0ff78");
const LEAF = rgba("#a8d858");
/** The share of the blocks with tall grass or flowers, and of those with trees, that have any. */
const FIREFLY_SHARE = 0.5;
const LEAF_SHARE = 0.15;

/** Each straight run of a block's water that lies against a bank. */
export function shoresOn({ terrainMap: { grid, columns, heights }, blockX, blockY }: Site) {
  const corner = grid.cornerOf(blockX, blockY);
  const shores: Emitter[] = [];
  for (let tile = 0; tile < BLOCK_TILES ** 2; tile++) {
    const column = tile % BLOCK_TILES, row = tile / BLOCK_TILES | 0;
    const index = corner + row * grid.width + column;
    if (!columns[index].water) continue;
    for (let side = 0; side < SIDE_STEPS.length; side++) {
      const bank = index + grid.sideSteps[side];
      if (columns[bank].water || heights[bank] < heights[index]) continue;
      const { 0: east, 1: south } = SIDE_STEPS[side];
      const x = blockX * BLOCK_PIXELS + (column + (1 + east) / 2) * TILE_PIXELS;
      const z = blockY * BLOCK_PIXELS + (row + (1 + south) / 2) * TILE_PIXELS;
      extend(shores, {
        kind: "shore",
        x,
        z,
        floor: heights[index],
        height: 0,
        east: 0 - east,
        south: 0 - south,
        size: TILE_PIXELS,
        colour: FOAM,
      });
    }
  }
  return shores;
}

/** Adds a tile's edge to the run that ends where it starts, or starts a run with it. */
function extend(shores: Emitter[], edge: Emitter): void {
  const [along, across] = edge.east === 0 ? ["x", "z"] as const : ["z", "x"] as const;
  const run = shores.find((run) =>
    run.east === edge.east && run.south === edge.south && run[across] === edge[across] &&
    run[along] + (run.size + edge.size) / 2 === edge[along]
  );
  if (!run) return void shores.push(edge);
  run[along] += edge.size / 2;
  run.size += edge.size;
}

/** What is in the air over a block. */
export function airOver(site: Site, { outdoors, shafts = 0 }: Mood): Emitter[] {
  const { terrainMap: { grid, columns, heights, shade, wooded }, blockX, blockY } = site;
  const hash = Math.imul(Math.imul(blockX, 0x9e3779b1) ^ blockY, 0x85ebca6b);
  const roll = (Math.imul(hash ^ hash >>> 15, 0xc2b2ae35) >>> 8) / 2 ** 24;
  const column = hash >>> 30, row = hash >>> 28 & 3;
  const index = grid.cornerOf(blockX, blockY) + row * grid.width + column;
  const isOpen = shade[index] === heights[index] && (outdoors || heights[index] <= 0);
  const isLush = columns[index].tuft || columns[index].flower;
  const found = [];
  if (isOpen && roll < shafts) {
    found.push(over(site, index, "shaft", 64, 12 + (hash >>> 25 & 7), SUNBEAM));
  }
  if (!outdoors) return found;
  if (isLush && roll > 1 - FIREFLY_SHARE) {
    found.push(over(site, index, "fireflies", 8, 32, FIREFLY));
  }
  if (wooded[index] && roll < LEAF_SHARE) found.push(over(site, index, "leaves", 18, 24, LEAF));
  return found;
}

function over(
  { terrainMap: { grid, heights } }: Site,
  tile: number,
  kind: Emitter["kind"],
  height: number,
  size: number,
  colour: number,
): Emitter {
  const x = (grid.x(tile) + 0.5) * TILE_PIXELS, z = (grid.y(tile) + 0.5) * TILE_PIXELS;
  return { kind, x, z, floor: heights[tile], height, east: 0, south: 0, size, colour };
}
