import assert from "node:assert/strict";
import { struct } from "./struct.ts";

const Sample = struct("One of each.", { a: "u32", b: "i16", c: "u16", d: "i8", e: "u8" });

Deno.test("every kind of field survives a round trip at both ends of its range", () => {
  const values = [
    { a: 0, b: -0x8000, c: 0, d: -0x80, e: 0 },
    { a: 0xffffffff, b: 0x7fff, c: 0xffff, d: 0x7f, e: 0xff },
    { a: 0x01020304, b: -2, c: 0x0506, d: -1, e: 7 },
  ];
  const bytes = Sample.encode(values);
  assert.deepEqual(values.map((_, index) => Sample.decode(bytes, index * Sample.bytes)), values);
});

Deno.test("a struct that runs past its bytes is not read", () => {
  assert.throws(() => Sample.decode(new Uint8Array(Sample.bytes), 1), RangeError);
});
