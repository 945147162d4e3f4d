import assert from "node:assert/strict";
import { MenuTrial } from "../../tasks/tape/menu-trial.ts";
import { chooseTown, nestsOf, showTownMap } from "./town-map.ts";

const titleOf = (trial: MenuTrial) => trial.screen.split("\n")[0].trim();

Deno.test("the map opens on the player's place, and tours the others both ways", () => {
  const trial = new MenuTrial({ warp: "LOFT:2,1" });
  const { data } = trial.game;
  const names = Array.from(data.menus().tour, (id) => data.map(id).name);
  trial.open(showTownMap(trial.game));
  assert.equal(titleOf(trial), "LOFT");
  assert.equal(titleOf(trial.tap("UP")), names[1]);
  assert.equal(titleOf(trial.tap("DOWN DOWN")), names.at(-1));
  assert.equal(trial.tap("B").showing, "field");
});

Deno.test("Fly is offered only the towns visited", () => {
  const trial = new MenuTrial();
  trial.game.progress.visitedTowns.bytes[0] = 0b101;
  const chosen = trial.open(chooseTown(trial.game));
  trial.tap("UP UP UP A");
  assert.equal(chosen.result, 2);
  const declined = trial.open(chooseTown(trial.game));
  assert.deepEqual([trial.tap("B").showing, declined], ["field", { result: undefined }]);
});

Deno.test("nests are where a species lives wild", () => {
  const { game } = new MenuTrial();
  const count = (name: string) => nestsOf(game, game.data.id("species", name)).length;
  assert.deepEqual([count("GRUB"), count("MOTH")], [1, 0]);
});
