/** The creatures that a map places as it does people, and that the cartridge draws as generic ones. */

import { TRAITS } from "../../../schema/records/tileset.ts";
import type { Ui } from "../../ui/context.ts";
import type { Person } from "../area.ts";
import { hasEventIfAny } from "../story-flags.ts";
import { draughtOf } from "./size.ts";

type ResidentParts = Pick<Ui, "data" | "progress">;

/** Gives one of a map's people the figure of its species, if it has one. */
export function showAsItself(game: ResidentParts, person: Person): void {
  const species = speciesOf(game, person);
  if (!species) return;
  const { picture, height } = game.data.figure(species);
  person.picture = picture;
  if (person.area.has(person.cellX, person.cellY, TRAITS.water)) person.lift = -draughtOf(height);
}

/** The map names the species of one that fights. One that poses as an item keeps its disguise. */
function speciesOf(game: ResidentParts, { area, entry }: Person): number | undefined {
  const { data } = game;
  if (entry.species !== 0) {
    return entry.sprite === data.find("sprite", "POKE_BALL") ? undefined : entry.species;
  }
  const listed = data.pack.residents?.[area.map.name]?.find(([, cellX, cellY, after]) =>
    cellX === entry.cellX && cellY === entry.cellY && (!after || hasEventIfAny(game, after))
  );
  return listed && data.find("species", listed[0]);
}
