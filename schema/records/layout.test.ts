import assert from "node:assert/strict";
import { struct } from "../struct.ts";
import { layout } from "./layout.ts";

Deno.test("one list of a record is read without the others", () => {
  const Cell = struct("A cell.", { x: "i16" });
  const Record = layout(struct("A header.", { id: "u8" }), { name: "ascii", a: Cell, b: Cell });
  const value = { id: 7, name: "HUT", a: [{ x: 1 }, { x: 2 }], b: [{ x: -300 }] };
  const { buffer } = Record.encode(value);
  assert.deepEqual(Record.decode(buffer), value);
  assert.deepEqual(Record.decodeOnly(buffer, "b"), { id: 7, b: value.b });
});
