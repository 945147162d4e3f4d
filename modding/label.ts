import type { Declaration } from "../schema/mods/declaration.ts";
import { CARTRIDGE_IDS, CARTRIDGES, gameOf, type Region, regionOf } from "../schema/releases.ts";

/** What a player is shown of a mod. */
export interface ModLabel {
  readonly name: string;
  readonly about: string;
  readonly games?: readonly Region[];
  readonly switches: readonly { name: string; about: string; on: boolean }[];
}

/** The games of some regions, each once, by its English title. */
export function titlesOf(regions: readonly Region[]): string[] {
  return CARTRIDGE_IDS.filter((id) => id === gameOf(id) && regions.includes(regionOf(id)))
    .map((id) => CARTRIDGES[id].shortTitle);
}

export function labelOfMod({ name, about, games, switches }: Declaration): ModLabel {
  const listed = Object.entries(switches).map(([name, { about, on }]) => ({ name, about, on }));
  return { name, about, games, switches: listed };
}
