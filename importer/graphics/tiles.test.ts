import assert from "node:assert/strict";
import { syntheticRom } from "../../tests/support/synthetic-rom.ts";
import { joinTiles, readInkTile, readTile, rotateTile } from "./tiles.ts";

const rom = syntheticRom({ Tile: [0b0101_0000, 0b0011_0001, Array(14).fill(0)] });

Deno.test("a row's first byte is the low bit of each shade", () => {
  assert.equal(readTile(rom.at("Tile")), "01230002".padEnd(64, "0"));
});

Deno.test("ink is the darkest shade", () => {
  assert.equal(readInkTile(rom.at("Tile")), "0303000000330003".padEnd(64, "0"));
});

Deno.test("tiles join in reading order", () => {
  const frame = joinTiles([..."0123"].map((shade) => shade.repeat(64)), 2);
  assert.equal(frame, "0000000011111111".repeat(8) + "2222222233333333".repeat(8));
});

Deno.test("rotation wraps each row by itself", () => {
  assert.equal(rotateTile("1000000230000000", 1), "2100000003000000");
  assert.equal(rotateTile("1000000230000000", -1), "0000002100000003");
});
