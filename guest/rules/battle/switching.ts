/** Creatures coming out and going back. */

import type { Creature } from "../party/creature.ts";
import { markSeen } from "../party/player.ts";
import { statsFrom } from "../party/stats.ts";
import { type BattleContext, rosterOf } from "./context.ts";
import { enter } from "./fighter.ts";
import { boostByBadges, weakenByStatus } from "./modifiers.ts";
import { sampleOf } from "../party/partner.ts";
import { STATUS } from "../party/status.ts";

/** `LoadEnemyMonData`. GLITCH: one that comes back burned or paralysed has its stats whole. */
export function loadEnemy(
  { battle, battleData }: BattleContext,
  creature: Creature,
  slot: number,
): void {
  const species = battleData.species(creature.species);
  enter(battle.enemy, creature, slot);
  battle.spoils = {
    effort: statsFrom((stat) => species[stat]),
    experience: species.baseExperience,
  };
  battle.catchRate = species.catchRate;
  markSeen(battleData, battle.owner, creature.species);
}

/** `EnemySendOut`, up to the offer to shift: the first that stands, other than the one that is out. */
export function bringEnemy(context: BattleContext): void {
  const { battle, battleData } = context;
  const { enemy, player, enemyParty, opponent } = battle;
  const slot = enemyParty.findIndex(({ hp }, at) => hp > 0 && at !== enemy.slot);
  loadEnemy(context, enemyParty[slot], slot);
  battle.gainers = battle.veterans = player.slot < 0 ? 0 : 1 << player.slot;
  if (opponent.kind === "trainer") {
    battle.trainerUses = battleData.trainerClass(opponent.trainerClass).aiUses;
  }
  battle.enemyHpAtSendOut = enemy.hp;
  battle.cursor = 1;
  player.lastUsed = enemy.lastUsed = 0;
  player.volatile.trapping = false;
}

export function announceEnemy(context: BattleContext): void {
  context.say("TrainerSentOutText");
  context.emit({ kind: "sendOut", side: "enemy", portrait: context.show(context.battle.enemy) });
}

/** `ReplaceFaintedEnemyMon`. */
export function replaceEnemy(context: BattleContext): void {
  const { battle } = context;
  context.emit({ kind: "enemyRoster", roster: rosterOf(battle.enemyParty) });
  bringEnemy(context);
  battle.enemyTurns = 0;
  if (!battle.options.shift || battle.owner.party.length === 1) return announceEnemy(context);
  context.say("TrainerAboutToUseText");
  battle.request = { kind: "shift" };
}

/** The player's answer to the offer to shift. Says whether it was accepted. */
export function shiftTo(context: BattleContext, slot: number): boolean {
  if (!canSendOut(context, slot)) return false;
  announceEnemy(context);
  context.battle.gainers = context.battle.veterans = 0;
  switchTo(context, slot);
  return true;
}

/** Says whether one of the party can come out, and if not, why. */
export function canSendOut(context: BattleContext, slot: number): boolean {
  const { owner, player } = context.battle;
  if (slot === player.slot && player.hp > 0) context.say("AlreadyOutText");
  else if (owner.party[slot].hp === 0) context.say("NoWillText");
  else return true;
  return false;
}

/** The rough hundredths of the enemy's health by which the player's words are chosen. */
function shareOfEnemy({ battle }: BattleContext, hp: number): number {
  return (hp & 0xffff) * 25 / Math.max(1, battle.enemy.stats.hp >> 2) & 0xff;
}

/** `SwitchPlayerMon`. */
export function switchTo(context: BattleContext, slot: number): void {
  const { enemyHpAtSendOut, enemy, player } = context.battle;
  const taken = shareOfEnemy(context, enemyHpAtSendOut - enemy.hp);
  const praise = taken === 0
    ? ["EnoughText"]
    : taken < 30
    ? []
    : taken < 70
    ? ["OKExclamationText"]
    : ["GoodText"];
  context.say(["PlayerMon2Text", ...praise, "ComeBackText"]);
  context.pause(50);
  context.leave(player, "withdraw");
  sendOut(context, slot);
}

/** `LoadBattleMonFromParty` and `SendOutMon`. */
export function sendOut(context: BattleContext, slot: number): void {
  const { battle } = context;
  const { player, enemy, owner } = battle;
  enter(player, owner.party[slot], slot);
  weakenByStatus(player);
  boostByBadges(player, owner.badges);
  battle.gainers |= 1 << slot;
  battle.veterans |= 1 << slot;
  player.lastUsed = enemy.lastUsed = 0;
  enemy.volatile.trapping = false;
  player.selectedSlot = 0;
  // `SendOutMon` forgets which move is loaded, though not its power.
  player.move.highCritical = false;

  if (enemy.hp > 0) battle.enemyHpAtSendOut = enemy.hp;
  const left = enemy.hp > 0 ? shareOfEnemy(context, enemy.hp) : 100;
  const call = left >= 70
    ? "GoText"
    : left >= 40
    ? "DoItText"
    : left >= 10
    ? "GetmText"
    : "EnemysWeakText";
  context.say([call, "PlayerMon1Text"]);
  const occasion = player.status & STATUS.sleep ? "sentOutAsleep" : "sentOut";
  const sample = sampleOf(context.battleData, owner, owner.party[slot], occasion);
  context.emit({
    kind: "sendOut",
    side: "player",
    portrait: context.show(player),
    ...sample && { sample },
  });
}
