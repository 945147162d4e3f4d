/** Creatures coming out and going back. */

import type { Creature } from "../party/creature.ts";
import { markSeen } from "../party/player.ts";
import { statsFrom } from "../party/stats.ts";
import { type Bout, rosterOf } from "./bout.ts";
import { enter } from "./fighter.ts";
import { boostByBadges, weakenByStatus } from "./modifiers.ts";

/** `LoadEnemyMonData`. GLITCH: one that comes back burned or paralysed has its stats whole. */
export function loadEnemy({ battle, almanac }: Bout, creature: Creature, slot: number): void {
  const species = almanac.species(creature.species);
  enter(battle.enemy, creature, slot);
  battle.spoils = {
    effort: statsFrom((stat) => species[stat]),
    experience: species.baseExperience,
  };
  battle.catchRate = species.catchRate;
  markSeen(almanac, battle.owner, creature.species);
}

/** `EnemySendOut`, up to the offer to shift: the first that stands, other than the one that is out. */
export function bringEnemy(bout: Bout): void {
  const { battle, almanac } = bout;
  const { enemy, player, enemyParty, opponent } = battle;
  const slot = enemyParty.findIndex(({ hp }, at) => hp > 0 && at !== enemy.slot);
  loadEnemy(bout, enemyParty[slot], slot);
  battle.gainers = battle.veterans = player.slot < 0 ? 0 : 1 << player.slot;
  if (opponent.kind === "trainer") {
    battle.trainerUses = almanac.trainerClass(opponent.trainerClass).aiUses;
  }
  battle.enemyHpAtSendOut = enemy.hp;
  battle.cursor = 1;
  player.lastUsed = enemy.lastUsed = 0;
  player.volatile.trapping = false;
}

export function announceEnemy(bout: Bout): void {
  bout.say("TrainerSentOutText");
  bout.emit({ kind: "sendOut", side: "enemy", portrait: bout.show(bout.battle.enemy) });
}

/** `ReplaceFaintedEnemyMon`. */
export function replaceEnemy(bout: Bout): void {
  const { battle } = bout;
  bout.emit({ kind: "enemyRoster", roster: rosterOf(battle.enemyParty) });
  bringEnemy(bout);
  battle.enemyTurns = 0;
  if (!battle.options.shift || battle.owner.party.length === 1) return announceEnemy(bout);
  bout.say("TrainerAboutToUseText");
  battle.request = { kind: "shift" };
}

/** The player's answer to the offer to shift. Says whether it was accepted. */
export function shiftTo(bout: Bout, slot: number): boolean {
  if (!canSendOut(bout, slot)) return false;
  announceEnemy(bout);
  bout.battle.gainers = bout.battle.veterans = 0;
  switchTo(bout, slot);
  return true;
}

/** Says whether one of the party can come out, and if not, why. */
export function canSendOut(bout: Bout, slot: number): boolean {
  const { owner, player } = bout.battle;
  if (slot === player.slot && player.hp > 0) bout.say("AlreadyOutText");
  else if (owner.party[slot].hp === 0) bout.say("NoWillText");
  else return true;
  return false;
}

/** The rough hundredths of the enemy's health by which the player's words are chosen. */
function shareOfEnemy({ battle }: Bout, hp: number): number {
  return (hp & 0xffff) * 25 / Math.max(1, battle.enemy.stats.hp >> 2) & 0xff;
}

/** `SwitchPlayerMon`. */
export function switchTo(bout: Bout, slot: number): void {
  const { enemyHpAtSendOut, enemy, player } = bout.battle;
  const taken = shareOfEnemy(bout, enemyHpAtSendOut - enemy.hp);
  const praise = taken === 0
    ? ["EnoughText"]
    : taken < 30
    ? []
    : taken < 70
    ? ["OKExclamationText"]
    : ["GoodText"];
  bout.say(["PlayerMon2Text", ...praise, "ComeBackText"]);
  bout.pause(50);
  bout.leave(player, "withdraw");
  sendOut(bout, slot);
}

/** `LoadBattleMonFromParty` and `SendOutMon`. */
export function sendOut(bout: Bout, slot: number): void {
  const { battle } = bout;
  const { player, enemy, owner } = battle;
  enter(player, owner.party[slot], slot);
  weakenByStatus(player);
  boostByBadges(player, owner.badges);
  battle.gainers |= 1 << slot;
  battle.veterans |= 1 << slot;
  player.lastUsed = enemy.lastUsed = 0;
  enemy.volatile.trapping = false;
  player.selectedSlot = 0;

  if (enemy.hp > 0) battle.enemyHpAtSendOut = enemy.hp;
  const left = enemy.hp > 0 ? shareOfEnemy(bout, enemy.hp) : 100;
  const call = left >= 70
    ? "GoText"
    : left >= 40
    ? "DoItText"
    : left >= 10
    ? "GetmText"
    : "EnemysWeakText";
  bout.say([call, "PlayerMon1Text"]);
  bout.emit({ kind: "sendOut", side: "player", portrait: bout.show(player) });
}
