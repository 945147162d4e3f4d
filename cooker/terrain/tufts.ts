/** What grows on terrain: tall grass and flowers, as cards that lean back from the viewer. */

import { BLOCK_PIXELS, BLOCK_TILES, TILE_PIXELS } from "../../schema/gen/picture.ts";
import { type Layer, TURNS } from "../../schema/pak.ts";
import type { Patch } from "../art/atlas.ts";
import { cornersFrom, Face } from "../mesh/face.ts";
import { light } from "../mesh/light.ts";
import { inset } from "../mesh/mesh.ts";
import type { Neighbourhood } from "./neighbourhood.ts";

/**
 * Rows of tiles in the order that they are planted. The first two are those that hide feet, and any
 * first few are evenly spread, so a rung can draw just those.
 */
const PLANTING = [[1, 0], [3, 1], [1, 1], [3, 0], [0, 0], [2, 1], [0, 1], [2, 0]] as const;

/** A point of a square `size` across, after some quarter turns clockwise about its middle. */
function turned(x: number, z: number, size: number, turns: number): [number, number] {
  return turns === 0 ? [x, z] : turned(size - z, x, size, turns - 1);
}

/** A card vanishes edge on, so the block is planted over again for each way that a camera can face. */
export function growthOn(around: Neighbourhood): Face[] {
  const cards: Face[] = [];
  if (isBare(around)) return cards;
  for (let turns = 0; turns < TURNS; turns++) {
    const column = (x: number, y: number) => around.column(...turned(x, y, BLOCK_TILES - 1, turns));

    for (const [y, cell] of PLANTING) {
      const tiles = [2 * cell, 2 * cell + 1].filter((x) => column(x, y).tuft);
      if (tiles.length === 0) continue;
      const { tuft, height } = column(tiles[0], y);
      const sway = (y + cell) % 2 - (y % 2 === 0 ? 2 : 0);
      const foot = [tiles[0] * TILE_PIXELS + sway, height, y * TILE_PIXELS + 5 + cell];
      const width = tiles.length * TILE_PIXELS;
      cards.push(cardOf(tuft!, "grass", { foot, width, turns, mirrored: y < 2 }));
    }

    for (let y = 0; y < BLOCK_TILES; y++) {
      for (let x = 0; x < BLOCK_TILES; x++) {
        const { flower, height } = column(x, y);
        const foot = [x * TILE_PIXELS, height, y * TILE_PIXELS + 6];
        if (flower) cards.push(cardOf(flower, "flowers", { foot, width: TILE_PIXELS, turns }));
      }
    }
  }
  return cards;
}

function isBare(around: Neighbourhood): boolean {
  for (let tile = 0; tile < BLOCK_TILES ** 2; tile++) {
    const { tuft, flower } = around.column(tile & 3, tile >> 2);
    if (tuft || flower) return false;
  }
  return true;
}

interface Card {
  /** Its west end, as [x, y, z], before the block is turned. */
  readonly foot: readonly number[];
  readonly width: number;
  readonly turns: number;
  readonly mirrored?: boolean;
}

function cardOf(patch: Patch, layer: Layer, card: Card): Face {
  const { foot: [west, ground, south], width, turns, mirrored } = card;
  const corners = [[0, 1], [0, 0], [1, 0], [1, 1]].map(([east, up]) => {
    const [x, z] = turned(west + east * width, south - up * 4, BLOCK_PIXELS, turns);
    const u = patch.left + inset((mirrored ? 1 - east : east) * width, width);
    const v = patch.top + inset((1 - up) * TILE_PIXELS, TILE_PIXELS);
    return [x, ground + up * 7, z, u, v, light(1, layer === "grass" ? 0.3 * (1 - up) : 0)];
  });
  return new Face({ corners: cornersFrom(corners), page: patch.page, layer, turn: turns });
}
