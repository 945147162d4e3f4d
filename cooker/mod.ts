/**
 * The cooker: gen JSON and a look in, a pak out. It is pure, so it also runs in a browser.
 *
 * A pak has two parts, which need nothing of each other. `cook` makes one after the other, and
 * whoever has a second thread gives it `cookContents`.
 */

import type { ZodType } from "zod";
import type { Gen } from "../schema/gen/mod.ts";
import { InputError } from "../schema/input-error.ts";
import { type Look, look as lookSchema } from "../schema/look/mod.ts";
import { type Section, writePak } from "../schema/pak-file.ts";
import { writeRecords } from "../schema/record-section.ts";
import { cookDiorama } from "./diorama.ts";
import { cookFigures } from "./figures/mod.ts";
import { cookAlbums, cutOuts } from "./pictures/mod.ts";
import { cookRecords } from "./records/mod.ts";
import type { CookReport } from "./report.ts";
import { soundSection } from "./sound.ts";

export { soundNames, soundSection } from "./sound.ts";
export type { CookReport };

/**
 * Throws `InputError` when the look is malformed or does not fit the cartridge. `onProgress` is told
 * the share of the maps that is done.
 */
export function cook(gen: Gen, look: Look, onProgress?: (share: number) => void) {
  return joinParts(cookScenery(gen, look, onProgress), cookContents(gen, look));
}

/** The maps, and all that stands on them. This is the longer part. */
export function cookScenery(gen: Gen, look: Look, onProgress?: (share: number) => void) {
  return { ...cookDiorama(gen, checked(lookSchema, look), onProgress), maps: gen.maps.length };
}

/** The records, the sound, and the pictures with their figures. */
export function cookContents(gen: Gen, { pictures: wanted }: Pick<Look, "pictures">): Section[] {
  const { pictures: look } = checked(lookSchema.pick({ pictures: true }), { pictures: wanted });
  const pictures = cutOuts(gen, look);
  return [
    writeRecords(cookRecords(gen)),
    soundSection(gen.sounds),
    ...cookAlbums(pictures, cookFigures(pictures, gen, look.figures)),
  ];
}

export function joinParts(
  { sections: scenery, maps, pieces, unclassified }: ReturnType<typeof cookScenery>,
  contents: readonly Section[],
): { pak: Uint8Array; report: CookReport } {
  const sections = [...contents, ...scenery];
  const bytes: Record<string, number> = {};
  for (const { kind, bytes: { length } } of sections) bytes[kind] = (bytes[kind] ?? 0) + length;
  return { pak: writePak(sections), report: { maps, pieces, bytes, unclassified } };
}

function checked<Full>(schema: ZodType<Full>, look: unknown): Full {
  // A look is checked only once, which does not repay compiling the check.
  const result = schema.safeParse(look, { jitless: true });
  if (result.success) return result.data;
  const [{ path, message }] = result.error.issues;
  throw new InputError(`The look is wrong at ${path.join(".")}: ${message}`);
}
