import assert from "node:assert/strict";
import {
  creature,
  FULL_DAMAGE,
  HIT,
  id,
  is,
  NO_CRITICAL,
  ScriptedBattle,
  STRIKE,
  withRolls,
} from "../../../tests/support/battle/scripted-battle.ts";
import { BADGES } from "../party/player.ts";
import { STATUS } from "../party/status.ts";

const PLAIN = "NO_ADDITIONAL_EFFECT";

Deno.test("a test fails on a roll that is left over, and on one too few", () => {
  assert.throws(() => withRolls([1, 2], (rng) => rng.byte()), /left over/);
  assert.throws(() => withRolls([], (rng) => rng.byte()), /One more roll/);
});

Deno.test("damage is rolled again until it is at least 217 parts in 255", () => {
  const scripted = new ScriptedBattle();
  scripted.move(scripted.player, PLAIN, NO_CRITICAL, 0xb1, 0xb3, HIT);
  is(scripted.enemy.hp, 160 - 20);
});

Deno.test("a critical hit doubles the level and ignores stages", () => {
  const scripted = new ScriptedBattle();
  scripted.move(scripted.player, "ATTACK_UP2_EFFECT");
  is([scripted.move(scripted.player, PLAIN, 0, FULL_DAMAGE, HIT), scripted.enemy.hp], [
    ["CriticalHit"],
    160 - 44,
  ]);
});

Deno.test("a move of full accuracy misses on a roll of 255", () => {
  const scripted = new ScriptedBattle();
  is(scripted.move(scripted.player, PLAIN, NO_CRITICAL, FULL_DAMAGE, 254), []);
  is(scripted.move(scripted.player, PLAIN, NO_CRITICAL, FULL_DAMAGE, 255), ["AttackMissed"]);
});

Deno.test("matchups that cancel out leave the damage, and tell of the last", () => {
  const scripted = new ScriptedBattle({ wild: { species: "MOSS" } });
  is([scripted.move(scripted.player, "SQUIRT", ...STRIKE), scripted.enemy.hp], [
    ["NotVeryEffective"],
    160 - 36,
  ]);
});

Deno.test("an immune target takes nothing, except from fixed damage", () => {
  const scripted = new ScriptedBattle({ wild: { species: "WISP" } });
  is(scripted.move(scripted.player, PLAIN, NO_CRITICAL, HIT), ["DoesntAffectMon"]);
  scripted.move(scripted.player, "SEISMIC_TOSS", HIT);
  is(scripted.enemy.hp, 110);
});

Deno.test("a defence that scales down to 0 counts as 1, where the cartridge would hang", () => {
  const scripted = new ScriptedBattle();
  scripted.player.stats.attack = 256;
  scripted.enemy.stats.defense = 3;
  scripted.move(scripted.player, PLAIN, ...STRIKE);
  is(scripted.enemy.hp, 0);
});

Deno.test("Counter doubles the last damage, if the target's move is of the right type", () => {
  const scripted = new ScriptedBattle();
  scripted.move(scripted.enemy, "SQUIRT", ...STRIKE);
  is(scripted.move(scripted.player, "COUNTER", NO_CRITICAL), ["AttackMissed"]);
  scripted.move(scripted.enemy, PLAIN, ...STRIKE);
  scripted.move(scripted.player, "COUNTER", NO_CRITICAL, HIT);
  is(scripted.enemy.hp, 160 - 48);
});

Deno.test("an enemy's stat-lowering move fails on a quarter of the rolls, before its accuracy", () => {
  const scripted = new ScriptedBattle();
  is(scripted.move(scripted.enemy, "ATTACK_DOWN1_EFFECT", 63), ["ButItFailed"]);
  is(scripted.move(scripted.enemy, "ATTACK_DOWN1_EFFECT", 64, HIT), ["MonsStatsFell"]);
});

Deno.test("each change to the player's stages boosts its other stats by the badges again", () => {
  const scripted = new ScriptedBattle({ badges: BADGES.boulder });
  const attacks = [scripted.player.stats.attack];
  scripted.move(scripted.player, "DEFENSE_UP1_EFFECT");
  attacks.push(scripted.player.stats.attack);
  scripted.move(scripted.enemy, "SPEED_DOWN1_EFFECT", 64, HIT);
  is([...attacks, scripted.player.stats.attack], [118, 132, 148]);
});

Deno.test("a stat change slows a paralysed foe again", () => {
  const scripted = new ScriptedBattle();
  scripted.move(scripted.player, "PARALYZE_EFFECT", HIT);
  scripted.move(scripted.player, "ATTACK_UP1_EFFECT");
  is(scripted.enemy.stats.speed, 6);
});

Deno.test("paralysis in the middle of Dig leaves its user in sight but out of reach", () => {
  const scripted = new ScriptedBattle();
  scripted.move(scripted.player, "DIG");
  is(scripted.player.shown?.guise, "hidden");
  scripted.player.status = STATUS.paralysis;
  scripted.goOn(scripted.player, 0);
  is([scripted.player.shown?.guise, scripted.player.volatile.invulnerable], ["itself", true]);
});

Deno.test("fire that could burn thaws a frozen target", () => {
  const scripted = new ScriptedBattle();
  scripted.enemy.status = STATUS.freeze;
  is([scripted.move(scripted.player, "SINGE", ...STRIKE), scripted.enemy.status], [[
    "FireDefrosted",
  ], 0]);
});

Deno.test("healing fails at exactly 255 short of full health", () => {
  const scripted = new ScriptedBattle({ party: [creature("SLUG")] });
  scripted.player.hp -= 255;
  is(scripted.move(scripted.player, "HEAL_EFFECT"), ["ButItFailed"]);
});

Deno.test("a traded creature above its badges' level naps, loafs, hurts itself or improvises", () => {
  const traded = () => ({
    ...creature("NEWT", 50, ["SPLASH_EFFECT", "SUPER_FANG_EFFECT"]),
    trainerId: 1,
  });
  const order = (badges: number, ...rolls: number[]) => {
    const scripted = new ScriptedBattle({ party: [traded()], badges });
    scripted.battle.cursorLimit = 3;
    return [...scripted.move(scripted.player, "SPLASH_EFFECT", ...rolls), scripted.player.lastUsed];
  };
  const DEFY = 0xa0;
  is(order(BADGES.rainbow), ["NoEffect", id("move", "SPLASH_EFFECT")]);
  is(order(0, 0x90), ["NoEffect", id("move", "SPLASH_EFFECT")]);
  is(order(0, DEFY, 10, 0x00, 0x08), ["BeganToNap", 0]);
  is(order(0, DEFY, 10, 0x03), ["WontObey", "HurtItself", 0]);
  is(order(0, DEFY, 10, 0x05, 2), ["TurnedAway", 0]);
  is(order(0, DEFY, 9, 0, 1, HIT), [id("move", "SUPER_FANG_EFFECT")]);
});
