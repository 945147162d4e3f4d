/** Turns each picture of a creature or a trainer into a solid figure. */

import { deflateSync } from "fflate";
import {
  fieldHeightOf,
  FIGURE_PIXELS,
  FigureHeader,
  USUAL_FIELD_HEIGHT,
} from "../../schema/figures.ts";
import type { Gen } from "../../schema/gen/mod.ts";
import type { Picture as Art } from "../../schema/gen/picture.ts";
import type { Species } from "../../schema/gen/species.ts";
import { InputError } from "../../schema/input-error.ts";
import type { FullLook } from "../../schema/look/mod.ts";
import { joinBytes } from "../../schema/struct.ts";
import { placesOf } from "../art/mask.ts";
import { mirror, type Picture } from "../art/picture.ts";
import { backCutOut, type CutOut } from "../pictures/mod.ts";
import { depthsOf } from "./depth.ts";
import { bodyOf, outlineOf, rimOf } from "./outline.ts";
import { drawnBack, plainBack, sidesOf, smoothBack, spread } from "./skins.ts";

type FigureLook = FullLook["pictures"]["figures"];

/** How far to the left a creature is drawn looking, in degrees. */
const TURNS = { profile: 58, other: 42 };
const THIN_GIRTH = 0.6;
const HOVER_PIXELS = 7;

/** The figure of each picture, or no bytes for a sheet. */
export function cookFigures(
  pictures: readonly CutOut[],
  gen: Pick<Gen, "species" | "pictures">,
  look: FigureLook,
): Uint8Array[] {
  return pictures.map((picture) => {
    if (picture.kind === "sheet") return new Uint8Array();
    const owner = gen.species.find(({ front }) => front === picture.name);
    const back = gen.pictures[owner?.back ?? picture.name.replace(/(Front)?$/, "Back")];
    return figureOf(picture, back, owner, look);
  });
}

function figureOf(
  picture: CutOut,
  behind: Art | undefined,
  species: Species | undefined,
  look: FigureLook,
): Uint8Array {
  const name = species?.name ?? picture.name;
  const is = (kind: Exclude<keyof FigureLook, "holes">) => look[kind].includes(name);
  const holes = (look.holes[name] ?? []).map(([x, y]) => y * picture.width + x);
  const drawn = bodyOf(picture, holes.concat(is("smoky") ? placesOf(rimOf(picture).texels) : []));
  const body = is("facingRight") ? mirror(drawn) : drawn;
  const { width, height } = body;
  if (Math.max(width, height) > FIGURE_PIXELS) {
    throw new InputError(`The picture ${picture.name} is over ${FIGURE_PIXELS} pixels across.`);
  }

  const outline = outlineOf(body);
  const depths = depthsOf(body, outline.lines, is("thin") ? THIN_GIRTH : 1);
  const [front, sides] = [spread(body), sidesOf(outline)];
  const back = is("profiles")
    ? front
    : behind && is("drawnBacks")
    ? drawnBack(body, bodyOf(backCutOut(behind), []))
    : is("smoothBacks")
    ? smoothBack(outline, sides)
    : plainBack(outline, sides, depths, behind ? outlineOf(backCutOut(behind)) : outline);

  const header = FigureHeader.encode([{
    ...{ width, height },
    fieldHeight: species ? fieldHeightOf(species) : USUAL_FIELD_HEIGHT,
    turn: is("profiles") ? TURNS.profile : TURNS.other,
    hover: is("hovering") ? HOVER_PIXELS : 0,
  }]);
  return joinBytes([header, deflateSync(columnsOf(depths, front, back, sides))]);
}

/** A `FigureColumn` for each pixel. */
function columnsOf(depths: Picture, front: Picture, back: Picture, sides: Picture): Uint8Array {
  const columns = new Uint8Array(2 * depths.texels.length);
  depths.texels.forEach((depth, place) => {
    columns[2 * place] = depth;
    columns[2 * place + 1] = front.texels[place] | back.texels[place] << 2 |
      sides.texels[place] << 4;
  });
  return columns;
}
