import { EVOLVES_BY } from "../../../schema/records/species.ts";
import type { BattleData } from "../../data/battle-data.ts";
import type { Creature } from "./creature.ts";
import { refreshStats } from "./growth.ts";

/** What has happened to a creature that might make it evolve. */
export interface EvolutionCause {
  readonly grew?: boolean;
  readonly item?: number;
  readonly traded?: boolean;
}

/** The species that it would evolve into. */
export function evolutionOf(
  battleData: BattleData,
  creature: Creature,
  cause: EvolutionCause,
): number | undefined {
  return battleData.species(creature.species).evolutions.find(({ by, needs }) => {
    if (by === EVOLVES_BY.level) return cause.grew && creature.level >= needs;
    return by === EVOLVES_BY.item ? cause.item === needs : cause.traded;
  })?.into;
}

/** Changes its species, and its name too unless it has a nickname. */
export function evolve(battleData: BattleData, creature: Creature, into: number): void {
  const [before, after] = [battleData.species(creature.species), battleData.species(into)];
  if (creature.nickname.join() === before.displayName.join()) {
    creature.nickname = after.displayName.slice();
  }
  creature.species = into;
  delete creature.innerSpecies;
  creature.types = [after.type1, after.type2];
  refreshStats(battleData, creature);
}
