import assert from "node:assert/strict";
import { bitAt, fromBcd, nybbleAt } from "./packed.ts";
import { syntheticRom } from "../tests/support/synthetic-rom.ts";

const rom = syntheticRom({ Table: ["Rows"], Rows: [1, 2, 3, 0xff, 0xff, 9] });

Deno.test("a pointer leads into the same bank, and rows end where one starts with 0xFF", () => {
  const rows = rom.at("Table").pointer();
  assert.equal(rom.labelAt(rows), "Rows");
  assert.deepEqual(rows.rows(2), [[1, 2], [3, 0xff]]);
  assert.equal(rows.byte(), 9);
});

Deno.test("a table's extent reaches to the next label", () => {
  assert.deepEqual([rom.extent("Table"), rom.extent("Rows")], [2, 6]);
});

Deno.test("a list with no end stops at the end of its bank", () => {
  assert.throws(() => rom.at("Rows").bytesUntil(0x77), /1:8000 is not in ROM/);
});

Deno.test("packed numbers are read in the cartridge's order", () => {
  assert.deepEqual([0, 1, 9].map((i) => bitAt([0b01, 0b10], i)), [true, false, true]);
  assert.deepEqual([0, 1, 2].map((i) => nybbleAt([0x12, 0x34], i)), [1, 2, 3]);
  assert.equal(fromBcd([0x01, 0x23, 0x45]), 12345);
});
