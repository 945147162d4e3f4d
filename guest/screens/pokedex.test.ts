import assert from "node:assert/strict";
import { MenuTrial } from "../../tasks/tape/menu-trial.ts";
import { markSeen } from "../party/player.ts";

function withDex(): MenuTrial {
  const trial = new MenuTrial({ party: "NEWT:5" });
  const { data, progress } = trial.game;
  markSeen(data.almanac, progress, data.id("species", "WISP"));
  return trial.tap("START A");
}

Deno.test("the list ends with the last species seen, and hides the names of the unseen", () => {
  const trial = withDex();
  assert.match(trial.screen, /001[^]*NEWT[^]*002[^]*-{10}[^]*003[^]*WISP/);
  assert.doesNotMatch(trial.screen, /004|MOSS/);
  assert.equal(trial.tap("DOWN A").showing, "pokedex");
});

Deno.test("an entry gives the size only of what is owned", () => {
  assert.match(withDex().tap("A A").screen, /\d<DOT>\dlb/);
  assert.match(withDex().tap("DOWN DOWN A A").screen, /\?\?\?lb/);
});

Deno.test("an empty Pokédex opens and closes", () => {
  assert.equal(new MenuTrial().tap("START A DOWN RIGHT A LEFT B").showing, "start");
});

Deno.test("the rating counts what is seen and owned", () => {
  const trial = withDex().tap("B B");
  trial.open(trial.game.scene.ratePokedex());
  assert.match(trial.readOn(), /Met 2, and kept 1\..*long grass/);
});
