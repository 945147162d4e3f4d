import assert from "node:assert/strict";
import { terrain } from "../../schema/look/terrain.ts";
import { terrainHeights } from "./terraces.ts";
import { TileGrid } from "./tile-grid.ts";

const RULES = {
  ".": { kind: "ground" },
  "~": { kind: "water" },
  "#": { kind: "ground", height: 24, tier: 18 },
  ">": { kind: "step", rises: "right", ridge: 4 },
};

/** The heights along a slice of land that runs west to east. */
function heights(slice) {
  const widthBlocks = slice.length / 4;
  const owners = Array(widthBlocks).fill({ kit: { tileset: { blocks: [] } } });
  const grid = new TileGrid({
    widthBlocks,
    heightBlocks: 1,
    blocks: new Int16Array(widthBlocks).fill(-1),
    owners,
  });
  const rules = Array.from(slice.repeat(4), (tile) => terrain.parse({ ...RULES[tile], tiles: [] }));
  return [...terrainHeights(grid, rules).subarray(0, slice.length)];
}

Deno.test("a cliff climbs to its plateau in even terraces", () => {
  assert.deepEqual(heights("..>>####"), [0, 0, 8, 16, 24, 24, 24, 24]);
});

Deno.test("the same tile between level ground is a ledge, also beside water", () => {
  assert.deepEqual(heights("...>.~~~"), [0, 0, 0, 4, 0, -4, -4, -4]);
});

Deno.test("a plateau with no north face is terraced, so that it hides nobody behind it", () => {
  const owners = [{ kit: { tileset: { blocks: [] } } }];
  const grid = new TileGrid({ widthBlocks: 1, heightBlocks: 1, blocks: Int16Array.of(-1), owners });
  const rules = Array.from(
    "....############",
    (tile) => terrain.parse({ ...RULES[tile], tiles: [] }),
  );
  assert.deepEqual([...terrainHeights(grid, rules).filter((_, index) => index % 4 === 0)], [
    0,
    9,
    18,
    24,
  ]);
});

Deno.test("a plateau on a plateau stands a tier higher", () => {
  assert.deepEqual(heights(".>###>>#"), [0, 12, 24, 24, 24, 30, 36, 42]);
});
