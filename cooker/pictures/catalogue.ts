/** Which pictures a pak holds, and in what order. Records and albums both number them from here. */

import type { Gen } from "../../schema/gen/mod.ts";
import type { Species } from "../../schema/gen/species.ts";
import { PLACEHOLDER_PICTURE } from "../../schema/pictures.ts";
import { PLACEHOLDER_FRONT, PLACEHOLDER_ICON } from "./placeholder.ts";

export type PictureSource = Pick<Gen, "pictures" | "sheets" | "species">;

export interface Listed {
  readonly name: string;
  /** A `back` is cut off at its foot and enlarged; a `sheet` is shown a tile at a time. */
  readonly kind: "front" | "back" | "sheet";
  /** Its key in gen JSON's `sheets` or `pictures`, or in `PLACEHOLDER_ART`. */
  readonly source: string;
  readonly palette?: string;
}

/** Icons are shared by many species, and each has a copy in its own colours. */
const iconName = ({ name }: Species) => `${name} icon`;

/** Picture number n is at index n - 1. */
export function catalogue({ pictures, sheets, species }: PictureSource): Listed[] {
  const palettes = new Map(
    species.flatMap(({ front, back, palette }) => [[front, palette], [back, palette]] as const),
  );
  return [
    ...Object.keys(pictures).map((name): Listed => ({
      name,
      kind: name.startsWith("Menu") ? "sheet" : name.endsWith("Back") ? "back" : "front",
      source: name,
      palette: palettes.get(name),
    })),
    ...Object.keys(sheets).map((name): Listed => ({ name, kind: "sheet", source: name })),
    ...species.map((one): Listed => (
      { name: iconName(one), kind: "sheet", source: `ICON_${one.icon}`, palette: one.palette }
    )),
    { name: PLACEHOLDER_FRONT, kind: "front", source: PLACEHOLDER_FRONT },
    { name: PLACEHOLDER_ICON, kind: "sheet", source: PLACEHOLDER_ICON },
  ];
}

/** Each picture's number by its label, and by `SPECIES front`, `SPECIES back` or `CLASS trainer`. */
export function pictureNames(
  { pictures = {}, sheets = {}, species = [], trainers = [] }: Partial<Gen>,
): [name: string, number: number][] {
  const listed = catalogue({ pictures, sheets, species });
  const numbers = new Map(listed.map(({ name }, index) => [name, index + 1]));
  const aliases = [
    ...species.flatMap((one) => [[`${one.name} front`, one.front], [`${one.name} back`, one.back]]),
    ...trainers.map(({ name, picture }) => [`${name} trainer`, picture]),
    [`${PLACEHOLDER_PICTURE} back`, PLACEHOLDER_FRONT],
  ];
  for (const [alias, label] of aliases) {
    if (numbers.has(label)) numbers.set(alias, numbers.get(label)!);
  }
  return [...numbers];
}
