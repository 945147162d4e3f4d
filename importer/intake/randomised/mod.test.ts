import assert from "node:assert/strict";
import { dumpOf, isRandomised, releaseOf } from "../../../schema/releases.ts";
import { ownerNamed } from "../../../schema/save/storage.ts";
import { joined, patched, zipped } from "../../../tests/support/player-files.ts";
import { type Known, takeRom } from "../mod.ts";
import { fieldsOf, hashOf, hashOfFields, masked, patternOf, pieceHashes } from "./outline.ts";

const [WILD, NAME, TEXT, STARTER, CODE] = [0x4000, 0x4010, 0x4020, 0x4030, 0x4040];
const [POINTER, LISTS, DEX, DEX_ROOM] = [0x8000, 0x8010, 0xc000, 0xc100];

type Changes = Record<number, number[] | string>;
const changed = (image: Uint8Array, changes: Changes) =>
  Object.entries(changes).reduce((copy, [at, bytes]) => patched(copy, Number(at), bytes), image);

const plain = changed(new Uint8Array(2 ** 20), {
  0x134: "POKEMON RED",
  0x148: [5, 3, 1, 0, 0, 0, 0x91, 0xe6],
  [WILD]: [5, 1, 1, 2, 0],
  [NAME]: [0x80, 0x81, 0x50, 0x50],
  [TEXT]: [0x80, 0x4f, 0x81, 0x81, 0x57],
  [STARTER]: [1, 0, 1],
  [POINTER]: [0x10, 0x40],
  [DEX]: [0xff],
});

const [code, dex] = [[`_${CODE}b2`], [`_${DEX}b5_5b4_242b31`]];
const open = {
  values: { s: "1-3 7", m: "1-9", i: "1", t: "0", g: "0" },
  tables: {
    "wild creatures": [`_${WILD}lsmM2`],
    "names": [`_${NAME}n4`],
    "texts": [`_${TEXT}x5`],
    "starters": [`_${STARTER}s_s`],
  },
  copies: { "the starter": [`_${STARTER}s_s`] },
  code: {
    sureCatch: { at: code, plain: hashOfFields(plain, code), patched: hashOf(Uint8Array.of(1, 2)) },
  },
  growth: { pointers: [`_${POINTER}b2`], room: [`_${LISTS}b8`] },
  starterDex: { at: dex, plain: hashOfFields(plain, dex), owned: 0xd000 },
};
const rest = masked(plain, open);
const known: Known = {
  hashes: { [hashOf(plain)]: "red" },
  outlines: { red: { ...open, sha1: hashOf(rest), pieces: pieceHashes(rest) } },
};

const take = (changes: Changes) => takeRom(changed(plain, changes), known);

/** Stores to `address`, in the free room, before and after the entry is shown. */
const dexPatch = (address: number): Changes => ({
  [DEX]: [0xc3, 0x00, 0x41, 0, 0, 0, 0, 0, 0, 0, 0xc3, 0x08, 0x41, 0],
  [DEX_ROOM]: [0x3e, 4, 0xea, 2, 0xd0, 0xc3, 5, 0x40, 0xaf, 0xea, address, 0xd0, 0xc3, 14, 0x40],
});

Deno.test("each change to the tables makes a cartridge with names of its own", () => {
  const ids = [{ [WILD]: [100, 7] }, { [TEXT]: [0x82, 0x57, 3] }, { [STARTER]: [2, 0, 2] }, {
    [LISTS]: [1, 16, 2, 0, 9, 4, 0],
  }, dexPatch(2)].map((changes) => take(changes).version);
  assert.equal(take({}).version, "red");
  assert.ok(ids.every((id) => isRandomised(id) && releaseOf(id) === "red"));
  for (const name of ["title", "shortTitle", "vitaTitleId"] as const) {
    assert.equal(new Set([...ids, "red" as const].map((id) => dumpOf(id)[name])).size, 6, name);
  }
  for (const id of ids) {
    assert.match(dumpOf(id).vitaTitleId, /^[A-Z]{4}\d{5}$/);
    assert.deepEqual(ownerNamed(`${id}-2`), { cartridge: id, playthrough: 2 });
  }
  for (const name of ["red-1", "red-6", "red-../../xx", "red-de-12345678", "constructor"]) {
    assert.equal(ownerNamed(name), undefined, name);
  }
});

Deno.test("a known patch is named, and the image is found in a zip or behind a header", () => {
  const image = changed(plain, { [CODE]: [1, 2] });
  const { version, notes } = takeRom(image, known);
  assert.match(notes[0], /randomised Pokémon Red, with sure catches\./);
  for (const file of [zipped({ a: image }), joined(new Uint8Array(512), image, image)]) {
    assert.equal(takeRom(file, known).version, version);
  }
  assert.throws(
    () => takeRom(zipped({ a: image, b: plain }), known),
    /Red, randomised .* To choose/,
  );
});

const REFUSED: [Changes, RegExp][] = [
  [{ 0x3e123: [1] }, /not a known randomiser's, in bank 15 \(0x3E000 to 0x3EFFF\)\./],
  [{ [WILD]: [101] }, /table of wild creatures has 101 at 0x4000, where a level should be/],
  [{ [WILD]: [5, 4] }, /has 4 at 0x4001, where a species/],
  [{ [WILD]: [5, 1, 1, 0, 2] }, /has 2 at 0x4004, where a move or none/],
  [{ [NAME]: [0x50] }, /table of names has 80 at 0x4010/],
  [{ [TEXT]: [0x80, 0x17] }, /table of texts has 23 at 0x4021/],
  [{ [TEXT + 4]: [0x80] }, /table of texts has 128 at 0x4024/],
  [{ [STARTER]: [2] }, /one species for the starter at 0x4030, and another at 0x4032/],
  [{ [CODE]: [1, 3] }, /code for "sure catches", at 0x4040, is neither/],
  [{ [POINTER]: [0x18] }, /evolutions .* where a pointer into it/],
  [{ [LISTS]: [4] }, /has 4 at 0x8010, where a way to evolve/],
  [{ [LISTS]: [0, 1, 1, 1, 1, 1, 1, 1], [LISTS + 7]: [101] }, /101 at 0x8017, where a level/],
  [{ [LISTS]: [2, 1, 1, 2, 2, 1, 1, 3] }, /where the end of a list/],
  [dexPatch(19), /code for the starters' Pokédex entries/],
  [{ 0x14e: [0x5c, 0xdc], [WILD]: [6] }, /only the English games play randomised/],
];

Deno.test("any other change is refused, by what and where it is", () => {
  for (const [changes, message] of REFUSED) {
    assert.throws(() => take(changes), { name: "InputError", message });
  }
});

Deno.test("a pattern reads back, and its fields may not overlap", () => {
  const fields = fieldsOf(["_16ls_n1", "0"]);
  assert.deepEqual(fields.map(({ offset, bytes }) => [offset, bytes]), [[16, 1], [17, 1], [
    19,
    10,
  ]]);
  assert.deepEqual(patternOf(fields.toReversed()), ["_16ls_n10"]);
  assert.throws(() => patternOf([...fields, fields[0]]), /two at 0x10/);
});
