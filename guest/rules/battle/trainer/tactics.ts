/** What a trainer does in place of a move: items and switching (`TrainerAI`). */

import type { BattleContext } from "../context.ts";
import { raiseStage } from "../effects/stages.ts";
import { ANIMATIONS } from "../events.ts";
import type { Fighter, StagedStat } from "../fighter.ts";
import { announceEnemy, bringEnemy } from "../switching.ts";

/** Says whether it took the turn. */
type Act = (context: BattleContext, enemy: Fighter) => boolean;

/** It is tried when the turn's roll is below `odds` and the HP is below one part in `hurt`. */
interface Tactic {
  readonly odds?: number;
  readonly hurt?: number;
  readonly act: Act;
}

function spend(context: BattleContext, item: string): void {
  const id = context.battleData.find("item", item);
  context.battle.trainerUses--;
  context.say("AIBattleUseItemText", {
    wNameBuffer: id === undefined ? undefined : context.battleData.item(id).displayName,
  });
}

function cure({ battle }: BattleContext, enemy: Fighter): void {
  // GLITCH: what a burn or paralysis took from a stat stays lost.
  enemy.status = battle.enemyParty[enemy.slot].status = 0;
  enemy.volatile.badlyPoisoned = false;
}

const potion = (item: string, hp: number): Act => (context, enemy) => {
  spend(context, item);
  context.changeHp(enemy, hp);
  return true;
};

const fullRestore: Act = (context, enemy) => {
  cure(context, enemy);
  return potion("FULL_RESTORE", enemy.stats.hp)(context, enemy);
};

const fullHeal: Act = (context, enemy) => {
  if (enemy.status === 0) return false;
  context.sound("SFX_HEAL_AILMENT");
  cure(context, enemy);
  spend(context, "FULL_HEAL");
  return true;
};

const guardSpec: Act = (context, enemy) => {
  context.sound("SFX_HEAL_AILMENT");
  enemy.volatile.mist = true;
  spend(context, "GUARD_SPEC");
  return true;
};

const boost = (item: string, stage: StagedStat): Act => (context, enemy) => {
  spend(context, item);
  raiseStage(context, enemy, stage, 1, ANIMATIONS.powerUp + 1);
  return true;
};

/** Switching takes the turn, so two creatures cannot be swapped for ever within one. */
const withdraw: Act = (context, enemy) => {
  const { enemyParty } = context.battle;
  if (enemyParty.filter(({ hp }) => hp > 0).length < 2) return false;
  Object.assign(enemyParty[enemy.slot], { hp: enemy.hp, status: enemy.status });
  context.say("AIBattleWithdrawText");
  context.leave(enemy, "withdraw");
  bringEnemy(context);
  announceEnemy(context);
  return true;
};

const superPotion = potion("SUPER_POTION", 50);
const hyperPotion = potion("HYPER_POTION", 200);
const xAttack = boost("X_ATTACK", "attack");
const xDefend = boost("X_DEFEND", "defense");

/** By the label of the cartridge's routine. The first tactic that applies is the one tried. */
const TACTICS: Record<string, readonly Tactic[] | undefined> = {
  JugglerAI: [{ odds: 64, act: withdraw }],
  BlackbeltAI: [{ odds: 32, act: xAttack }],
  GiovanniAI: [{ odds: 64, act: guardSpec }],
  CooltrainerMAI: [{ odds: 64, act: xAttack }],
  // GLITCH: her roll is ignored.
  CooltrainerFAI: [{ hurt: 10, act: hyperPotion }, { hurt: 5, act: withdraw }],
  BrockAI: [{ act: fullHeal }],
  MistyAI: [{ odds: 64, act: xDefend }],
  LtSurgeAI: [{ odds: 64, act: boost("X_SPEED", "speed") }],
  ErikaAI: [{ odds: 128, hurt: 10, act: superPotion }],
  KogaAI: [{ odds: 64, act: xAttack }],
  // GLITCH: he heals a creature in full health.
  BlaineAI: [{ odds: 64, act: superPotion }],
  SabrinaAI: [{ odds: 64, hurt: 10, act: hyperPotion }],
  Rival2AI: [{ odds: 32, hurt: 5, act: potion("POTION", 20) }],
  Rival3AI: [{ odds: 32, hurt: 5, act: fullRestore }],
  LoreleiAI: [{ odds: 128, hurt: 5, act: superPotion }],
  BrunoAI: [{ odds: 64, act: xDefend }],
  AgathaAI: [{ odds: 20, act: withdraw }, { odds: 128, hurt: 4, act: superPotion }],
  LanceAI: [{ odds: 128, hurt: 5, act: hyperPotion }],
};

/** Those that `revisedTactics` replaces. */
const REVISED: typeof TACTICS = {
  KogaAI: [{ odds: 32, act: xAttack }],
  BlaineAI: [{ odds: 64, hurt: 10, act: superPotion }],
  SabrinaAI: [{ odds: 64, act: xDefend }],
};

/**
 * Says whether the trainer took the turn.
 * GLITCH: they decide only when it comes, having seen what the player did, and even in mid-move.
 */
export function trainerActs(context: BattleContext): boolean {
  const { opponent, enemy, trainerUses } = context.battle;
  if (opponent.kind === "wild" || trainerUses === 0) return false;
  const isRevised = context.battleData.hasFix("revisedTactics");
  const { charging, thrashing, biding, raging } = enemy.volatile;
  if (isRevised && (charging || thrashing || biding || raging)) return false;
  const roll = context.rng.byte();
  const { aiRoutine } = context.battleData.trainerClass(opponent.trainerClass);
  const tactic = (isRevised && REVISED[aiRoutine] || TACTICS[aiRoutine])?.find(
    ({ odds = 256, hurt }) => roll < odds && (!hurt || enemy.hp < (enemy.stats.hp / hurt | 0)),
  );
  return tactic?.act(context, enemy) ?? false;
}
