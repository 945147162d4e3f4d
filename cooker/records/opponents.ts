import type { GameMap, Person } from "../../schema/gen/map.ts";
import { type RecordSource, unsound } from "./directory.ts";

/** The fields of a `PersonEntry` that say whom a person fights as, and how far they see. */
export function cookOpponent(
  gen: RecordSource,
  map: GameMap,
  { trainer, creature, textId }: Person,
) {
  const idOf = (kind: "trainers" | "species", name: string | undefined) => {
    // A world without creatures may leave the list out.
    if (name === undefined || !gen[kind]) return 0;
    const found = gen[kind].find((one) => one.name === name);
    if (found) return found.id;
    throw unsound(`someone on ${map.name} fights as ${name}, which is not among the ${kind}`);
  };
  const text = map.texts[textId - 1];
  const header = text?.kind === "trainer" ? text : undefined;
  return {
    beatenEvent: header?.flag ?? 0,
    sightCells: trainer || creature ? header?.sightCells ?? 0 : 0,
    trainerClass: idOf("trainers", trainer?.class),
    species: idOf("species", creature?.species),
    rank: trainer?.party ?? creature?.level ?? 0,
  };
}
