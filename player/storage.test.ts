import assert from "node:assert/strict";
import { FILES, STORAGE } from "../schema/save/storage.ts";
import { browserStorage, type Trouble } from "./storage.ts";

const EVERY_BYTE = Uint8Array.from({ length: 0x8000 }, (_, at) => at).buffer;

Deno.test("each cartridge has its own saves, and all share the settings", () => {
  const kept = new Map<string, string>();
  const items = { getItem: (key: string) => kept.get(key) ?? null, setItem: kept.set.bind(kept) };
  const [red, blue] = ["red", "blue"].map((id) => browserStorage(id, () => {}, () => items));
  for (const file of Object.values(FILES)) {
    assert.equal(red.load(file), STORAGE.missing);
    assert.equal(red.store(file, EVERY_BYTE), STORAGE.done);
    assert.deepEqual(red.load(file), EVERY_BYTE);
    assert.deepEqual(blue.load(file), file === FILES.settings ? EVERY_BYTE : STORAGE.missing);
  }
});

Deno.test("full and blocked storage are told apart, and reported", () => {
  const errors = [["QuotaExceededError", "full"], ["SecurityError", "blocked"]] as const;
  for (const [name, trouble] of errors) {
    const reports: (Trouble | undefined)[] = [];
    const storage = browserStorage("red", (report) => reports.push(report), () => {
      throw new DOMException("No", name);
    });
    assert.equal(storage.store(FILES.save, EVERY_BYTE), STORAGE[trouble]);
    assert.deepEqual(reports, [trouble]);
  }
});
