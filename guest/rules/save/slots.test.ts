import assert from "node:assert/strict";
import { fieldFixture } from "../../../fixtures/field-fixture.ts";
import { FILES, memoryStorage, STORAGE, type Storage } from "../../../schema/save/storage.ts";
import { recordsOf, TestGame } from "../../../tests/support/test-game.ts";
import { findSave, storeSave } from "./mod.ts";

const records = recordsOf(fieldFixture());
const { data } = new TestGame(records).game;

function saveWith(money: number) {
  const { progress, saves } = new TestGame(records).game;
  progress.money = money;
  return saves.toBytes();
}

const store = (storage: Storage, money: number) => storeSave(storage, saveWith(money).buffer, data);

function found(storage: Storage) {
  const { saved, fault } = findSave(storage, data);
  return [saved?.progress.money, typeof fault === "object" ? fault.kind : fault];
}

Deno.test("saving keeps the save before it", () => {
  const files = new Map<number, Uint8Array>();
  const storage = memoryStorage(files);
  assert.deepEqual(found(storage), [undefined, undefined]);
  for (const money of [1, 2, 3]) assert.equal(store(storage, money), "saved");
  assert.deepEqual(found(storage), [3, undefined]);
  files.delete(FILES.save);
  assert.deepEqual(found(storage), [2, "missing"]);
});

Deno.test("a damaged save is reported with the previous one, and is set aside by the next save", () => {
  const [first, second] = [saveWith(8).with(0x2600, 1), saveWith(9).with(0x2600, 1)];
  const files = new Map<number, Uint8Array>([[FILES.save, first], [FILES.previous, saveWith(1)]]);
  const storage = memoryStorage(files);
  assert.deepEqual(found(storage), [1, "damaged"]);
  for (const damaged of [first, first, second]) {
    files.set(FILES.save, damaged);
    assert.equal(store(storage, 2), "saved");
  }
  const kept = [FILES.save, FILES.previous, FILES.damaged, FILES.damaged + 1];
  assert.deepEqual([...files.keys()], kept);
  assert.deepEqual([...files.values()], [saveWith(2), saveWith(1), first, second]);
});

Deno.test("when either write is refused, the last save stays and the player is told", () => {
  for (const refusal of ["full", "blocked"] as const) {
    for (const refused of [FILES.save, FILES.previous]) {
      const storage = memoryStorage();
      store(storage, 1);
      const failing: Storage = {
        load: storage.load,
        store: (file, bytes) => file === refused ? STORAGE[refusal] : storage.store(file, bytes),
      };
      assert.equal(store(failing, 2), refusal);
      assert.deepEqual(found(storage), [1, undefined]);
    }
  }
});

Deno.test("a save that cannot be read is not written over", () => {
  const storage: Storage = { load: () => STORAGE.blocked, store: () => assert.fail("It wrote") };
  assert.deepEqual(found(storage), [undefined, "blocked"]);
  assert.equal(store(storage, 1), "blocked");
});
