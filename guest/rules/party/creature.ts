import type { Rng } from "../../base/rng.ts";
import type { BattleData } from "../../data/battle-data.ts";
import { freshPp, mostPp, movesAt, type MoveSet, setPp } from "./moves.ts";
import { calculateStats, type Stats, statsFrom } from "./stats.ts";
import { experienceAt, levelOf } from "./experience-curve.ts";

/** The cartridge's `box_struct`, with the two names that it keeps beside it. */
export interface BoxedCreature extends MoveSet {
  species: number;
  /** A hybrid has another species in its own bytes than in its list, which is the one that counts. */
  innerSpecies?: number;
  level: number;
  hp: number;
  /** Bits of `STATUS`. */
  status: number;
  types: [number, number];
  catchRate: number;
  /** Its first trainer. One that came from another may disobey, and grows faster. */
  trainerId: number;
  trainerName: Uint8Array;
  nickname: Uint8Array;
  experience: number;
  statExperience: Stats;
  /** The determinant values of Attack, Defense, Speed and Special, from the highest nybble down. */
  dvs: number;
}

/** `party_struct`. Its stats lag behind its stat experience until they are next worked out. */
export interface Creature extends BoxedCreature {
  stats: Stats;
  /** The level at which it last left a box. It is only carried. */
  boxLevel?: number;
}

export interface Owner {
  readonly playerId: number;
  readonly playerName: Uint8Array;
}

/** The whole name of whoever trades with the player in the story: a code that stands for a word. */
export const ANY_TRAINER = 0x5d;

/** The determinant values of every trainer's creatures. */
export const TRAINER_DVS = 0x9888;

export function rollDvs(rng: Rng): number {
  return rng.byte() | rng.byte() << 8;
}

/** `AddPartyMon`: healthy, untrained, and named after its species. */
export function newCreature(
  battleData: BattleData,
  id: number,
  level: number,
  dvs: number,
  owner: Owner,
): Creature {
  const species = battleData.species(id);
  const stats = calculateStats(species, level, dvs);
  const moves = movesAt(species, level);
  return {
    species: id,
    level,
    hp: stats.hp,
    status: 0,
    types: [species.type1, species.type2],
    catchRate: species.catchRate,
    moves,
    pp: freshPp(battleData, moves),
    trainerId: owner.playerId,
    trainerName: owner.playerName,
    nickname: species.displayName.slice(),
    experience: experienceAt(species, level),
    statExperience: statsFrom(() => 0),
    dvs,
    stats,
  };
}

export function boxed({ stats: _, boxLevel: __, ...kept }: Creature): BoxedCreature {
  return kept;
}

/** `MoveMon`: out of a box, its level and stats are worked out afresh, and its HP is as it was. */
export function unboxed(battleData: BattleData, creature: BoxedCreature): Creature {
  const species = battleData.species(creature.species);
  const level = levelOf(battleData, creature);
  const stats = calculateStats(species, level, creature.dvs, creature.statExperience);
  if (!battleData.hasSpecies(species.id)) stats.hp = Math.max(stats.hp, creature.hp);
  return { ...creature, level, stats, boxLevel: creature.level };
}

/** `HealParty`, for one. */
export function heal(battleData: BattleData, creature: Creature): void {
  creature.hp = creature.stats.hp;
  creature.status = 0;
  creature.moves.forEach((move, slot) => {
    if (move !== 0) setPp(creature, slot, mostPp(battleData, creature, slot));
  });
}
