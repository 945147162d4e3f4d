/** What a mod's declaration does to the demo's data, and what is said of a wrong one. */

import assert from "node:assert/strict";
import { compiled, NET_LOFT, patched, plainDemo, written } from "../support/modded-game.ts";

const plain = plainDemo();
const named = <T extends { name: string }>(list: T[], name: string) =>
  list.find((each) => each.name === name)!;
const withFields = (...all: string[]) =>
  patched(all.map((fields, at) => written(["first", "second"][at], fields)), plain);

Deno.test("a mod changes what it names, and leaves the plain game as it was", async () => {
  const before = JSON.stringify(plain);
  const { gen, look, shapes, clashes } = await patched([await compiled(NET_LOFT)], plain);
  assert.equal(JSON.stringify(plain), before);
  assert.deepEqual(clashes, []);
  assert.equal(named(gen.items, "POTION").price, 7);
  assert.equal(named(gen.species, "GULLET").displayName, "SKUA");
  assert.equal(look.tilesets.ISLAND.materials.leaf[0], "#ffd878");
  assert.deepEqual(named(look.tilesets.ISLAND.things, "barrel").parts.length, 1);
  assert.equal(gen.texts.Mender, "I keep whatever\nthe nets bring up.{cont}Here.");
  const rivals = named(gen.trainers, "RIVAL1").parties.map(({ members }) => members[0].species);
  assert.deepEqual(rivals, ["GLOWL", "DEWDAB", "SPRIGLET"]);
  assert.deepEqual({ ...shapes, maps: [] }, { ...plain.gen, maps: [] });
});

Deno.test("data, people and scripts leave the shapes to be cooked as they were", async () => {
  const mod = written(
    "first",
    `items: { POTION: { price: 1 } }, texts: { Hello: "Hello." }, maps: ["CHANDLERY"],
    scripts: { CHANDLERY: { enter() {} } }`,
    "",
    { "CHANDLERY.map": "person 4,4 CAT down Hello\nmusic MUSIC_VILLAGE" },
  );
  const { shapes, look } = await patched([mod], plain);
  assert.equal(JSON.stringify({ gen: shapes, look }), JSON.stringify(plain));
});

Deno.test("mods apply in order, and a clash names both", async () => {
  const { gen, clashes } = await withFields(
    `species: { GLOWL: { catchRate: 1, baseStats: { hp: 11, speed: 12 } } }`,
    `species: { GLOWL: { baseExperience: 2, baseStats: { hp: 22 } } }`,
  );
  const { catchRate, baseExperience, baseStats: { hp, speed } } = named(gen.species, "GLOWL");
  assert.deepEqual([catchRate, baseExperience, hp, speed], [1, 2, 22, 12]);
  assert.deepEqual(clashes, [
    "The mods first and second both change species.GLOWL.baseStats.hp; second comes last.",
  ]);
  await assert.rejects(withFields(`flags: ["A"]`, `flags: ["A"]`), /second.*first has the flag A/);
});

Deno.test("creatures that two mods add to one place drive nobody out", async () => {
  const adding = (species: string) =>
    `encounters: { GULL_WALK: { grass: { also: [{ species: "${species}", level: 9 }] } } }`;
  const { gen, clashes } = await withFields(adding("CINDERKIT"), adding("DEWDAB"));
  const living = ({ encounters }: typeof gen) =>
    new Set(
      encounters.maps.find(({ map }) => map === "GULL_WALK")!.grass!.slots.map((it) => it.species),
    );
  assert.deepEqual(living(gen), new Set([...living(plain.gen), "CINDERKIT", "DEWDAB"]));
  assert.deepEqual(clashes, []);
});

Deno.test("a text keeps the ending that its script counts on", async () => {
  const game = plainDemo();
  game.gen.texts.Old = "Got it!{sound SFX_GET_ITEM_1}{prompt}";
  const { gen } = await patched([written("first", `texts: { Old: "One.\\n\\nTwo." }`)], game);
  assert.equal(gen.texts.Old, "One.{para}Two.{sound SFX_GET_ITEM_1}{prompt}");
});

