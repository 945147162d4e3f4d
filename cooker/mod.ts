/** The cooker: gen JSON and a look in, a pak out. It is pure, so it also runs in a browser. */

import type { Gen } from "../schema/gen/mod.ts";
import { InputError } from "../schema/input-error.ts";
import { type Look, look as lookSchema } from "../schema/look/mod.ts";
import { writePak } from "../schema/pak-file.ts";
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
export function cook(
  gen: Gen,
  look: Look,
  onProgress?: (share: number) => void,
): { pak: Uint8Array; report: CookReport } {
  const { data: checked, error } = lookSchema.safeParse(look);
  if (!checked) {
    const [{ path, message }] = error.issues;
    throw new InputError(`The look is wrong at ${path.join(".")}: ${message}`);
  }

  const { sections: seen, pieces, unclassified } = cookDiorama(gen, checked, onProgress);
  const pictures = cutOuts(gen, checked.pictures);
  const sections = [
    writeRecords(cookRecords(gen)),
    soundSection(gen.sounds),
    ...seen,
    ...cookAlbums(pictures, cookFigures(pictures, gen, checked.pictures.figures)),
  ];
  const bytes: Record<string, number> = {};
  for (const { kind, bytes: { length } } of sections) bytes[kind] = (bytes[kind] ?? 0) + length;
  return {
    pak: writePak(sections),
    report: { maps: gen.maps.length, pieces, bytes, unclassified },
  };
}
