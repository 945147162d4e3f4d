import assert from "node:assert/strict";
import * as fc from "fast-check";
import { battleFixture } from "../../../fixtures/battle-fixture.ts";
import { encodeCharacters } from "../../../schema/charmap.ts";
import { AT, SAVE_BYTES } from "../../../schema/save/layout.ts";
import { joinBytes } from "../../../schema/struct.ts";
import { fillLateGame } from "../../../tests/support/saves/late-game.ts";
import { recordsOf, TestGame } from "../../../tests/support/test-game.ts";
import { speakAs } from "../../data/language.ts";
import { MOST_PLAY_TICKS, STATUS_FLAGS } from "../progress.ts";
import { seal } from "./image.ts";
import {
  boxCount,
  BOXES,
  boxNumber,
  changeBox,
  readSave,
  type SaveFault,
  writeSave,
} from "./mod.ts";

const records = recordsOf(battleFixture());
const QUICK = { seed: 1, numRuns: 12 };

function lateGame(seed = 0, warp = "TOWN:4,4") {
  const { game } = new TestGame(records, { warp });
  fillLateGame(game, seed);
  return game;
}

const { data, saves } = lateGame();
const SAVE = saves.toBytes();

function edited(at: number, ...bytes: number[]): Uint8Array {
  const image = SAVE.slice();
  image.set(bytes, at);
  seal(image);
  return image;
}

Deno.test("a game continues with all that it was saved with", async () => {
  await fc.assert(
    fc.property(fc.nat(), fc.constantFrom("TOWN:1,4", "SHOP:3,2", "CAVE:0,1"), (seed, warp) => {
      const before = lateGame(seed, warp);
      const after = new TestGame(records, { saved: before.saves.toBytes() });
      assert.equal(after.place, warp);
      const { statusFlags } = after.game.progress;
      assert.ok(statusFlags.has(STATUS_FLAGS.gotStarter));
      const ignored = { image: 0, statusFlags };
      assert.deepEqual({ ...after.game.progress, ...ignored }, { ...before.progress, ...ignored });
      assert.deepEqual(after.game.settings, before.settings);
    }),
    QUICK,
  );
});

Deno.test("the place, money, badges and party lie where other tools look for them", () => {
  const game = lateGame(0, "SHOP:3,2");
  Object.assign(game.progress, { money: 123_456, badges: 0x81 });
  const save = game.saves.toBytes();
  const expected = [[0x260a, 2], [0x260d, 2], [0x260e, 3], [0x2602, 0x81], [0x29d6, 0x81], [
    0x2f2c,
    6,
  ]];
  assert.deepEqual(expected.map(([at]) => [at, save[at]]), expected);
  assert.deepEqual([...save.subarray(0x25f3, 0x25f6)], [0x12, 0x34, 0x56]);
  assert.equal(save.subarray(0x2598, 0x3524).reduce((sum, byte) => sum + byte, 0) & 0xff, 0xff);
});

Deno.test("bytes that are not modelled survive a walk to another map", () => {
  const unmodelled = [0, AT.sHallOfFame, 0x2603, 0x2700, 0x2c58, 0x3600, 0x7fff];
  const saved = SAVE.slice();
  for (const at of unmodelled) saved[at] = 0x5a;
  seal(saved);
  const testGame = new TestGame(records, { saved });
  assert.deepEqual(testGame.game.saves.toBytes(), saved);
  testGame.play("walk LEFT 2", "walk UP 1");
  assert.equal(testGame.place, "SHOP:1,3");
  const again = testGame.game.saves.toBytes();
  assert.deepEqual(unmodelled.map((at) => again[at]), unmodelled.map(() => 0x5a));
  assert.deepEqual(again.subarray(AT.sBox1), saved.subarray(AT.sBox1));
});

Deno.test("Continue faces down, keeps the mat underfoot, and leaves people where they stood", () => {
  const testGame = new TestGame(records, { warp: "TOWN:2,4" });
  testGame.play("walk UP 1");
  testGame.game.world.area.people[0].place(4, 1);
  const next = new TestGame(records, { saved: testGame.game.saves.toBytes() });
  assert.equal(next.status().facing, "down");
  assert.ok(next.game.world.crowd.at(4, 1) && !next.game.world.crowd.at(1, 0));
  next.play("walk DOWN 1");
  assert.equal(next.place, "TOWN:2,4");
});

Deno.test("a clock footer and padding are ignored", () => {
  for (const length of [32_812, 32_816, 65_536, 131_072]) {
    const file = joinBytes([SAVE, new Uint8Array(length - SAVE_BYTES).fill(0xa5)]);
    assert.deepEqual(writeSave(readSave(file, data), data), SAVE);
  }
});

Deno.test("a file that cannot be played says why and what to do, on the screen too", () => {
  const files: [Uint8Array, SaveFault["kind"], RegExp][] = [
    [new Uint8Array(0), "blank", /empty/],
    [new Uint8Array(SAVE_BYTES), "blank", /blank/],
    [new Uint8Array(SAVE_BYTES).fill(0xff), "blank", /blank/],
    [SAVE.subarray(1), "damaged", /32767 bytes/],
    [SAVE.with(AT.wPlayerMoney, SAVE[AT.wPlayerMoney] ^ 1), "damaged", /checksum/],
    [edited(AT.wXCoord, 10), "damaged", /outside TOWN/],
    [edited(AT.wCurMap, 99), "foreign", /map number 99/],
    [edited(AT.wCurMapDataPtr, 0, 0x40), "foreign", /a real cartridge/],
  ];
  for (const [file, kind, message] of files) {
    assert.throws(() => readSave(file, data), (fault: SaveFault) => {
      assert.match(fault.message, message);
      assert.match(fault.message, / \(.+\)$/, "the cure");
      speakAs(data);
      const screenLines = fault.screenLines();
      assert.deepEqual([fault.kind, screenLines.length % 2], [kind, 0]);
      return screenLines.length >= 4 &&
        screenLines.every((line) => encodeCharacters(line).length <= 18);
    });
  }
});

Deno.test("every box keeps its creatures through changes and a save", () => {
  const { progress, saves } = lateGame(3);
  const contents = Array.from({ length: BOXES }, (_, box) => {
    assert.ok(changeBox(progress, box));
    progress.box.length = box;
    return structuredClone(progress.box);
  });
  const loaded = readSave(saves.toBytes(), data).progress;
  contents.forEach((creatures, box) => {
    assert.equal(boxCount(loaded, box), box);
    assert.ok(changeBox(loaded, box));
    assert.deepEqual([boxNumber(loaded), loaded.box], [box, creatures]);
  });
});

Deno.test("a new game's boxes are empty, whatever their banks hold", () => {
  const { progress } = new TestGame(records).game;
  assert.equal(boxCount(progress, 7), 0);
  assert.ok(changeBox(progress, 7));
  assert.deepEqual([progress.box, boxCount(progress, 11)], [[], 0]);
});

Deno.test("the clock runs with the game, and stops at 255 hours", () => {
  const testGame = new TestGame(records);
  const clock = () => [...testGame.game.saves.toBytes().subarray(AT.wPlayTimeHours).slice(0, 5)];
  testGame.game.progress.playTicks = MOST_PLAY_TICKS - 62;
  testGame.hold(0);
  assert.deepEqual(clock(), [254, 0, 59, 58, 59]);
  testGame.hold(0, 100);
  assert.deepEqual(clock(), [255, 255, 0, 0, 0]);
});
