import { administer, type Medicine } from "../../party/medicine.ts";
import type { BattleContext } from "../context.ts";
import { keepsMoves } from "../move-order.ts";

/** Gives medicine to one of the party, and so to its fighter. Says whether it was any use. */
export function giveMedicine(
  context: BattleContext,
  medicine: Medicine,
  slot: number,
  moveSlot?: number,
): boolean {
  const { battle, battleData } = context;
  const { player } = battle;
  const creature = battle.owner.party[slot];
  if ("pp" in medicine && keepsMoves(battleData, battle, slot)) {
    context.say("ItemUseNotTimeText");
    return false;
  }
  const from = creature.hp;
  // GLITCH: an ether's menu moves the cursor of the fight's to the top.
  if (medicine.kind === "ether") player.selectedSlot = 0;
  const remedy = administer(battleData, medicine, creature, moveSlot);
  if (!remedy) {
    context.say("ItemUseNoEffectText");
    return false;
  }
  if (medicine.kind === "revive") battle.gainers |= battle.veterans & 1 << slot;
  if (slot === player.slot) {
    player.hp = creature.hp;
    // GLITCH: a Full Restore that heals leaves Toxic counting, and a weakened stat weak.
    player.status = creature.status;
    // GLITCH: these are the party's PP, even after Transform.
    if (remedy.restored === "pp") player.pp = [...creature.pp];
    if (remedy.restored === "status") {
      player.volatile.badlyPoisoned = false;
      // GLITCH: a cure undoes what stages and badges did to the stats, though the stages remain.
      player.stats = { ...creature.stats };
    }
  }
  context.sound(remedy.restored === "hp" ? "SFX_HEAL_HP" : "SFX_HEAL_AILMENT");
  if (remedy.restored === "hp") {
    context.emit({ kind: "partyHp", slot, from, to: creature.hp, maxHp: creature.stats.hp });
  }
  context.say(remedy.text, {
    wNameBuffer: creature.nickname,
    wHPBarHPDifference: creature.hp - from,
  });
  return true;
}
