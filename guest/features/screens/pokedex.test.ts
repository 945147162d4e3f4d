import assert from "node:assert/strict";
import { MenuTestGame } from "../../../tests/support/menu-test-game.ts";
import { markSeen } from "../../rules/party/player.ts";

function withDex(): MenuTestGame {
  const testGame = new MenuTestGame({ party: "NEWT:5" });
  const { data, progress } = testGame.game;
  markSeen(data.battleData, progress, data.id("species", "WISP"));
  return testGame.tap("START A");
}

Deno.test("the list ends with the last species seen, and hides the names of the unseen", () => {
  const testGame = withDex();
  assert.match(testGame.screen, /001[^]*NEWT[^]*002[^]*-{10}[^]*003[^]*WISP/);
  assert.doesNotMatch(testGame.screen, /004|MOSS/);
  assert.equal(testGame.tap("DOWN A").showing, "pokedex");
});

Deno.test("an entry gives the size only of what is owned", () => {
  assert.match(withDex().tap("A A").screen, /\d<DOT>\dlb/);
  assert.match(withDex().tap("DOWN DOWN A A").screen, /\?\?\?lb/);
});

Deno.test("an empty Pokédex opens and closes", () => {
  assert.equal(new MenuTestGame().tap("START A DOWN RIGHT A LEFT B").showing, "start");
});

Deno.test("the rating counts what is seen and owned", () => {
  const testGame = withDex().tap("B B");
  testGame.open(testGame.game.scene.ratePokedex());
  assert.match(testGame.readOn(), /Met 2, and kept 1\..*long grass/);
});
