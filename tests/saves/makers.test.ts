/** A save shows its language by its pointers, which the manifests give without any ROM. */

import assert from "node:assert/strict";
import { demoGen } from "../../fixtures/demo/mod.ts";
import { GameData } from "../../guest/data/game-data.ts";
import { newImage, seal } from "../../guest/rules/save/image.ts";
import { checkMaker } from "../../guest/rules/save/maker.ts";
import { labelsOf } from "../../importer/manifest/mod.ts";
import { ownerOf } from "../../player/saves/owner.ts";
import type { Language } from "../../schema/languages.ts";
import { RELEASE_IDS, type ReleaseId } from "../../schema/releases.ts";
import { AT } from "../../schema/save/layout.ts";
import { makersOf } from "../../schema/save/makers.ts";
import { recordsOf } from "../support/test-game.ts";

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
const dataIn = (language: Language) =>
  new GameData({ record: recordsOf({ ...demo, cartridge: { ...demo.cartridge, language } }) });

Deno.test("each release knows its own save, and Red's goes on in Blue of the same language", () => {
  for (const id of RELEASE_IDS) assert.ok(makersOf(saveOf(id)).includes(id), id);
  assert.deepEqual(makersOf(saveOf("red-fr")), ["red-fr", "blue-fr"]);
});

Deno.test("another language's save is refused by name, and so is one of an unknown release", () => {
  const [french, english] = [dataIn("fr"), dataIn("en")];
  const save = saveOf("blue-fr");
  checkMaker(save, french);
  assert.throws(() => checkMaker(save, english), {
    kind: "foreign",
    message: /made with the French cartridge, and this is the English one/,
  });
  save.set(french.mapState(0).bytes.subarray(0, 3), AT.wCurMapHeader);
  save[AT.wCurMapDataPtr]++;
  assert.throws(() => checkMaker(save, french), /in another language, or with a changed game/);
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
  // Here the English and the German pointers are the same.
  const shared = saveOf("red-de", "RedsHouse2F", "RedsHouse2");
  assert.deepEqual(owner(shared, "red.sav", "red", "red-de", "red-fr"), {
    choices: ["red", "red-de"],
    owner: undefined,
  });
});
