import assert from "node:assert/strict";
import { BUTTONS } from "../../../schema/host.ts";
import { FILES, memoryStorage, RESUME_POINTS, type Storage } from "../../../schema/save/storage.ts";
import { MenuTestGame } from "../../../tests/support/menu-test-game.ts";
import { battleFoe } from "../../../tests/support/test-game.ts";
import { footerOf } from "../../rules/save/resume-file.ts";
import { readSave } from "../../rules/save/saved-game.ts";

type Files = Map<number, Uint8Array>;

function begin(warp = "TOWN:4,4", party?: string) {
  const files: Files = new Map();
  const testGame = new MenuTestGame({ warp, party }, memoryStorage(files));
  testGame.play("wait 60");
  return { files, testGame };
}

const mainMenu = (files: Files) =>
  new MenuTestGame({ title: true }, memoryStorage(files)).tap("START");
const points = (files: Files) => [...files.values()].filter(footerOf);
const latestSerial = (files: Files) => Math.max(...points(files).map((p) => footerOf(p)!.serial));

function save(testGame: MenuTestGame): void {
  testGame.play("press START", "choose SAVE", "choose YES");
}

Deno.test("a point is kept at each change of map, in turn, and never in the save's place", () => {
  const { files, testGame } = begin("TOWN:2,4");
  save(testGame);
  const saved = files.get(FILES.save);
  for (let visit = 1; visit <= 5; visit++) {
    testGame.play("walk UP 1", "wait 40");
    assert.equal(mainMenu(files).tap("A A").place, "SHOP:1,3");
    testGame.play("walk DOWN 1", "wait 40");
    assert.equal(mainMenu(files).tap("A A").place, "TOWN:2,4");
  }
  assert.deepEqual([points(files).length, latestSerial(files)], [RESUME_POINTS, 11]);
  assert.equal(files.get(FILES.save), saved);
  assert.ok(!files.has(FILES.previous));
});

Deno.test("walking keeps a point within each half minute, and standing still keeps none", () => {
  const { files, testGame } = begin();
  testGame.play("wait 7200");
  assert.equal(latestSerial(files), 1);
  while (testGame.game.progress.playTicks < 14_400) {
    testGame.play("walk LEFT 2", "walk RIGHT 2");
    const { playTicks } = mainMenu(files).game.saves.find().point!.progress;
    assert.ok(testGame.game.progress.playTicks - playTicks < 1800);
  }
  assert.equal(latestSerial(files), 6);
});

Deno.test("a point is kept after a battle, and one asked for within it is from before", () => {
  const { files, testGame } = begin("TOWN:4,4", "NEWT:50");
  const experience = () => mainMenu(files).tap("A A").game.progress.party[0].experience;
  const before = experience();
  testGame.play("walk LEFT 1");
  testGame.game.saves.moment.hold();
  testGame.open(battleFoe(testGame.game, { species: "MOSS", level: 2 }));
  testGame.game.saves.suspend();
  assert.equal(mainMenu(files).tap("A A").place, "TOWN:3,4");
  testGame.play("fight", "wait 40");
  assert.ok(experience() > before);
});

Deno.test("the main menu offers a point only while it is newer than the save", () => {
  const { files, testGame } = begin();
  assert.match(mainMenu(files).screen, /RESUME/, "with no save at all");
  save(testGame);
  testGame.game.saves.suspend();
  assert.doesNotMatch(mainMenu(files).screen, /RESUME/);

  testGame.game.progress.repelSteps = 40;
  testGame.play("walk LEFT 2");
  testGame.game.saves.suspend();
  const menu = mainMenu(files);
  assert.match(menu.screen, /CARRY ON[^]*RESUME/);
  const { game } = menu.tap("A A");
  assert.deepEqual([menu.place, menu.status().facing], ["TOWN:2,4", "left"]);
  assert.equal(game.progress.repelSteps, testGame.game.progress.repelSteps);
  assert.equal(mainMenu(files).tap("UP A A").place, "TOWN:4,4");

  files.set(FILES.save, new MenuTestGame({ warp: "LOFT:2,1" }).game.saves.toBytes());
  assert.doesNotMatch(mainMenu(files).screen, /RESUME/, "under a save that was copied in");
});

Deno.test("a damaged point gives way to the one before, and a damaged save to a newer point", () => {
  const { files, testGame } = begin();
  save(testGame);
  for (const _ of [1, 2]) {
    testGame.play("walk LEFT 1");
    testGame.game.saves.suspend();
  }
  points(files).at(-1)![0x2600] ^= 1;
  assert.equal(mainMenu(files).tap("A A").place, "TOWN:3,4");
  files.get(FILES.save)![0x2600] ^= 1;
  const menu = mainMenu(files);
  menu.readOn();
  assert.equal(menu.tap("A A").place, "TOWN:3,4");
});

Deno.test("a point that was passed over for CONTINUE outlasts those after it", () => {
  const { files, testGame } = begin("TOWN:2,4");
  save(testGame);
  testGame.game.progress.money = 123;
  testGame.play("walk LEFT 1");
  testGame.game.saves.suspend();
  for (const keys of ["UP A A", "A A"]) {
    const later = mainMenu(files).tap(keys);
    for (let visit = 0; visit < 4; visit++) later.play("walk UP 1", "walk DOWN 1", "wait 40");
  }
  const monies = points(files).map((file) => readSave(file, testGame.data).progress.money);
  assert.deepEqual(monies.toSorted(), [123, 3000, 3000, 3000, 3000, 3000]);
});

Deno.test("once YES is pressed the save lands, though no more ticks come", () => {
  const ticksToSave = new Set<number>();
  for (const isSlow of [false, true]) {
    const files: Files = new Map();
    const storage: Storage = { ...memoryStorage(files), begin: isSlow ? () => {} : undefined };
    const testGame = new MenuTestGame({ warp: "TOWN:4,4" }, storage);
    const column = (file: number) => readSave(files.get(file)!, testGame.data).whereabouts.cellX;
    save(testGame);
    testGame.play("walk LEFT 1", "press START", "choose SAVE");
    testGame.hold(BUTTONS.A);
    assert.equal(column(FILES.save), isSlow ? 4 : 3);
    testGame.game.saves.suspend();
    assert.deepEqual([column(FILES.save), column(FILES.previous)], [3, 4]);
    testGame.play("read");
    ticksToSave.add(testGame.ops.length);
    assert.doesNotMatch(mainMenu(files).screen, /RESUME/);
  }
  assert.equal(ticksToSave.size, 1, "a tape plays the same on either storage");
});
