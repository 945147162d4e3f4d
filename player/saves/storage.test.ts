import assert from "node:assert/strict";
import { FILES, STORAGE } from "../../schema/save/storage.ts";
import { type Items, Journal } from "./journal.ts";
import { PageStorage } from "./storage.ts";
import type { SaveStore } from "./store.ts";

const saveOf = (byte: number) => Uint8Array.of(byte);

/** A browser whose `localStorage` holds `room` items, and whose store can be broken. */
function browser(room = Infinity) {
  const [journal, stored] = [new Map<string, string>(), new Map<string, Uint8Array<ArrayBuffer>>()];
  const items: Items = {
    getItem: (key) => journal.get(key) ?? null,
    setItem(key, text) {
      if (!journal.has(key) && journal.size >= room) {
        throw new DOMException("", "QuotaExceededError");
      }
      journal.set(key, text);
    },
    removeItem: (key) => void journal.delete(key),
    key: (index) => [...journal.keys()][index],
    get length() {
      return journal.size;
    },
  };
  const state = { putsLeft: Infinity };
  const store: SaveStore = {
    place: "memory",
    isInBrowser: true,
    cartridges: () => Promise.resolve([]),
    roles: () => Promise.resolve([...stored.keys()]),
    get: (_, role) => Promise.resolve(stored.get(role)),
    put: (_, role, bytes) =>
      state.putsLeft-- > 0 ? Promise.resolve(stored.set(role, bytes)) : Promise.reject(),
    remove: (_, role) => Promise.resolve(stored.delete(role)),
  };
  async function openTab() {
    const owner = { cartridge: "red", playthrough: 1 } as const;
    const storage = await PageStorage.read(owner, store, new Journal("red", () => items));
    const events: string[] = [];
    await storage.start({
      onTrouble: () => events.push(storage.trouble ?? "mended"),
      onSave() {},
      onClash: () => events.push("clash"),
    });
    const save = async (byte: number) => {
      const answer = storage.store(FILES.save, saveOf(byte).buffer);
      await new Promise((resolve) => setTimeout(resolve));
      return answer;
    };
    return { storage, events, save };
  }
  /** The store's save, then those that it has set aside. */
  const saves = () => {
    const aside = [...stored].filter(([role]) => role.startsWith("replaced"));
    return [stored.get("save")?.[0], ...aside.map(([, bytes]) => bytes[0])];
  };
  return { journal, stored, state, openTab, saves };
}

Deno.test("a file passes through the journal to the store, with every byte", async () => {
  const { journal, openTab } = browser();
  const everyByte = Uint8Array.from({ length: 0x8000 }, (_, at) => at).buffer;
  const { storage } = await openTab();
  for (const file of Object.values(FILES)) {
    assert.equal(storage.load(file), STORAGE.missing);
    assert.equal(storage.store(file, everyByte), STORAGE.done);
  }
  assert.equal(journal.size, Object.keys(FILES).length);
  await storage.stop();
  assert.equal(storage.store(FILES.save, saveOf(1).buffer), STORAGE.blocked);
  assert.equal(journal.size, 0);
  const next = await openTab();
  for (const file of Object.values(FILES)) assert.deepEqual(next.storage.load(file), everyByte);
});

Deno.test("saves that the store never got are handed to it by the next page", async () => {
  const { state, openTab, saves } = browser();
  const first = await openTab();
  await first.save(1);
  state.putsLeft = 0;
  assert.deepEqual([await first.save(2), await first.save(3)], [STORAGE.done, STORAGE.done]);
  assert.deepEqual([first.events, saves()], [["unreachable"], [1]]);
  state.putsLeft = Infinity;
  assert.deepEqual([(await openTab()).events, saves()], [[], [3]]);
});

Deno.test("with no room in either place a save is refused, until there is some", async () => {
  const { state, openTab, saves } = browser(0);
  const { storage, events, save } = await openTab();
  assert.deepEqual([await save(1), saves()], [STORAGE.done, [1]]);
  state.putsLeft = 0;
  storage.store(FILES.resume, saveOf(9).buffer);
  await storage.discard("previous");
  assert.deepEqual([await save(2), storage.peek(FILES.save)], [STORAGE.full, saveOf(1)]);
  state.putsLeft = Infinity;
  await save(3);
  assert.deepEqual([await save(4), saves(), events], [STORAGE.done, [4], ["full", "mended"]]);
});

Deno.test("of two saves that were made apart, neither is lost", async () => {
  const { journal, stored, openTab, saves } = browser();
  stored.set("save", saveOf(1));
  journal.set("voxelmon/red/save", "\x02");
  const { events, save } = await openTab();
  assert.deepEqual([saves(), journal.size], [[1, 2], 0]);
  stored.set("save", saveOf(3));
  await save(4);
  assert.deepEqual([saves(), events], [[4, 2, 3], ["clash", "clash"]]);
});

Deno.test("every save that an import replaces is kept, once, until it is discarded", async () => {
  const { openTab, saves } = browser();
  const { storage } = await openTab();
  for (const byte of [1, 2, 1, 3]) storage.replaceSave(saveOf(byte));
  await storage.discard([...storage.files.keys()].find((role) => role.startsWith("replaced"))!);
  assert.deepEqual(saves(), [3, 2]);
});

Deno.test("however an import is cut short, the old save is the save or is set aside", async () => {
  const outcomes = new Set<string>();
  for (
    const [room, puts] of [0, 1, 2, 3].flatMap((room) => [0, 1, 2].map((puts) => [room, puts]))
  ) {
    const { state, openTab, saves } = browser(room);
    const { storage, save } = await openTab();
    await save(1);
    state.putsLeft = puts;
    storage.replaceSave(saveOf(2));
    await storage.stop();
    assert.deepEqual(storage.peek(FILES.save), saveOf(2), "it can be played meanwhile");
    state.putsLeft = Infinity;
    await openTab();
    outcomes.add(saves().join());
  }
  assert.deepEqual([...outcomes].sort(), ["1", "1,1", "2,1"]);
});
