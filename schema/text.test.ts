import assert from "node:assert/strict";
import { decodeCharacters, encodeCharacters } from "./charmap.ts";
import { parseText } from "./text.ts";

Deno.test("every tile code has a spelling that reads back as itself", () => {
  for (let code = 0; code < 256; code++) {
    assert.deepEqual(encodeCharacters(decodeCharacters([code])), [code]);
  }
});

Deno.test("a text splits into glyphs and commands, and a contraction is one tile", () => {
  assert.deepEqual(parseText("It's\n{player}{number wLevel 1 3}{cry MEW}"), [
    { kind: "glyphs", codes: [0x88, 0xb3, 0xbd] },
    { kind: "line" },
    { kind: "player" },
    { kind: "number", label: "wLevel", bytes: 1, digits: 3 },
    { kind: "cry", name: "MEW" },
  ]);
});

Deno.test("a mistake in a text is named", () => {
  assert.throws(() => parseText("{paragraph}"), /\{paragraph\} is not a text command/);
  assert.throws(() => parseText("{number wLevel}"), /not a text command/);
  assert.throws(() => parseText("100%"), /The font has no "%"/);
  assert.throws(() => parseText("{para"), /The font has no "\{"/);
});

Deno.test("an apostrophe shares a tile with the letter that each language gives it to", () => {
  assert.deepEqual(encodeCharacters("t's", "de"), [0xb3, 0xdc]);
  assert.deepEqual(encodeCharacters("t's", "fr"), [0xdd, 0xb2]);
  assert.deepEqual(encodeCharacters("t's"), [0xb3, 0xbd]);
  assert.equal(decodeCharacters(encodeCharacters("¿Añil?", "es"), "es"), "¿Añil?");
});
