/** The bag, in a battle (`UseBagItem`). */

import type { BattleData } from "../../../data/battle-data.ts";
import { takeFromStack } from "../../party/bag.ts";
import { MEDICINES } from "../../party/medicine.ts";
import { STATUS } from "../../party/status.ts";
import type { BattleContext } from "../context.ts";
import { raiseStage } from "../effects/stages.ts";
import { ANIMATIONS, type Choice } from "../events.ts";
import type { StagedStat } from "../fighter.ts";
import { BALLS, throwBall } from "./ball.ts";
import { giveMedicine } from "./medicine.ts";
import { feel, feelMedicine } from "../../party/feelings.ts";

/** Says whether it took the turn. */
type Use = (context: BattleContext, item: number) => boolean;

function announce(context: BattleContext, item: number): true {
  context.say("ItemUseText00", { wStringBuffer: context.battleData.item(item).displayName });
  context.sound("SFX_HEAL_AILMENT");
  context.emit({ kind: "button" });
  return true;
}

const refuse = (label: string): Use => (context) => {
  context.say(label);
  return false;
};
const notNow = refuse("ItemUseNotTimeText");

const grant = (condition: "xAccuracy" | "mist" | "focusEnergy"): Use => (context, item) => {
  context.battle.player.volatile[condition] = true;
  return announce(context, item);
};

const boost = (stage: StagedStat): Use => (context, item) => {
  announce(context, item);
  raiseStage(context, context.battle.player, stage, 1, ANIMATIONS.powerUp);
  return true;
};

const doll: Use = (context, item) => {
  if (!context.isWild) return notNow(context, item);
  context.end("escaped");
  return announce(context, item);
};

const flute: Use = (context) => {
  const { owner, enemyParty, player, enemy } = context.battle;
  const parties = context.isWild ? owner.party : [...owner.party, ...enemyParty];
  // GLITCH: it wakes the enemy that is out, but does not count it among those that it woke.
  const counted = context.battleData.hasFix("fluteWakesFoe") ? [...parties, enemy] : parties;
  const woke = counted.some(({ status }) => status & STATUS.sleep);
  for (const sleeper of [...parties, player, enemy]) sleeper.status &= ~STATUS.sleep;
  context.say(woke ? "PlayedFluteHadEffectText" : "PlayedFluteNoEffectText");
  if (woke) {
    context.sound("SFX_POKEFLUTE_IN_BATTLE");
    context.say("FluteWokeUpText");
  }
  return true;
};

const USES: Record<string, Use | undefined> = {
  X_ATTACK: boost("attack"),
  X_DEFEND: boost("defense"),
  X_SPEED: boost("speed"),
  X_SPECIAL: boost("special"),
  X_ACCURACY: grant("xAccuracy"),
  GUARD_SPEC: grant("mist"),
  DIRE_HIT: grant("focusEnergy"),
  POKE_DOLL: doll,
  POKE_FLUTE: flute,
  OAKS_PARCEL: refuse("ItemUseNotYoursToUseText"),
};

/** The items that please the partner, if it is the one that is out. */
const BOOSTERS = /^(X_|GUARD_SPEC|DIRE_HIT)/;

/** What must be chosen before an item is used: one of the party, or one of its moves too. */
export function itemTarget(battleData: BattleData, item: number): "none" | "creature" | "move" {
  const medicine = MEDICINES[battleData.item(item).name];
  return !medicine ? "none" : medicine.kind === "ether" ? "move" : "creature";
}

/** Says whether it took the turn. */
export function useItem(
  context: BattleContext,
  { stack, slot, moveSlot }: Choice & { kind: "item" },
): boolean {
  const { battleData, battle: { owner, player } } = context;
  const { bag, party } = owner;
  const { item } = bag[stack];
  const { name, key } = battleData.item(item);
  const medicine = MEDICINES[name];
  if (medicine) feelMedicine(battleData, owner, party[slot ?? player.slot], item);
  // GLITCH: X Accuracy takes its own place in the bag for the place in the party.
  const boosted = BOOSTERS.test(name) && party[name === "X_ACCURACY" ? stack : player.slot];
  if (boosted) feel(battleData, owner, "battleItem", boosted);
  const used = medicine
    ? giveMedicine(context, medicine, slot ?? player.slot, moveSlot)
    : (BALLS[name] ? throwBall : USES[name] ?? notNow)(context, item);
  if (!used) return false;
  if (!key || BALLS[name]) takeFromStack(bag, stack);
  if (player.volatile.trapping) {
    player.attacksLeft = player.attacksLeft - 1 & 0xff;
    player.volatile.trapping = player.attacksLeft > 0;
  }
  return true;
}
