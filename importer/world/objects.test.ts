import assert from "node:assert/strict";
import { syntheticRom } from "../../tests/support/synthetic-rom.ts";
import { decodeConnection } from "./maps.ts";
import { readObjects } from "./objects.ts";

Deno.test("objects are read with their arguments, whose number varies", () => {
  const rom = syntheticRom({
    Objects: [
      7,
      [1, /* y, x, warp, map */ 5, 6, 2, 0xff],
      [1, /* y, x, text */ 8, 9, 4],
      3,
      [4, 14, 15, 0xff, 0xd2, 0x41, /* class, party */ 201, 3],
      [4, 4, 4, 0xfe, 0x01, 0x82, /* item */ 0x14],
      [4, 5, 5, 0xff, 0xff, 0x43, /* species, level */ 1, 50],
      [0x34, 0xc7, 5, 6],
    ],
  });
  const person = { sprite: "YOUNGSTER", movement: "stay" };
  assert.deepEqual(readObjects(rom, rom.at("Objects")), {
    borderBlock: 7,
    warps: [{ cellX: 6, cellY: 5, map: "LAST_MAP", warp: 2 }],
    signs: [{ cellX: 9, cellY: 8, textId: 4 }],
    people: [
      {
        ...person,
        cellX: 11,
        cellY: 10,
        range: "left",
        textId: 1,
        trainer: { class: "YOUNGSTER", party: 3 },
      },
      {
        ...person,
        cellX: 0,
        cellY: 0,
        movement: "walk",
        range: "upDown",
        textId: 2,
        item: "POTION",
      },
      {
        ...person,
        cellX: 1,
        cellY: 1,
        range: "none",
        textId: 3,
        creature: { species: "RHYDON", level: 50 },
      },
    ],
    warpViewPointers: [0xc734],
  });
});

Deno.test("a connection's offset is half its signed shift along the shared edge, negated", () => {
  const rom = syntheticRom({});
  const bytes = [1, 0, 0, 0, 0, 0, 0, /* y */ 0xf8, /* x */ 10, 0, 0];
  assert.deepEqual(decodeConnection(rom, "north", bytes), {
    side: "north",
    map: "VIRIDIAN_CITY",
    offsetBlocks: -5,
  });
  assert.equal(decodeConnection(rom, "west", bytes).offsetBlocks, 4);
  assert.equal(decodeConnection(rom, "west", bytes.with(7, 0)).offsetBlocks, 0);
});
