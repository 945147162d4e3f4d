import assert from "node:assert/strict";
import { createHash } from "node:crypto";
import * as fc from "fast-check";
import { InputError } from "../../schema/input-error.ts";
import { importRom } from "../mod.ts";
import { type Known, takeRom } from "./mod.ts";
import { acceptedForms, patched, refusedForms, zipped } from "../../tests/support/player-files.ts";

/** Filler with the few fields of a header that the intake looks at. */
function image(title: string): Uint8Array {
  const filler = Uint8Array.from({ length: 2 ** 20 }, (_, i) => i % 251);
  return patched(patched(filler, 0x134, `${title}\0`), 0x148, [5, 3, 1, 0, 0, 0, 0x91, 0xe6]);
}

const [red, blue] = [image("POKEMON RED"), image("POKEMON BLUE")];
const sha1 = (bytes: Uint8Array) => createHash("sha1").update(bytes).digest("hex");
const known: Known = { hashes: { [sha1(red)]: "red", [sha1(blue)]: "blue" }, outlines: {} };

for (const [what, file, said] of acceptedForms(red)) {
  Deno.test(`${what} gives the clean image`, () => {
    const { version, rom, notes } = takeRom(file(), known);
    assert.deepEqual([version, sha1(rom)], ["red", sha1(red)]);
    assert.match(notes.join(" "), said);
  });
}

for (const [what, file, said] of refusedForms(red)) {
  Deno.test(`${what} is refused by name, with what is needed`, () => {
    for (const message of [said, /Pokémon Red or Blue in English, .* is needed/]) {
      assert.throws(() => takeRom(file(), known), { name: "InputError", message });
    }
  });
}

Deno.test("a zip of both games lists them and says how to choose, and the next try works", () => {
  assert.throws(() => takeRom(zipped({ "r.gb": red, "b.gb": blue }), known), {
    name: "InputError",
    message: /"r.gb" \(Pokémon Red\), "b.gb" \(Pokémon Blue\)\. To choose, unzip it/,
  });
  assert.equal(takeRom(blue, known).version, "blue");
});

Deno.test("the importer decodes nothing whose hash is not a release's", () => {
  assert.throws(() => importRom(red), /its SHA-1 is not the original's/);
});

Deno.test("a damaged zip gives the clean image or a message, never a crash", () => {
  const zip = zipped({ "a.gb": red });
  const nearEnds = fc.integer({ min: -90, max: 90 }).map((at) => (at + zip.length) % zip.length);
  const survives = fc.property(nearEnds, fc.nat(255), (at, byte) => {
    try {
      assert.equal(sha1(takeRom(patched(zip, at, [byte]), known).rom), sha1(red));
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
    }
  });
  fc.assert(survives, { seed: 1, numRuns: 80 });
});
