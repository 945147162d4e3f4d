import {
  creature,
  HIT,
  id,
  is,
  ScriptedBattle,
  STRIKE,
} from "../../../../tests/support/battle/scripted-battle.ts";
import { STATUS } from "../../party/status.ts";

const FIGHT = { kind: "fight", slot: 0 } as const;
const splasher = (species = "NEWT") => [creature(species, 50, ["SPLASH_EFFECT"])];

Deno.test("a trainer with two creatures switches once a turn, and not at all with one left", () => {
  const spar = new ScriptedBattle({ party: splasher(), trainer: ["JUGGLER", 2] });
  for (const slot of [1, 0, 1]) {
    is(spar.choose(FIGHT, 0, 63), ["AIBattleWithdraw", "TrainerSentOut", "NoEffect"]);
    is([spar.enemy.slot, spar.battle.request?.kind], [slot, "action"]);
  }
  spar.battle.enemyParty[0].hp = 0;
  is(spar.choose(FIGHT, 0, 63), ["NoEffect", "NoEffect"]);
});

Deno.test("a trainer's items run out, and then no roll is taken for them", () => {
  const spar = new ScriptedBattle({ party: splasher(), trainer: ["MISTY", 1] });
  is(spar.choose(FIGHT, 0, 64), ["NoEffect", "NoEffect"]);
  for (let use = 0; use < 2; use++) {
    is(spar.choose(FIGHT, 0, 63), ["AIBattleUseItem", "MonsStatsRose", "NoEffect"]);
  }
  is([spar.choose(FIGHT, 0), spar.enemy.stages.defense], [["NoEffect", "NoEffect"], 2]);
});

Deno.test("a trainer passes over an ailment for one that has a status", () => {
  const party = [{ ...splasher()[0], status: STATUS.freeze }];
  const spar = new ScriptedBattle({
    party,
    trainer: ["JUGGLER", 1],
    enemyMoves: ["SLEEP_EFFECT", "SPLASH_EFFECT"],
  });
  is(spar.choose(FIGHT, 0, 63, 255), ["NoEffect", "IsFrozen"]);
});

Deno.test("a trainer who minds types picks the move with the better matchup", () => {
  const spar = new ScriptedBattle({
    party: splasher("GRUB"),
    trainer: ["MISTY", 1],
    enemyMoves: ["SLICE", "SQUIRT"],
  });
  spar.choose(FIGHT, 0, 63, 255, ...STRIKE);
  is(spar.enemy.lastUsed, id("move", "SQUIRT"));
});

Deno.test("a trainer who gets ready does so on the second turn", () => {
  const spar = new ScriptedBattle({
    party: splasher(),
    trainer: ["BROCK", 1],
    enemyMoves: ["SUPER_FANG_EFFECT", "ATTACK_UP1_EFFECT"],
  });
  is(spar.choose(FIGHT, 0, 0, HIT), ["NoEffect"]);
  is(spar.choose(FIGHT, 0, 63, 0), ["MonsStatsRose", "NoEffect"]);
});
