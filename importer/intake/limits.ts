/** What the intake accepts, and how it says no. */

import { InputError } from "../../schema/input-error.ts";

export const ROM_BYTES = 2 ** 20;
export const MAX_ROM_BYTES = 16 * 2 ** 20;

const NEEDED = "A dump of Pokémon Red or Blue in English, German, French or Spanish, " +
  "or of Yellow in English (a .gb file, or a .zip holding one) is needed.";

/** The error for a file that will not do. `cause` is one or more sentences. */
export const refusal = (cause: string) => new InputError(`${cause} ${NEEDED}`);

/** Hosts call this with a file's size before they read it. */
export function checkSize(bytes: number, subject = "This file is"): void {
  if (bytes <= MAX_ROM_BYTES) return;
  throw refusal(`${subject} ${Math.ceil(bytes / 2 ** 20)} MiB, over the limit of 16 MiB.`);
}
