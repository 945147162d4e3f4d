import assert from "node:assert/strict";
import { demoGen } from "../../fixtures/demo/mod.ts";
import { tilesetLook, type TilesetLookSource } from "../../schema/look/mod.ts";
import { Atlas } from "../art/atlas.ts";
import { groupOf } from "../art/picture.ts";
import { eachCorner, most, X, Y, Z } from "../mesh/face.ts";
import { StyledTileset } from "../styled-tileset.ts";
import { TerrainMapper } from "./mod.ts";

/** Lawn, mountain, shore, water, and whatever a test's thing is. */
const TILES = ".#_~x";
const [LAWN, MOUNTAIN, SHORE, WATER, THING] = [0, 1, 2, 3, 4];
const ROCK_GROUP = 1;
const CELL = [[THING, THING], [THING, THING]];
const GREY = ["#ffffff", "#aaaaaa", "#555555", "#000000"];
const [TILESET] = demoGen().tilesets;

const spike = (height: number) => [
  { shape: "spike" as const, paint: "rock", at: [8, 8, 0] as [8, 8, 0], radius: 6, height },
];

/** Maps a plan that has a character for each tile, and is whole blocks each way. */
function terrainMap(plan: string[], things: TilesetLookSource["things"] = []) {
  const [widthBlocks, heightBlocks] = [plan[0].length / 4, plan.length / 4];
  const blocks = Array.from({ length: widthBlocks * heightBlocks }, (_, block) => {
    const [left, top] = [block % widthBlocks * 4, Math.floor(block / widthBlocks) * 4];
    const rows = plan.slice(top, top + 4).map((row) => row.slice(left, left + 4));
    return Array.from(rows.join(""), (tile) => TILES.indexOf(tile));
  });
  const look = tilesetLook.parse({
    materials: { grass: GREY, rock: GREY },
    paints: {},
    sky: GREY,
    surround: { kind: "border" },
    terrain: [
      { kind: "ground", tiles: [LAWN], marks: [{ at: [1, 2], paint: "rock", sketch: [".11"] }] },
      { kind: "ground", tiles: [MOUNTAIN], height: 24, tier: 1, brink: { tile: 0, paint: "rock" } },
      { kind: "ground", tiles: [SHORE], height: -2 },
      { kind: "water", tiles: [WATER] },
    ],
    things,
  });
  const styled = new StyledTileset({ ...TILESET, blocks, animations: [] }, look, new Atlas([]));
  const map = { id: 0, name: "", widthBlocks, heightBlocks, blocks: [...blocks.keys()], warps: [] };
  const placedMap = { map, styled, blockX: 0, blockY: 0 };
  const { columns, things: standing } = new TerrainMapper().build({
    placedMaps: [placedMap],
    repeatBlocks: 0,
    widthBlocks,
    heightBlocks,
    blocks: Int16Array.from(map.blocks),
    owners: blocks.map(() => placedMap),
  });
  return {
    standing: standing.flatMap((some) => some ?? []).sort((a, b) =>
      a.tileY - b.tileY || a.tileX - b.tileX
    ),
    /** How many of the 64 pixels on top of a tile are rock. */
    rockAt: (x: number, y: number) =>
      columns[y * 4 * widthBlocks + x].top.texels.filter((one) => groupOf(one) === ROCK_GROUP)
        .length,
  };
}

/** A plan with a character for each cell. */
const cells = (...rows: string[]) =>
  rows.flatMap((row) => Array(2).fill(row.replace(/./g, "$&$&")));

Deno.test("a fence runs to its neighbours, turns corners, and crosses the cell where it ends", () => {
  const { standing } = terrainMap(cells("xx.x", ".x.."), [
    { name: "fence", match: CELL, parts: [{ shape: "fence", paint: "rock" }] },
  ]);
  const edgesReached = standing.map(({ model }) => {
    const corners = model.faces.flatMap((face) => eachCorner(face.corners));
    const edges = { N: [Z, 0], S: [Z, 16], W: [X, 0], E: [X, 16] } as const;
    return Object.entries(edges)
      .filter(([, [axis, edge]]) => corners.some((corner) => corner[axis] === edge))
      .map(([name]) => name).join("");
  });
  assert.deepEqual(edgesReached, ["WE", "SW", "WE", "NS"]);
});

Deno.test("variants take turns, alike in every block, and cast one shadow", () => {
  const { standing } = terrainMap(cells("xxxx", "xxxx"), [
    { name: "stone", match: CELL, parts: spike(10), variants: [11, 12, 13].map(spike) },
  ]);
  const tops = standing.map(({ model }) =>
    Math.max(...model.faces.map(({ corners }) => most(corners, Y)))
  );
  assert.deepEqual(tops, [10, 11, 10, 11, 12, 13, 12, 13]);
  for (const { model } of standing) assert.deepEqual(model.shade, standing[0].model.shade);
});

Deno.test("an ornament stands on its tile of each block, but not on terraces", () => {
  const match = [[MOUNTAIN, MOUNTAIN], [MOUNTAIN, MOUNTAIN]];
  const { standing } = terrainMap(["........", ...Array(7).fill("########")], [
    { name: "pine", match, strewn: [1, 1], parts: spike(10) },
  ]);
  assert.deepEqual(standing.map(({ tileX, tileY, base }) => [tileX, tileY, base]), [
    [1, 5, 24],
    [5, 5, 24],
  ]);
});

Deno.test("a boulder lies on the land behind a shore, among waves, and at the foot of a mountain", () => {
  const boulder = [{ name: "boulder", match: CELL, afloat: true, parts: spike(10) }];
  const base = (plan: string[]) => terrainMap(plan, boulder).standing[0].base;
  assert.equal(base(["xx..", "xx..", "____", "~~~~"]), 0);
  assert.equal(base(["xx..", "xx..", "~~~~", "~~~~"]), -4);
  assert.equal(base(["xx..", "xx..", "####", "####"]), 0);
});

Deno.test("a mountain's terraces are rock, its brink is ragged, and its middle is turf", () => {
  const { rockAt } = terrainMap(["....", ...Array(7).fill("####")]);
  assert.deepEqual([1, 2, 3, 4].map((y) => rockAt(1, y)), [64, 64, 14, 0]);
});

Deno.test("a mark lies on its own tile of every block", () => {
  const { rockAt } = terrainMap(Array(4).fill("........"));
  assert.deepEqual([0, 1, 2, 3, 4, 5].map((x) => rockAt(x, 2)), [0, 2, 0, 0, 0, 2]);
  assert.equal(rockAt(1, 1), 0);
});
