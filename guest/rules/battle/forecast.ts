/** What a move would do to a foe, for the menu to say. */

import { EFFECT_NAMES } from "../../../schema/records/move.ts";
import type { BattleData } from "../../data/battle-data.ts";
import { STATUS } from "../party/status.ts";
import { EFFECTS } from "./effects/mod.ts";
import type { Fighter } from "./fighter.ts";

/**
 * The share of a move that gets through, in hundredths: 0 if the foe's types or ailment make it fail.
 * Against two types that is both matchups, though the cartridge's message tells of only one.
 */
export function effectOn(battleData: BattleData, moveId: number, foe: Fighter): number {
  const move = battleData.move(moveId);
  const effect = EFFECT_NAMES[move.effect];
  const type = battleData.type(move.type);
  const is = (name: string) => foe.types.some((id) => id === battleData.find("type", name));
  const unless = (fails: boolean) => fails ? 0 : 100;
  switch (effect) {
    case "POISON_EFFECT":
      return unless(foe.status !== 0 || foe.volatile.substitute || is("POISON"));
    case "PARALYZE_EFFECT":
      return unless(foe.status !== 0 || type.name === "ELECTRIC" && is("GROUND"));
    case "SLEEP_EFFECT":
      return unless(foe.status !== 0 && !foe.volatile.recharging);
    case "LEECH_SEED_EFFECT":
      return unless(foe.volatile.seeded || is("GRASS"));
    case "DREAM_EATER_EFFECT":
      if (!(foe.status & STATUS.sleep)) return 0;
  }
  if (move.power === 0 || EFFECTS[effect].fixedDamage || move.name === "COUNTER") return 100;
  let share = 100;
  for (const { defender, tenths } of type.matchups) {
    if (defender === foe.types[0] || defender === foe.types[1]) share = share * tenths / 10 | 0;
  }
  return effect === "OHKO_EFFECT" ? unless(share === 0) : share;
}
