/** A save shows its game and language by its pointers, which the manifests give without any ROM. */

import assert from "node:assert/strict";
import { demoGen } from "../../fixtures/demo/mod.ts";
import { GameData } from "../../guest/data/game-data.ts";
import { newImage, seal } from "../../guest/rules/save/image.ts";
import { checkMaker } from "../../guest/rules/save/maker.ts";
import { readSave } from "../../guest/rules/save/mod.ts";
import { labelsOf } from "../../importer/manifest/mod.ts";
import { ownerOf } from "../../player/saves/owner.ts";
import { RELEASE_IDS, type ReleaseId } from "../../schema/releases.ts";
import { AT, SAVE_BYTES } from "../../schema/save/layout.ts";
import { makersOf, unknownMakerNote } from "../../schema/save/makers.ts";
import { recordsOf, TestGame } from "../support/test-game.ts";

const LABELS = new Map(RELEASE_IDS.map((id) => [id, labelsOf(id)]));

function saveOf(release: ReleaseId, map = "PalletTown", tileset = "Overworld") {
  const image = newImage().slice();
  const point = (at: number, label: string) => {
    const { address } = LABELS.get(release)!.get(label);
    image.set([address, address >> 8], at);
  };
  point(AT.wCurMapDataPtr, `${map}_Blocks`);
  point(AT.wCurMapTextPtr + 2, `${map}_Script`);
  ["Block", "GFX", "Coll"].forEach((part, nth) =>
    point(AT.wTilesetBank + 1 + 2 * nth, `${tileset}_${part}`)
  );
  seal(image);
  return image;
}

const demo = demoGen();
/** The demo's world, under a release's name. */
const dataOf = (id: ReleaseId) =>
  new GameData({ record: recordsOf({ ...demo, cartridge: { ...demo.cartridge, id } }) });
const [red, french, yellow] = (["red", "red-fr", "yellow"] as const).map(dataOf);
const [SQUIRTLE, PIKACHU] = [0xb1, 0x54];

function withUnknownPointers(save: Uint8Array, starter: number, rivalStarter: number) {
  const edited = save.with(AT.wCurMapDataPtr, save[AT.wCurMapDataPtr] + 1)
    .with(AT.wPlayerStarter, starter).with(AT.wRivalStarter, rivalStarter);
  seal(edited);
  return edited;
}

Deno.test("each release knows its own save, and Red's goes on in Blue of the same language", () => {
  for (const id of RELEASE_IDS) assert.ok(makersOf(saveOf(id)).includes(id), id);
  assert.deepEqual(makersOf(saveOf("red-fr")), ["red-fr", "blue-fr"]);
});

Deno.test("another language's save is refused by name", () => {
  checkMaker(saveOf("blue-fr"), french);
  assert.throws(() => checkMaker(saveOf("blue-fr"), red), {
    kind: "foreign",
    message: /made with the French cartridge, and this is the English one/,
  });
});

Deno.test("Yellow's save and Red's are told apart by their pointers, or else by their starters", () => {
  const yellows = [saveOf("yellow"), withUnknownPointers(saveOf("yellow"), PIKACHU, 2)];
  const reds = [saveOf("red"), withUnknownPointers(saveOf("red"), SQUIRTLE, 0x99)];
  for (const save of yellows) {
    checkMaker(save, yellow);
    assert.throws(() => checkMaker(save, red), /made with Yellow, and this is Red or Blue/);
  }
  for (const save of [...reds, saveOf("blue-de")]) {
    assert.throws(() => checkMaker(save, yellow), /made with Red or Blue, and this is Yellow/);
  }
  for (const save of reds) checkMaker(save, red);
});

Deno.test("a save that fits no known release opens as it did in the first release, with a note", () => {
  const game = new TestGame(recordsOf(demo)).game;
  const save = game.saves.toBytes();
  save.set([0x34, 0x52], AT.wCurMapDataPtr);
  for (const starter of [0, SQUIRTLE]) {
    const edited = withUnknownPointers(save, starter, 0x99);
    assert.equal(readSave(edited, red).progress.playerStarter, starter);
    assert.match(unknownMakerNote(edited)!, /another language, a changed game or an editor/);
  }
  assert.equal(unknownMakerNote(saveOf("red")), undefined);
});

Deno.test("a save that is laid out as another game's is named, and not called damaged", () => {
  const noise = () => Uint8Array.from({ length: SAVE_BYTES }, (_, at) => 7 + at * 31 % 241);
  const sum = (image: Uint8Array, from: number, to: number) =>
    image.subarray(from, to).reduce((a, b) => a + b, 0);
  const japanese = noise();
  japanese.set([1, PIKACHU, 0xff], 0x2ed5);
  japanese[0x3594] = ~sum(japanese, 0x2598, 0x3594);
  const gold = noise();
  new DataView(gold.buffer).setUint16(0x2d69, sum(gold, 0x2009, 0x2d69), true);
  assert.throws(() => readSave(gold, red), { kind: "foreign", message: /Gold or Silver/ });
  // One time in 256, our own checksum fits too.
  seal(japanese);
  japanese[0x3594] = ~sum(japanese, 0x2598, 0x3594);
  assert.throws(() => readSave(japanese, red), {
    kind: "foreign",
    message: /a Japanese cartridge/,
  });
  assert.throws(() => readSave(noise(), red), { kind: "damaged" });
});

Deno.test("the page offers a save only to the cartridges that can have made it, and asks among them", () => {
  const owner = (bytes: Uint8Array<ArrayBuffer>, name: string, ...ids: ReleaseId[]) =>
    ownerOf({ name, bytes, hint: "demo" }, ids.map((id) => ({ id })));
  const french = saveOf("red-fr");
  assert.deepEqual(owner(french, "a.sav", "red", "red-fr"), {
    choices: ["red-fr"],
    owner: "red-fr",
  });
  assert.deepEqual(owner(french, "a.sav", "red", "blue").choices, []);
  assert.equal(owner(french, "a.sav", "red-fr", "blue-fr").owner, undefined);
  assert.equal(owner(french, "Version Bleue.sav", "blue", "red-fr", "blue-fr").owner, "blue-fr");
  assert.equal(owner(saveOf("yellow"), "a.sav", "red", "yellow").owner, "yellow");
  assert.deepEqual(owner(saveOf("red"), "a.sav", "red", "blue", "yellow").choices, ["red", "blue"]);
  // With neither pointers nor a starter, it could be any game's.
  const bare = withUnknownPointers(saveOf("red"), 0, 0);
  assert.deepEqual(owner(bare, "a.sav", "red", "yellow"), {
    choices: ["red", "yellow"],
    owner: undefined,
  });
  // Here the English and the German pointers are the same.
  const shared = saveOf("red-de", "RedsHouse2F", "RedsHouse2");
  assert.deepEqual(owner(shared, "red.sav", "red", "red-de", "red-fr"), {
    choices: ["red", "red-de"],
    owner: undefined,
  });
});
