import type { EffectName } from "../../../../schema/records/move.ts";
import { mayInflict, paralyze } from "./ailments.ts";
import { bide } from "./bide.ts";
import { metronome, mimic, mirrorMove } from "./borrow.ts";
import { charge } from "./charge.ts";
import { confusion, mayConfuse } from "./confusion.ts";
import { disable } from "./disable.ts";
import { drain, leechSeed } from "./drain.ts";
import type { Effect } from "./effect.ts";
import { escape } from "./escape.ts";
import { oneHitKnockout, specialDamage, superFang } from "./fixed-damage.ts";
import { mayFlinch } from "./flinch.ts";
import { guard, substitute } from "./guard.ts";
import { haze } from "./haze.ts";
import { heal } from "./heal.ts";
import { twineedle, twoHits, twoToFiveHits } from "./multi-hit.ts";
import { mayPoison, poison } from "./poison.ts";
import { rage } from "./rage.ts";
import { explode, hyperBeam, jumpKick, recoil } from "./recoil.ts";
import { sleep } from "./sleep.ts";
import { lower, mayLower, raise } from "./stages.ts";
import { thrash } from "./thrash.ts";
import { conversion, transform } from "./transform.ts";
import { trapping } from "./trapping.ts";
import { payDay, splash } from "./no-effect.ts";

/** What each effect does. Odds are out of 256. What Swift does is a matter of accuracy alone. */
export const EFFECTS: Readonly<Record<EffectName, Effect>> = {
  NO_ADDITIONAL_EFFECT: {},
  SWIFT_EFFECT: {},
  SLEEP_EFFECT: sleep,
  EFFECT_01: sleep,
  POISON_EFFECT: poison,
  POISON_SIDE_EFFECT1: mayPoison(52),
  POISON_SIDE_EFFECT2: mayPoison(103),
  PARALYZE_EFFECT: paralyze,
  PARALYZE_SIDE_EFFECT1: mayInflict("paralysis", 26),
  PARALYZE_SIDE_EFFECT2: mayInflict("paralysis", 77),
  BURN_SIDE_EFFECT1: mayInflict("burn", 26),
  BURN_SIDE_EFFECT2: mayInflict("burn", 77),
  FREEZE_SIDE_EFFECT1: mayInflict("freeze", 26),
  FREEZE_SIDE_EFFECT2: mayInflict("freeze", 77),
  FLINCH_SIDE_EFFECT1: mayFlinch(26),
  FLINCH_SIDE_EFFECT2: mayFlinch(77),
  CONFUSION_EFFECT: confusion,
  CONFUSION_SIDE_EFFECT: mayConfuse,
  DRAIN_HP_EFFECT: drain("SuckedHealthText"),
  DREAM_EATER_EFFECT: drain("DreamWasEatenText"),
  LEECH_SEED_EFFECT: leechSeed,
  RECOIL_EFFECT: recoil,
  JUMP_KICK_EFFECT: jumpKick,
  EXPLODE_EFFECT: explode,
  HYPER_BEAM_EFFECT: hyperBeam,
  SUPER_FANG_EFFECT: superFang,
  SPECIAL_DAMAGE_EFFECT: specialDamage,
  OHKO_EFFECT: oneHitKnockout,
  TWO_TO_FIVE_ATTACKS_EFFECT: twoToFiveHits,
  EFFECT_1E: twoToFiveHits,
  ATTACK_TWICE_EFFECT: twoHits,
  TWINEEDLE_EFFECT: twineedle,
  TRAPPING_EFFECT: trapping,
  THRASH_PETAL_DANCE_EFFECT: thrash,
  BIDE_EFFECT: bide,
  RAGE_EFFECT: rage,
  CHARGE_EFFECT: charge,
  FLY_EFFECT: charge,
  MIRROR_MOVE_EFFECT: mirrorMove,
  METRONOME_EFFECT: metronome,
  MIMIC_EFFECT: mimic,
  TRANSFORM_EFFECT: transform,
  CONVERSION_EFFECT: conversion,
  DISABLE_EFFECT: disable,
  MIST_EFFECT: guard("mist", "ShroudedInMistText"),
  FOCUS_ENERGY_EFFECT: guard("focusEnergy", "GettingPumpedText"),
  LIGHT_SCREEN_EFFECT: guard("lightScreen", "LightScreenProtectedText"),
  REFLECT_EFFECT: guard("reflect", "ReflectGainedArmorText"),
  SUBSTITUTE_EFFECT: substitute,
  HEAL_EFFECT: heal,
  HAZE_EFFECT: haze,
  SWITCH_AND_TELEPORT_EFFECT: escape,
  PAY_DAY_EFFECT: payDay,
  SPLASH_EFFECT: splash,
  ATTACK_UP1_EFFECT: raise("attack", 1),
  DEFENSE_UP1_EFFECT: raise("defense", 1),
  SPEED_UP1_EFFECT: raise("speed", 1),
  SPECIAL_UP1_EFFECT: raise("special", 1),
  ACCURACY_UP1_EFFECT: raise("accuracy", 1),
  EVASION_UP1_EFFECT: raise("evasion", 1),
  ATTACK_UP2_EFFECT: raise("attack", 2),
  DEFENSE_UP2_EFFECT: raise("defense", 2),
  SPEED_UP2_EFFECT: raise("speed", 2),
  SPECIAL_UP2_EFFECT: raise("special", 2),
  ACCURACY_UP2_EFFECT: raise("accuracy", 2),
  EVASION_UP2_EFFECT: raise("evasion", 2),
  ATTACK_DOWN1_EFFECT: lower("attack", 1),
  DEFENSE_DOWN1_EFFECT: lower("defense", 1),
  SPEED_DOWN1_EFFECT: lower("speed", 1),
  SPECIAL_DOWN1_EFFECT: lower("special", 1),
  ACCURACY_DOWN1_EFFECT: lower("accuracy", 1),
  EVASION_DOWN1_EFFECT: lower("evasion", 1),
  ATTACK_DOWN2_EFFECT: lower("attack", 2),
  DEFENSE_DOWN2_EFFECT: lower("defense", 2),
  SPEED_DOWN2_EFFECT: lower("speed", 2),
  SPECIAL_DOWN2_EFFECT: lower("special", 2),
  ACCURACY_DOWN2_EFFECT: lower("accuracy", 2),
  EVASION_DOWN2_EFFECT: lower("evasion", 2),
  ATTACK_DOWN_SIDE_EFFECT: mayLower("attack"),
  DEFENSE_DOWN_SIDE_EFFECT: mayLower("defense"),
  SPEED_DOWN_SIDE_EFFECT: mayLower("speed"),
  SPECIAL_DOWN_SIDE_EFFECT: mayLower("special"),
};
