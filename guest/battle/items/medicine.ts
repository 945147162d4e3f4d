import { administer, type Medicine } from "../../party/medicine.ts";
import type { Bout } from "../bout.ts";

/** Gives medicine to one of the party, and so to its fighter. Says whether it was any use. */
export function giveMedicine(
  bout: Bout,
  medicine: Medicine,
  slot: number,
  moveSlot?: number,
): boolean {
  const { battle, almanac } = bout;
  const { player } = battle;
  const creature = battle.owner.party[slot];
  const from = creature.hp;
  // GLITCH: an ether's menu moves the cursor of the fight's to the top.
  if (medicine.kind === "ether") player.selectedSlot = 0;
  const remedy = administer(almanac, medicine, creature, moveSlot);
  if (!remedy) {
    bout.say("ItemUseNoEffectText");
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
  bout.sound(remedy.restored === "hp" ? "SFX_HEAL_HP" : "SFX_HEAL_AILMENT");
  if (remedy.restored === "hp") {
    bout.emit({ kind: "partyHp", slot, from, to: creature.hp, maxHp: creature.stats.hp });
  }
  bout.say(remedy.text, { wNameBuffer: creature.nickname, wHPBarHPDifference: creature.hp - from });
  return true;
}
