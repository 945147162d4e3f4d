/** Which pictures a pak holds, and in what order. Records and albums both number them from here. */

import type { Gen } from "../../schema/gen/mod.ts";
import type { Species } from "../../schema/gen/species.ts";
import { SUBSTITUTE_PICTURE } from "../../schema/pictures.ts";
import { PLACEHOLDER_FRONT, PLACEHOLDER_ICON } from "./placeholder.ts";
import { portraitName } from "../../schema/gen/partner.ts";

export type PictureSource = Pick<Gen, "pictures" | "sheets" | "species">;

export interface Listed {
  readonly name: string;
  /** A `front` also has a figure, as a `doll` does: an icon, enlarged. A `sheet` is in tiles. */
  readonly kind: "front" | "doll" | "sheet";
  /** For a sheet that is a portrait: the front picture that it is coloured like. */
  readonly portraitOf?: string;
  /** Its key in gen JSON's `sheets` or `pictures`, or in `PLACEHOLDER_ART`. */
  readonly source: string;
  readonly palette?: string;
}

/** Icons are shared by many species, and each has a copy in its own colours. */
const iconName = ({ name }: Species) => `${name} icon`;

const DOLL: Listed = { name: SUBSTITUTE_PICTURE, kind: "doll", source: "ICON_MON" };

/** Picture number n is at index n - 1. Backs are only for the figures to take after. */
export function catalogue({ pictures, sheets, species }: PictureSource): Listed[] {
  const palettes = new Map(species.map(({ front, palette }) => [front, palette]));
  return [
    ...Object.keys(pictures).filter((name) => !name.endsWith("Back")).map((name): Listed => ({
      name,
      kind: name.startsWith("Menu") ? "sheet" : "front",
      source: name,
      palette: palettes.get(name),
    })),
    ...Object.keys(sheets).map((name): Listed => {
      const sitter = species.find((one) => name.startsWith(portraitName(one.name, "")));
      return {
        name,
        kind: "sheet",
        source: name,
        palette: sitter?.palette,
        portraitOf: sitter?.front,
      };
    }),
    ...species.map((one): Listed => (
      { name: iconName(one), kind: "sheet", source: `ICON_${one.icon}`, palette: one.palette }
    )),
    ...DOLL.source in sheets ? [DOLL] : [],
    { name: PLACEHOLDER_FRONT, kind: "front", source: PLACEHOLDER_FRONT },
    { name: PLACEHOLDER_ICON, kind: "sheet", source: PLACEHOLDER_ICON },
  ];
}

/** Each picture's number by its label, and by `SPECIES front` or `CLASS trainer`. */
export function pictureNames(
  { pictures = {}, sheets = {}, species = [], trainers = [] }: Partial<Gen>,
): [name: string, number: number][] {
  const listed = catalogue({ pictures, sheets, species });
  const numbers = new Map(listed.map(({ name }, index) => [name, index + 1]));
  const aliases = [
    ...species.map((one) => [`${one.name} front`, one.front]),
    ...trainers.map(({ name, picture }) => [`${name} trainer`, picture]),
  ];
  for (const [alias, label] of aliases) {
    if (numbers.has(label)) numbers.set(alias, numbers.get(label)!);
  }
  return [...numbers];
}
