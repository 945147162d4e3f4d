/** What a stay at the Day Care does to a creature, which gains a point for each step meanwhile. */

import type { Almanac } from "./almanac.ts";
import { boxed, type BoxedCreature, type Creature, unboxed } from "./creature.ts";
import { experienceAt, HIGHEST_LEVEL, levelOf } from "./growth.ts";
import { MOVE_SLOTS, teach } from "./moves.ts";

const FEE_PER_LEVEL = 100;

/** GLITCH: the Day Care has no list of species, so a hybrid becomes the one in its own bytes. */
export function boarded(creature: Creature): BoxedCreature {
  const { innerSpecies, ...boarder } = boxed(creature);
  return { ...boarder, species: innerSpecies ?? creature.species };
}

/** Its own `level` stays as it was left until it is taken back. */
export function levelsGrown(almanac: Almanac, boarder: BoxedCreature): number {
  const experience = cappedExperience(almanac, boarder);
  return levelOf(almanac, { ...boarder, experience }) - boarder.level & 0xff;
}

function cappedExperience(almanac: Almanac, { species, experience }: BoxedCreature): number {
  if (!almanac.hasSpecies(species)) return experience;
  return Math.min(experience, experienceAt(almanac.species(species), HIGHEST_LEVEL));
}

export function dayCareFee(levels: number): number {
  return FEE_PER_LEVEL * (levels + 1);
}

/** It comes back with full HP and the moves of the levels between, each pushing out its oldest. */
export function reclaimed(almanac: Almanac, boarder: BoxedCreature): Creature {
  const species = almanac.species(boarder.species);
  const experience = cappedExperience(almanac, boarder);
  const [moves, pp] = [[...boarder.moves], [...boarder.pp]];
  const creature = unboxed(almanac, { ...boarder, experience, moves, pp });
  for (const { level, move } of species.learnset) {
    if (level > creature.level) break;
    if (level <= boarder.level || moves.includes(move)) continue;
    if (!moves.includes(0)) {
      moves.copyWithin(0, 1)[MOVE_SLOTS - 1] = 0;
      pp.copyWithin(0, 1);
    }
    teach(almanac, creature, moves.indexOf(0), move);
  }
  creature.hp = creature.stats.hp;
  return creature;
}
