/** What a stay at the Day Care does to a creature, which gains a point for each step meanwhile. */

import type { BattleData } from "../../data/battle-data.ts";
import { boxed, type BoxedCreature, type Creature, unboxed } from "./creature.ts";
import { HIGHEST_LEVEL } from "./growth.ts";
import { MOVE_SLOTS, teach } from "./moves.ts";
import { experienceAt, levelOf } from "./experience-curve.ts";

const FEE_PER_LEVEL = 100;

/** GLITCH: the Day Care has no list of species, so a hybrid becomes the one in its own bytes. */
export function boarded(creature: Creature): BoxedCreature {
  const { innerSpecies, ...boarder } = boxed(creature);
  return { ...boarder, species: innerSpecies ?? creature.species };
}

/** Its own `level` stays as it was left until it is taken back. */
export function levelsGrown(battleData: BattleData, boarder: BoxedCreature): number {
  const experience = cappedExperience(battleData, boarder);
  return levelOf(battleData, { ...boarder, experience }) - boarder.level & 0xff;
}

function cappedExperience(battleData: BattleData, { species, experience }: BoxedCreature): number {
  if (!battleData.hasSpecies(species)) return experience;
  return Math.min(experience, experienceAt(battleData.species(species), HIGHEST_LEVEL));
}

export function dayCareFee(levels: number): number {
  return FEE_PER_LEVEL * (levels + 1);
}

/** It comes back with full HP and the moves of the levels between, each pushing out its oldest. */
export function reclaimed(battleData: BattleData, boarder: BoxedCreature): Creature {
  const species = battleData.species(boarder.species);
  const experience = cappedExperience(battleData, boarder);
  const [moves, pp] = [[...boarder.moves], [...boarder.pp]];
  const creature = unboxed(battleData, { ...boarder, experience, moves, pp });
  for (const { level, move } of species.learnset) {
    if (level > creature.level) break;
    if (level <= boarder.level || moves.includes(move)) continue;
    if (!moves.includes(0)) {
      moves.copyWithin(0, 1)[MOVE_SLOTS - 1] = 0;
      pp.copyWithin(0, 1);
    }
    teach(battleData, creature, moves.indexOf(0), move);
  }
  creature.hp = creature.stats.hp;
  return creature;
}
