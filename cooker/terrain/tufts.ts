/** What grows on terrain: tall grass and flowers, as cards that lean back from the viewer. */

import { BLOCK_TILES, TILE_PIXELS } from "../../schema/gen/picture.ts";
import type { Layer } from "../../schema/pak.ts";
import type { Patch } from "../art/atlas.ts";
import { light } from "../mesh/light.ts";
import { inset, type Mesh } from "../mesh/mesh.ts";
import type { Neighbourhood } from "./neighbourhood.ts";

/**
 * Rows of tiles in the order that they are planted. The first two are those that hide feet, and any
 * first few are evenly spread, so a rung can draw just those.
 */
const PLANTING = [[1, 0], [3, 1], [1, 1], [3, 0], [0, 0], [2, 1], [0, 1], [2, 0]] as const;

export function addGrowth(mesh: Mesh, around: Neighbourhood): void {
  for (const [y, cell] of PLANTING) {
    const tiles = [2 * cell, 2 * cell + 1].filter((x) => around.column(x, y).tuft);
    if (tiles.length === 0) continue;
    const { tuft, height } = around.column(tiles[0], y);
    const sway = (y + cell) % 2 - (y % 2 === 0 ? 2 : 0);
    const foot = [tiles[0] * TILE_PIXELS + sway, height, y * TILE_PIXELS + 5 + cell];
    addCard(mesh, tuft!, "grass", foot, tiles.length * TILE_PIXELS, y < 2);
  }

  for (let y = 0; y < BLOCK_TILES; y++) {
    for (let x = 0; x < BLOCK_TILES; x++) {
      const { flower, height } = around.column(x, y);
      const foot = [x * TILE_PIXELS, height, y * TILE_PIXELS + 6];
      if (flower) addCard(mesh, flower, "flowers", foot, TILE_PIXELS, false);
    }
  }
}

function addCard(
  mesh: Mesh,
  patch: Patch,
  layer: Layer,
  [west, ground, south]: readonly number[],
  width: number,
  mirrored: boolean,
): void {
  const corners = [[0, 1], [0, 0], [1, 0], [1, 1]].map(([east, up]) => ({
    x: west + east * width,
    y: ground + up * 7,
    z: south - up * 4,
    u: patch.left + inset((mirrored ? 1 - east : east) * width, width),
    v: patch.top + inset((1 - up) * TILE_PIXELS, TILE_PIXELS),
    light: light(1, layer === "grass" ? 0.3 * (1 - up) : 0),
  }));
  mesh.add(corners, patch.page, layer);
}
