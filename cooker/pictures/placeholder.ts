/** The pictures of a species that the cartridge lacks: a block of static. */

import type { Gen } from "../../schema/gen/mod.ts";
import { TILE_PIXELS } from "../../schema/gen/picture.ts";
import { PLACEHOLDER_PICTURE } from "../../schema/pictures.ts";
import { draw } from "../art/picture.ts";

type Art = Gen["pictures"][string];

/** Squares of `tiles` each way, one below another, each with other static inside its outline. */
function staticBlocks(tiles: number, frames: number, margin: number, grain: number): Art {
  const side = tiles * TILE_PIXELS;
  const { texels } = draw(side, side * frames, (x, y) => {
    const depth = Math.min(x, side - 1 - x, y % side, side - 1 - y % side) - margin;
    if (depth < 1) return depth < 0 ? 0 : 3;
    const cell = Math.floor(x / grain / 2) + Math.floor(y / grain) * side;
    return 1 + (Math.imul(cell * cell + 1, 0x9e3779b1) >>> 16) % 3;
  });
  return { widthTiles: tiles, heightTiles: tiles * frames, shades: texels.join("") };
}

export const PLACEHOLDER_FRONT = `${PLACEHOLDER_PICTURE} front`;
export const PLACEHOLDER_ICON = `${PLACEHOLDER_PICTURE} icon`;

export const PLACEHOLDER_ART: Readonly<Record<string, Art | undefined>> = {
  [PLACEHOLDER_FRONT]: staticBlocks(5, 1, 0, 2),
  [PLACEHOLDER_ICON]: staticBlocks(2, 2, 2, 1),
};
