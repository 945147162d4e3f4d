import type { Declaration } from "../schema/mods/declaration.ts";
import type { Pack } from "../schema/releases.ts";

/** What a player is shown of a mod. */
export interface ModLabel {
  readonly name: string;
  readonly about: string;
  readonly games?: readonly Pack[];
  readonly switches: readonly { name: string; about: string; on: boolean }[];
}

export function labelOfMod({ name, about, games, switches }: Declaration): ModLabel {
  const listed = Object.entries(switches).map(([name, { about, on }]) => ({ name, about, on }));
  return { name, about, games, switches: listed };
}
