import {
  battleData,
  creature,
  HIT,
  id,
  is,
  ScriptedBattle,
  STRIKE,
} from "../../../../tests/support/battle/scripted-battle.ts";
import { STATUS } from "../../party/status.ts";
import { trainerParty } from "./party.ts";

const FIGHT = { kind: "fight", slot: 0 } as const;
const splasher = (species = "NEWT") => [creature(species, 50, ["SPLASH_EFFECT"])];

Deno.test("a trainer with two creatures switches once a turn, and not at all with one left", () => {
  const scripted = new ScriptedBattle({ party: splasher(), trainer: ["JUGGLER", 2] });
  for (const slot of [1, 0, 1]) {
    is(scripted.choose(FIGHT, 0, 63), ["AIBattleWithdraw", "TrainerSentOut", "NoEffect"]);
    is([scripted.enemy.slot, scripted.battle.request?.kind], [slot, "action"]);
  }
  scripted.battle.enemyParty[0].hp = 0;
  is(scripted.choose(FIGHT, 0, 63), ["NoEffect", "NoEffect"]);
});

Deno.test("a trainer's items run out, and then no roll is taken for them", () => {
  const scripted = new ScriptedBattle({ party: splasher(), trainer: ["MISTY", 1] });
  is(scripted.choose(FIGHT, 0, 64), ["NoEffect", "NoEffect"]);
  for (let use = 0; use < 2; use++) {
    is(scripted.choose(FIGHT, 0, 63), ["AIBattleUseItem", "MonsStatsRose", "NoEffect"]);
  }
  is([scripted.choose(FIGHT, 0), scripted.enemy.stages.defense], [["NoEffect", "NoEffect"], 2]);
});

Deno.test("a trainer passes over an ailment for one that has a status", () => {
  const party = [{ ...splasher()[0], status: STATUS.freeze }];
  const scripted = new ScriptedBattle({
    party,
    trainer: ["JUGGLER", 1],
    enemyMoves: ["SLEEP_EFFECT", "SPLASH_EFFECT"],
  });
  is(scripted.choose(FIGHT, 0, 63, 255), ["NoEffect", "IsFrozen"]);
});

Deno.test("a trainer who minds types picks the move with the better matchup", () => {
  const scripted = new ScriptedBattle({
    party: splasher("GRUB"),
    trainer: ["MISTY", 1],
    enemyMoves: ["SLICE", "SQUIRT"],
  });
  scripted.choose(FIGHT, 0, 63, 255, ...STRIKE);
  is(scripted.enemy.lastUsed, id("move", "SQUIRT"));
});

Deno.test("a trainer who gets ready does so on the second turn", () => {
  const scripted = new ScriptedBattle({
    party: splasher(),
    trainer: ["BROCK", 1],
    enemyMoves: ["SUPER_FANG_EFFECT", "ATTACK_UP1_EFFECT"],
  });
  is(scripted.choose(FIGHT, 0, 0, HIT), ["NoEffect"]);
  is(scripted.choose(FIGHT, 0, 63, 0), ["MonsStatsRose", "NoEffect"]);
});

Deno.test("a party may have moves and a picture of its own", () => {
  const { battle: { opponent }, owner, events } = new ScriptedBattle({ trainer: ["MISTY", 4] });
  const party = opponent.kind === "trainer" ? trainerParty(battleData, opponent, owner) : [];
  is(party.map(({ moves }) => moves[1]), [0, id("move", "SLICE")]);
  is("picture" in events[0] && events[0].picture, "PairPic");
});
