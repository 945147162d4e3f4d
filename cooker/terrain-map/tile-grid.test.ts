import assert from "node:assert/strict";
import { demoGen, demoLook } from "../../fixtures/demo/mod.ts";
import { tilesetLook } from "../../schema/look/mod.ts";
import type { Scope } from "../../schema/look/scope.ts";
import { Atlas } from "../art/atlas.ts";
import { StyledTileset } from "../styled-tileset.ts";
import { regions } from "./region.ts";
import { TileGrid } from "./tile-grid.ts";

Deno.test("a scope covers the tiles of its cells, counted from its map's own corner", () => {
  const { maps, tilesets } = demoGen();
  const map = maps.find(({ connections }) => connections.length === 0)!;
  const tileset = tilesets.find(({ name }) => name === map.tileset)!;
  const styled = new StyledTileset(
    tileset,
    tilesetLook.parse(demoLook.tilesets[tileset.name]),
    new Atlas([]),
  );
  const [region] = regions([map], () => styled);
  const grid = new TileGrid(region);
  const corner = grid.cornerOf(region.placedMaps[0].blockX, region.placedMaps[0].blockY);
  const covered = (scope: Scope) => [...grid.tiles.keys()].filter((at) => grid.isIn(scope, at));

  const tiles = [4, 5].flatMap((y) => [2, 3, 4, 5].map((x) => grid.step(corner, x, y)));
  assert.deepEqual(covered({ maps: [map.name], within: [[1, 2, 2, 1]] }), tiles);
  assert.deepEqual(covered({ maps: ["ELSEWHERE"], within: [[1, 2, 2, 1]] }), []);
  assert.equal(covered({}).length, grid.tiles.length);
});