const WRONG_FIELDS: [fields: string, error: RegExp][] = [
  [`species: { GLOWEL: {} }`, /first: mod.ts, at species.GLOWEL: there is no species.*it: GLOWL/],
  [`species: { GLOWL: { catchRate: 300 } }`, /at species.GLOWL.catchRate: Too big/],
  [`specie: {}`, /Unrecognized key: "specie"/],
  [`items: { POTION: { teaches: "NO_SUCH" } }`, /items.POTION: there is no move NO_SUCH/],
  [`trainers: { RIVAL1: { parties: { 9: [{ species: "GLOWL", level: 5 }] } } }`, /new one 4/],
  [`starters: { GLOWL: "GULLET" }`, /there is no starter GLOWL/],
  [`texts: { Hello: "50%" }`, /texts.Hello: The font has no "%"/],
  [`flags: ["GOT_LODGER"]`, /the game has an event GOT_LODGER/],
  [`state: { diary: "x".repeat(4000) }`, /a save has \d+ bytes/],
  [`scripts: { CHANDLERY: { talk: { Chandlr() {} } } }`, /no person or sign Chandlr.*Chandler/],
  [`theme: { tilesets: { ISLAND: { things: { oak: { parts: [] } } } } }`, /things.oak: parts: Too/],
  [`maps: ["HUT"]`, /there is no HUT.map/],
  [`games: ["kanto"]`, /first is for Red, Blue or Yellow, and this is/],
];

Deno.test("a wrong field is refused with its place and its cure", async () => {
  for (const [fields, message] of WRONG_FIELDS) {
    await assert.rejects(withFields(fields), { name: "InputError", message });
  }
});

const ROOM = "tileset ROOM\nblocks\n floor-5 floor-5\n floor-12 floor-5\n";
const WRONG_MAPS: [text: string, error: RegExp][] = [
  ["blocks\n floor-5", /HUT.map: the game has no map HUT. For a new one, name its tileset/],
  ["tileset ROMM", /HUT.map:1: there is no tileset ROMM. The most like it: ROOM/],
  [
    "tileset ROOM\n\nblocks\n rug-5",
    /HUT.map:4: ROOM has no block rug-5. Block 5 is called floor-5/,
  ],
  ["tileset ROOM\nblocks\n 999", /HUT.map:3: .*"mod blocks ROOM" draws them all/],
  [`${ROOM} floor-5`, /HUT.map:5: this row has 1 blocks, and the first 2/],
  [`${ROOM}wrap 0,3`, /HUT.map:5: "wrap" begins no line/],
  [`${ROOM}warp 0,3`, /HUT.map:5: write it like this: warp 2,7 to/],
  [`${ROOM}warp 1,1 to CHANDLERY 2,5`, /HUT.map:5: nobody could take a warp on 1,1/],
  [`${ROOM}warp 0,3 to CHANDLERY 1,1`, /HUT.map:5: CHANDLERY has no warp on 1,1.* 2,5 or 3,5/],
  [`${ROOM}sign 9,0 Keeper`, /HUT.map:5: 9,0 is outside HUT. Its cells go from 0,0 to 3,3/],
  [`${ROOM}person 1,1 CAT up Meow`, /HUT.map:5: there is no text Meow. Add it/],
  [`${ROOM}blocks 1,1\n floor-5`, /HUT.map:5: .*even ones, such as 0,0/],
];

Deno.test("a wrong map is refused with its file, its line and its cure", async () => {
  const withMap = (text: string) =>
    patched([written("first", `maps: ["HUT"]`, "", { "HUT.map": text })], plain);
  for (const [text, message] of WRONG_MAPS) {
    await assert.rejects(withMap(text), { name: "InputError", message });
  }
  await withMap(`${ROOM}warp 0, 3 to CHANDLERY 2,5 # The way out.\n`.replaceAll("\n", "\r\n"));
});
