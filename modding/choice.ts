/** Mods as a player has chosen them. */

import { InputError } from "../schema/input-error.ts";
import type { Declaration } from "../schema/mods/declaration.ts";

/** What has been said of a mod's switches. The rest are as it declares them. */
export type Switches = Readonly<Record<string, boolean>>;

/** The names of those that are on, in the mod's order. */
export function switchesOn({ name, switches }: Declaration, chosen: Switches): string[] {
  const names = Object.keys(switches);
  const unknown = Object.keys(chosen).find((each) => !names.includes(each));
  if (unknown === undefined) return names.filter((each) => chosen[each] ?? switches[each].on);
  const known = names.length > 0 ? `It has ${names.join(", ")}.` : "It has none.";
  throw new InputError(`The mod ${name} has no switch ${unknown}. ${known}`);
}
