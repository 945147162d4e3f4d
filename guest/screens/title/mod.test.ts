import assert from "node:assert/strict";
import { decodeCharacters } from "../../../schema/charmap.ts";
import { FILES, memoryStorage } from "../../../schema/save/storage.ts";
import { MenuTrial } from "../../../tasks/tape/menu-trial.ts";
import { seededRng } from "../../rng.ts";

function saveAt(warp: string, money: number): Uint8Array {
  const { game } = new MenuTrial({ warp });
  game.progress.money = money;
  game.settings.letterTicks = 1;
  return game.saves.toBytes();
}

const atTitle = (...files: [number, Uint8Array][]) =>
  new MenuTrial({ title: true }, memoryStorage(new Map(files)));

Deno.test("the title drifts over the home town, with no player and no mark on the story", () => {
  const trial = atTitle();
  const { display, progress, world } = trial.game;
  const from = display.cameraX;
  trial.hold(0, 90);
  assert.equal(trial.status().mode, "title");
  assert.equal(display.cameraX, from + 30);
  assert.equal(world.player.billboard.sprite, 0);
  assert.equal(progress.visitedTowns.count, 0);
  assert.deepEqual([trial.tap("START").showing, trial.tap("B").showing], ["main", "title"]);
});

Deno.test("a new game takes a spelled name and a preset one, and begins at the start", () => {
  const trial = atTitle().tap("START A");
  const { progress, display } = trial.game;
  trial.readOn();
  assert.equal(trial.tap("A START").showing, "naming", "an empty name is refused");
  trial.tap("RIGHT A SELECT LEFT A START");
  assert.match(trial.readOn(), /^Ba!/);
  trial.tap("B DOWN DOWN A").readOn();
  assert.deepEqual([progress.playerName, progress.rivalName].map(decodeCharacters), [
    "Ba",
    "FLINT",
  ]);
  assert.deepEqual([trial.showing, trial.place], ["field", new MenuTrial().place]);
  assert.deepEqual([display.fade, display.pitch, trial.screen.trim()], [0, undefined, ""]);
  assert.ok(progress.playTicks < 60 && progress.playerId !== 0);
  assert.equal(progress.pcItems.length, 1);
});

Deno.test("Continue resumes the save, with options as the main menu left them", () => {
  const trial = atTitle([FILES.save, saveAt("LOFT:2,1", 77)]).tap("START");
  assert.equal(trial.game.settings.letterTicks, 1);
  assert.match(trial.tap("DOWN DOWN A RIGHT RIGHT B A").screen, /SAILOR KIT/);
  trial.tap("A");
  const { progress, settings } = trial.game;
  assert.deepEqual([trial.place, progress.money, settings.letterTicks], ["LOFT:2,1", 77, 5]);
});

Deno.test("a damaged save is reported, and the one before it is offered", () => {
  const damaged = saveAt("LOFT:2,1", 2);
  damaged[0x2600] ^= 1;
  const trial = atTitle([FILES.save, damaged], [FILES.previous, saveAt("LOFT:2,1", 1)]);
  assert.match(trial.tap("START").readOn(), /sea got into.*before it/);
  assert.equal(trial.tap("A A").game.progress.money, 1);

  const alone = atTitle([FILES.save, damaged]).tap("START");
  assert.doesNotMatch(alone.readOn(), /before it/);
  assert.doesNotMatch(alone.screen, /CARRY ON/);
});

Deno.test("random buttons at the title always come to a game with two names", () => {
  for (let seed = 1; seed <= 20; seed++) {
    const [trial, rng] = [atTitle(), seededRng(seed)];
    for (let presses = 0; trial.showing !== "field"; presses++) {
      assert.ok(presses < 5000, `seed ${seed} is stuck at ${trial.showing}`);
      trial.hold(rng.byte() & rng.byte(), 1 + rng.byte() % 8);
    }
    const { playerName, rivalName } = trial.game.progress;
    assert.ok([playerName, rivalName].every(({ length }) => length >= 1 && length <= 7));
  }
});
