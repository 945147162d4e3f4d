import assert from "node:assert/strict";
import { Buffer } from "node:buffer";
import { writeSfo } from "./sfo.ts";

Deno.test("an SFO sorts its keys, and pads keys and values to words", () => {
  const expected = [
    "00505346 01010000 34000000 44000000 02000000",
    "0000 0404 04000000 04000000 00000000",
    "0900 0402 05000000 08000000 04000000",
    "424f4f5441424c4500 5449544c4500 00",
    "01000000 c3a96162 00000000",
  ].join("").replaceAll(" ", "");
  assert.equal(Buffer.from(writeSfo({ TITLE: "éab", BOOTABLE: 1 })).toString("hex"), expected);
});
