import assert from "node:assert/strict";
import { encodeCharacters as chars } from "../../schema/charmap.ts";
import { syntheticRom } from "../../tests/support/synthetic-rom.ts";
import { NotText, readText } from "./decode.ts";
import { importTexts } from "./texts.ts";

const RAM = { wExpAmountGained: 0xc100, wStringBuffer: 0xc100, hMoney: 0xff90 };

function decode(...parts: (number | number[] | string)[]): string {
  const rom = syntheticRom({
    Text: parts,
    Far: [0, chars("far"), 0x58],
    PCCharText: [chars("BOX"), 0x50],
  }, RAM);
  return readText(rom, rom.at("Text"));
}

Deno.test("control characters become commands, and abbreviations are spelled out", () => {
  const text = decode(0, 0x52, chars("'s "), 0x5b, 0x4f, chars("a"), 0x55, chars("b"), 0x51, 0x57);
  assert.equal(text, "{player}'s BOX\na{cont}b{para}");
});

Deno.test("a text goes on after the far text that it includes has ended", () => {
  assert.equal(
    decode(0x17, "Far", 1, 0x11, 0x0a, 0x50),
    "far{prompt}{sound SFX_GET_KEY_ITEM}{pause}",
  );
});

Deno.test("one address is named by what is printed from it", () => {
  assert.equal(
    decode(1, "wStringBuffer", 9, "wStringBuffer", 0x24, 2, "hMoney", 0xc3, 0x50),
    "{string wStringBuffer}{number wExpAmountGained 2 4}{bcd hMoney 3}",
  );
});

Deno.test("code ends a text, and other bytes are no text", () => {
  assert.equal(decode(0, chars("Hi"), 0x50, 8, 0xc9), "Hi{script}");
  assert.throws(() => decode(0x21, 0x50), NotText);
  assert.throws(() => decode(1, 0x00, 0xd0, 0x50), NotText);
});

Deno.test("texts and menu strings are told from code and tables", () => {
  const rom = syntheticRom({
    _HelloText: [0, chars("Hello"), 0x57],
    Greeting: [0x17, "_HelloText", 1, 0x50],
    MenuText: [chars("YES"), 0x4e, chars("NO"), 0x50],
    PrintSomeText: [0xaf, 0xe0, 0x50, 0xc9],
    ScriptedText: [8, 0xc9],
    Town_TextPointers: [0x80, 0x50],
  });
  assert.deepEqual(importTexts(rom), {
    Greeting: "Hello",
    MenuText: "YES{next}NO",
    _HelloText: "Hello",
  });
});
