import assert from "node:assert/strict";
import { decodeCharacters } from "../../../../schema/charmap.ts";
import { FILES, memoryStorage } from "../../../../schema/save/storage.ts";
import { MenuTestGame } from "../../../../tests/support/menu-test-game.ts";
import { seededRng } from "../../../base/rng.ts";

function saveAt(warp: string, money: number): Uint8Array {
  const { game } = new MenuTestGame({ warp });
  game.progress.money = money;
  game.settings.letterTicks = 1;
  return game.saves.toBytes();
}

const atTitle = (...files: [number, Uint8Array][]) =>
  new MenuTestGame({ title: true }, memoryStorage(new Map(files)));

Deno.test("the title's camera swings over the home town, with no player and no mark on the story", () => {
  const testGame = atTitle();
  const { display, progress, world } = testGame.game;
  const from = display.view.stagedYaw;
  testGame.hold(0, 90);
  assert.equal(testGame.status().mode, "title");
  assert.equal(display.view.stagedYaw, from + 20);
  assert.equal(world.player.billboard.sprite, 0);
  assert.equal(progress.visitedTowns.count, 0);
  assert.deepEqual([testGame.tap("START").showing, testGame.tap("B").showing], ["main", "title"]);
});

Deno.test("a new game takes a spelled name and a preset one, and begins at the start", () => {
  const testGame = atTitle().tap("START A");
  const { progress, display } = testGame.game;
  testGame.readOn();
  assert.equal(testGame.tap("A START").showing, "naming", "an empty name is refused");
  testGame.tap("RIGHT A SELECT LEFT A START");
  assert.match(testGame.readOn(), /^Ba!/);
  testGame.tap("B DOWN DOWN A").readOn();
  assert.deepEqual(
    [progress.playerName, progress.rivalName].map((name) => decodeCharacters(name)),
    [
      "Ba",
      "FLINT",
    ],
  );
  assert.deepEqual([testGame.showing, testGame.place], ["field", new MenuTestGame().place]);
  assert.deepEqual([display.fade, display.pitch, testGame.screen.trim()], [0, undefined, ""]);
  assert.ok(progress.playTicks < 60 && progress.playerId !== 0);
  assert.equal(progress.pcItems.length, 1);
});

Deno.test("Continue resumes the save, with options as the main menu left them", () => {
  const testGame = atTitle([FILES.save, saveAt("LOFT:2,1", 77)]).tap("START");
  assert.equal(testGame.game.settings.letterTicks, 1);
  assert.match(testGame.tap("DOWN DOWN A RIGHT RIGHT B A").screen, /KIT\nSAILOR/);
  testGame.tap("A");
  const { progress, settings } = testGame.game;
  assert.deepEqual([testGame.place, progress.money, settings.letterTicks], ["LOFT:2,1", 77, 5]);
});

Deno.test("a damaged save is reported, and the one before it is offered", () => {
  const damaged = saveAt("LOFT:2,1", 2);
  damaged[0x2600] ^= 1;
  const testGame = atTitle([FILES.save, damaged], [FILES.previous, saveAt("LOFT:2,1", 1)]);
  assert.match(testGame.tap("START").readOn(), /sea got into.*before it/);
  assert.equal(testGame.tap("A A").game.progress.money, 1);

  const alone = atTitle([FILES.save, damaged]).tap("START");
  assert.doesNotMatch(alone.readOn(), /before it/);
  assert.doesNotMatch(alone.screen, /CARRY ON/);
});

Deno.test("random buttons at the title always come to a game with two names", () => {
  for (let seed = 1; seed <= 20; seed++) {
    const [testGame, rng] = [atTitle(), seededRng(seed)];
    for (let presses = 0; testGame.showing !== "field"; presses++) {
      assert.ok(presses < 5000, `seed ${seed} is stuck at ${testGame.showing}`);
      testGame.hold(rng.byte() & rng.byte(), 1 + rng.byte() % 8);
    }
    const { playerName, rivalName } = testGame.game.progress;
    assert.ok([playerName, rivalName].every(({ length }) => length >= 1 && length <= 7));
  }
});
