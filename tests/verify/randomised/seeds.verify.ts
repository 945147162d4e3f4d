/** Each image that the randomiser made is the game that its log and the emulator say it is. */

import assert from "node:assert/strict";
import * as engine from "../../../guest/rules/battle/mod.ts";
import { runMonkey } from "../../support/monkey.ts";
import { fillLateGame } from "../../support/saves/late-game.ts";
import { BattleComparison } from "../battle/comparison.ts";
import { isYellow } from "../pack.ts";
import { rom, version } from "../reference.ts";
import { checkLog } from "./log.ts";
import { Image, seeds } from "./seeds.ts";

const BATTLES = Number(Deno.env.get("VOXELMON_BATTLES") ?? 100);
const PRESSES_FROM_THE_START = 10_000;
/** Where a randomiser has changed what the scripts do. */
const PLACES = [
  ...["POKEMON_TOWER_6F:11,16", "POWER_PLANT:5,34", "GAME_CORNER_PRIZE_ROOM:4,5"],
  ...["FIGHTING_DOJO:4,4", "ROUTE_2_TRADE_HOUSE:4,2", "SAFARI_ZONE_CENTER:15,24"],
];

const all = seeds();
const plain = all.length > 0 ? new Image(rom) : undefined;

if (!plain) {
  Deno.test.ignore("randomised images agree with their logs: add --randomised DIR", () => {});
}

for (const [number, { name, rom, log }] of all.entries()) {
  const image = new Image(rom);

  Deno.test(`${name}: every line of the log is what the game gives`, () => {
    console.log(`${checkLog(log, image, plain!)} lines`);
    assert.throws(() => checkLog(log, plain!, plain!), assert.AssertionError);
  });

  Deno.test(`${name}: ${BATTLES} battles go as they do on that cartridge`, () => {
    using comparison = new BattleComparison(rom, version, image.gen);
    const found = Array.from(
      { length: BATTLES },
      (_, battle) => comparison.play(number * BATTLES + battle, engine) ?? [],
    ).flat();
    assert.equal(found.length, 0, `${found.length} differ:\n${found.slice(0, 3).join("\n")}`);
  });

  if (isYellow) {
    Deno.test(`${name}: Pikachu takes a stone only if the code is patched so`, () => {
      const start = { warp: "PEWTER_CITY:14,26", party: "PIKACHU:9", bag: "THUNDER_STONE:1" };
      const testGame = image.play(start);
      testGame.play("use THUNDER_STONE PIKACHU");
      const { data, progress: { party } } = testGame.game;
      const hasEvolved = party[0].species !== data.id("species", "PIKACHU");
      assert.equal(hasEvolved, data.hasPatch("pikachuEvolves"));
    });
  }

  Deno.test(`${name}: the monkey finds no lock`, () => {
    const start = image.play({ warp: "PALLET_TOWN:10,2", seed: number });
    const { states } = runMonkey(start, number, PRESSES_FROM_THE_START);
    assert.ok(states.has("battle"), "It never came to a battle");
    for (const [seed, warp] of PLACES.entries()) {
      const testGame = image.play({ warp, seed });
      fillLateGame(testGame.game, number + seed);
      runMonkey(testGame, number + seed, 1, { onFoot: false });
    }
  });
}
