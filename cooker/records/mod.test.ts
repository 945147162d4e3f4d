import assert from "node:assert/strict";
import { type FieldFixture, fieldFixture } from "../../fixtures/field-fixture.ts";
import { InputError } from "../../schema/input-error.ts";
import { MapRecord } from "../../schema/records/map.ts";
import { TABLES } from "../../schema/records/tables.ts";
import { cookRecords } from "./mod.ts";

const FAULTS: [change: (gen: FieldFixture) => unknown, message: RegExp][] = [
  [(gen) => gen.maps[0].warps[1].map = "MOON", /warp 1 of TOWN names the map MOON/],
  [(gen) => gen.maps[0].warps[1].warp = 5, /warp 1 of TOWN leads to warp 5 of CAVE/],
  [(gen) => gen.maps[0].connections[0].map = "MOON", /north edge of TOWN names the map MOON/],
  [(gen) => gen.maps[3].falls![0].to.map = "MOON", /hole of LOFT names the map MOON/],
  [(gen) => gen.cartridge.start.map = "MOON", /new game names the map MOON/],
  [(gen) => gen.maps[1].tileset = "MUD", /LANE names the tileset MUD/],
  [(gen) => gen.maps[1].people[0].sprite = "ELF", /person 0 of LANE names the sprite ELF/],
  [(gen) => delete gen.texts.Sign, /text id 1 of TOWN names the text Sign/],
  [(gen) => gen.maps[0].signs[0].textId = 4, /TOWN 6,5 has text id 4, but the map has 3/],
  [(gen) => gen.maps[1].id = 0, /LANE shares its name or its id/],
  [(gen) => gen.maps[1].people = Array(60).fill(gen.maps[1].people[0]), /have 62 people/],
  [(gen) => gen.texts.Sign = "<$01>", /not in the font/],
];

Deno.test("a reference that leads nowhere fails the cook, and the error says whose it is", () => {
  for (const [change, message] of FAULTS) {
    const gen = fieldFixture();
    change(gen);
    assert.throws(() => cookRecords(gen), { name: InputError.name, message });
  }
});

Deno.test("labels that share a text share its record", () => {
  const gen = fieldFixture();
  gen.texts.Again = gen.texts.Sign;
  assert.equal(cookRecords(gen).filter(({ table }) => table === TABLES.texts).length, 3);
});

Deno.test("a map's record places its neighbours, and knows the way outdoors", () => {
  const maps = cookRecords(fieldFixture()).filter(({ table }) => table === TABLES.maps)
    .map(({ bytes }) => MapRecord.decode(bytes.slice().buffer));
  assert.deepEqual(maps[0].connections, [{ cellX: -2, cellY: -4, map: 1, slot: 1 }]);
  const waysOut = maps.map(({ name, wayOut }) => `${name}>${maps[wayOut].name}`);
  assert.deepEqual(waysOut, ["TOWN>TOWN", "LANE>LANE", "SHOP>TOWN", "LOFT>TOWN", "CAVE>TOWN"]);
});
