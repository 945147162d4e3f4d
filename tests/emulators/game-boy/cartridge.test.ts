import assert from "node:assert/strict";
import { Cartridge, type Place } from "./cartridge.ts";

const LABELS: Record<string, Place> = {
  Entry: { bank: 0, address: 0x0100 },
  Loop: { bank: 0, address: 0x0150 },
  Count: { bank: 0, address: 0x0200 },
  Add: { bank: 2, address: 0x4000 },
  Subtract: { bank: 3, address: 0x4000 },
  wCount: { bank: 0, address: 0xc000 },
  hLoadedROMBank: { bank: 0, address: 0xffb8 },
};

const CODE = {
  Entry: [0xaf, 0xc3, 0x4d, 0x01], // xor a; jp 0x14d
  Loop: [0xcd, 0x00, 0x02, 0x18, 0xfb], // call Count; jr Loop
  Count: [0x21, 0x00, 0xc0, 0x34, 0xc9], // ld hl, wCount; inc [hl]; ret
  Add: [0x80, 0xc9], // add b; ret
  Subtract: [0x90, 0xc9], // sub b; ret
};

/** A cartridge that counts for ever, with one routine at the same address in two banks. */
function counter(): Cartridge {
  const rom = new Uint8Array(0x10000);
  rom.set([0x13, 0x01, 0x03], 0x147); // MBC3 with a battery, 64 KiB of ROM, 32 KiB of RAM
  rom.set([0xea, 0x00, 0xc0], 0x14d); // ld [wCount], a
  for (const [name, code] of Object.entries(CODE)) {
    rom.set(code, LABELS[name].bank * 0x4000 + LABELS[name].address % 0x4000);
  }
  return new Cartridge(rom, (name) => LABELS[name]);
}

Deno.test("running until a label stops before it, once a visit", () => {
  using cartridge = counter();
  for (let visit = 0; visit < 200; visit++) {
    assert.equal(cartridge.runUntil(["Add", "Count"]), "Count");
    assert.equal(cartridge.read("wCount"), visit);
  }
  assert.equal(cartridge.runUntil(["Add"], { maxFrames: 2 }), undefined);
});

Deno.test("breakpoints and watchpoints see every event and take no emulated time", () => {
  using plain = counter(), watched = counter();
  let visits = 0;
  const written: number[] = [];
  watched.onExecute("Count", () => visits++);
  watched.onWrite("wCount", 1, (_, value) => written.push(value));
  for (const cartridge of [plain, watched]) {
    cartridge.run(3);
    cartridge.runUntil(["Loop"]);
  }
  assert.equal(watched.read("wCount"), plain.read("wCount"));
  assert.deepEqual(written, Array.from({ length: visits + 1 }, (_, index) => index & 0xff));
});

Deno.test("a call runs in its own bank and leaves the CPU where it was", () => {
  using cartridge = counter();
  cartridge.runUntil(["Count"]);
  assert.equal(cartridge.call("Add", { a: 7, b: 2 }).a, 9);
  assert.equal(cartridge.call("Subtract", { a: 1, b: 2 }).carry, true);
  assert.equal(cartridge.register("pc"), LABELS.Count.address);
  assert.throws(() => cartridge.call("Loop", { maxFrames: 2 }), /did not return within 2 frames/);
});

Deno.test("a handler can replace a routine, and what it throws reaches the caller", () => {
  using cartridge = counter();
  const remove = cartridge.onExecute("Count", () => cartridge.returnNow());
  cartridge.run(2);
  assert.equal(cartridge.read("wCount"), 0);
  remove();
  cartridge.onExecute("Count", () => assert.fail("from the handler"));
  assert.throws(() => cartridge.run(), /from the handler/);
});

Deno.test("a snapshot brings back RAM and the save", () => {
  using cartridge = counter();
  cartridge.runUntil(["Count"]);
  cartridge.sram[5] = 42;
  const snapshot = cartridge.snapshot();
  cartridge.write("wCount", 99);
  cartridge.sram[5] = 0;
  cartridge.restore(snapshot);
  assert.deepEqual([cartridge.read("wCount"), cartridge.sram[5]], [0, 42]);
});
