/** What a host may know of mods' files without loading what reads them. */

import { InputError } from "../schema/input-error.ts";

export const MOD_EXTENSION = ".vxmod";

const MOST_BYTES = 2 ** 20;

export function checkModSize(bytes: number, title: string): void {
  if (bytes > MOST_BYTES) throw new InputError(`${title} is over 1 MiB, the most for a mod.`);
}
