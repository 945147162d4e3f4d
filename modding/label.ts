import type { Declaration } from "../schema/mods/declaration.ts";
import { CARTRIDGE_IDS, CARTRIDGES, gameOf, type Pack, packOf } from "../schema/releases.ts";

/** What a player is shown of a mod. */
export interface ModLabel {
  readonly name: string;
  readonly about: string;
  readonly games?: readonly Pack[];
  readonly switches: readonly { name: string; about: string; on: boolean }[];
}

/** The games of some packs, each once, by its English title. */
export function titlesOf(packs: readonly Pack[]): string[] {
  return CARTRIDGE_IDS.filter((id) => id === gameOf(id) && packs.includes(packOf(id)))
    .map((id) => CARTRIDGES[id].shortTitle);
}

export function labelOfMod({ name, about, games, switches }: Declaration): ModLabel {
  const listed = Object.entries(switches).map(([name, { about, on }]) => ({ name, about, on }));
  return { name, about, games, switches: listed };
}
