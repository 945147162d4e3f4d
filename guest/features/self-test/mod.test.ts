import assert from "node:assert/strict";
import { demoGen } from "../../../fixtures/demo/mod.ts";
import { BUTTONS } from "../../../schema/host.ts";
import { memoryStorage } from "../../../schema/save/storage.ts";
import { decodeOps, recordsOf, TestGame } from "../../../tests/support/test-game.ts";

const records = recordsOf(demoGen());
const OPEN = ["press START", "choose OPTION", "press UP", "press RIGHT", "press A"];

function started(selfTestSeconds: number, files = new Map<number, Uint8Array>()): TestGame {
  const game = new TestGame(records, { selfTestSeconds }, undefined, memoryStorage(files));
  game.play(...OPEN, "press UP", "press UP");
  assert.equal(game.pointedAt, "SELF-TEST");
  game.hold(BUTTONS.A);
  return game;
}

/** The page of results, from a host that drops one picture in so many. */
function resultsOf(dropsEvery: number, isLogged: number): string {
  const game = started(15);
  game.setInput("isLogged", isLogged);
  for (let tick = 1; game.status().menu?.name !== "selfTest"; tick++) {
    game.setInput("frameMicros", tick % dropsEvery === 0 ? 0 : 12_340);
    game.hold(0);
  }
  return game.screen;
}

Deno.test("only a host that asks for it has a self-test", () => {
  const game = new TestGame(records);
  game.play(...OPEN, "press UP", "press UP");
  assert.match(game.pointedAt, /^FIGURES/);
});

Deno.test("it walks, opens menus and fights for a minute, and the player's game is as it was", () => {
  const files = new Map<number, Uint8Array>();
  const game = started(60, files);
  const [save, from] = [game.game.saves.toBytes(), game.ops.length];
  game.hold(0, 3600 + 3);
  assert.deepEqual([game.game.saves.toBytes(), files.size], [save, 0]);

  const ops = game.ops.slice(from).flatMap(decodeOps);
  const count = (wanted: string) => ops.filter(([name]) => name === wanted).length;
  assert.deepEqual([ops[0], ops.at(-1)], [["selfTest", 1], ["selfTest", 0]]);
  assert.deepEqual([count("reset"), count("arena")], [6, 1]);
  assert.ok(count("camera") > 4 * 300, "it hardly walked");
  assert.ok(count("uiLayer") > 40, "it hardly opened a menu");
  game.play("wait 2", "expect screen ON TIME", "press B");
  assert.equal(game.pointedAt, "SELF-TEST");
});

Deno.test("the verdict follows the frames that were on time, and says if there is no log", () => {
  assert.match(resultsOf(Infinity, 1), /12\.3\n100\.0[^]*Smooth at[^]*send us self-test\.bin/);
  assert.match(resultsOf(20, 1), /Mostly smooth/);
  assert.match(resultsOf(2, 0), /Too slow[^]*could not be written/);
});

Deno.test("START stops it, with no results and without closing the settings", () => {
  const game = started(60);
  const ops = game.play("wait 100", "hold START 5", "wait 5");
  assert.deepEqual(ops.filter(([name]) => name === "selfTest"), [["selfTest", 1], ["selfTest", 0]]);
  assert.deepEqual([game.status().menu?.name, game.pointedAt], ["preferences", "SELF-TEST"]);
});
