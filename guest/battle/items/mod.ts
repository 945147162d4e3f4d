/** The bag, in a battle (`UseBagItem`). */

import type { Almanac } from "../../party/almanac.ts";
import { takeFromStack } from "../../party/bag.ts";
import { MEDICINES } from "../../party/medicine.ts";
import { STATUS } from "../../party/status.ts";
import type { Bout } from "../bout.ts";
import { raiseStage } from "../effects/stages.ts";
import { ANIMATIONS, type Choice } from "../events.ts";
import type { StageName } from "../fighter.ts";
import { BALLS, throwBall } from "./ball.ts";
import { giveMedicine } from "./medicine.ts";

/** Says whether it took the turn. */
type Use = (bout: Bout, item: number) => boolean;

function announce(bout: Bout, item: number): true {
  bout.say("ItemUseText00", { wStringBuffer: bout.almanac.item(item).displayName });
  bout.sound("SFX_HEAL_AILMENT");
  return true;
}

const refuse = (label: string): Use => (bout) => {
  bout.say(label);
  return false;
};
const notNow = refuse("ItemUseNotTimeText");

const grant = (condition: "xAccuracy" | "mist" | "focusEnergy"): Use => (bout, item) => {
  bout.battle.player.volatile[condition] = true;
  return announce(bout, item);
};

const boost = (stage: StageName): Use => (bout, item) => {
  announce(bout, item);
  raiseStage(bout, bout.battle.player, stage, 1, ANIMATIONS.powerUp);
  return true;
};

const doll: Use = (bout, item) => {
  if (!bout.isWild) return notNow(bout, item);
  bout.end("escaped");
  return announce(bout, item);
};

const flute: Use = (bout) => {
  const { owner, enemyParty, player, enemy } = bout.battle;
  const parties = bout.isWild ? owner.party : [...owner.party, ...enemyParty];
  // GLITCH: it wakes the enemy that is out, but does not count it among those that it woke.
  const woke = parties.some(({ status }) => status & STATUS.sleep);
  for (const sleeper of [...parties, player, enemy]) sleeper.status &= ~STATUS.sleep;
  bout.say(woke ? "PlayedFluteHadEffectText" : "PlayedFluteNoEffectText");
  if (woke) {
    bout.sound("SFX_POKEFLUTE_IN_BATTLE");
    bout.say("FluteWokeUpText");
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

/** What must be chosen before an item is used: one of the party, or one of its moves too. */
export function itemTarget(almanac: Almanac, item: number): "none" | "creature" | "move" {
  const medicine = MEDICINES[almanac.item(item).name];
  return !medicine ? "none" : medicine.kind === "ether" ? "move" : "creature";
}

/** Says whether it took the turn. */
export function useItem(bout: Bout, { stack, slot, moveSlot }: Choice & { kind: "item" }): boolean {
  const { owner: { bag }, player } = bout.battle;
  const { item } = bag[stack];
  const { name, key } = bout.almanac.item(item);
  const medicine = MEDICINES[name];
  const used = medicine
    ? giveMedicine(bout, medicine, slot ?? player.slot, moveSlot)
    : (BALLS[name] ? throwBall : USES[name] ?? notNow)(bout, item);
  if (!used) return false;
  if (!key || BALLS[name]) takeFromStack(bag, stack);
  if (player.volatile.trapping) {
    player.attacksLeft = player.attacksLeft - 1 & 0xff;
    player.volatile.trapping = player.attacksLeft > 0;
  }
  return true;
}
