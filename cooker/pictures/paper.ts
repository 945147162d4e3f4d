/** Turns a battle picture, drawn on white paper, into a figure that can stand in the world. */

import { CLEAR_TEXEL } from "../../schema/pak.ts";
import { at, blank, cut, draw, mapTexels, paste, type Picture, solid } from "../art/picture.ts";
import { flood, SIDE_STEPS } from "../flood.ts";

/** The cartridge shows every battle picture in a box of seven tiles each way. */
const BOX_PIXELS = 56;
/** Paper is followed this far into the gaps of an outline that the outside cannot pass. */
const SEEP_PIXELS = 2;
/** There is this much more paper all round, for the outside to go round by. */
const MARGIN = 2;

/** `LoadUncompressedSpriteData`: centred to the tile, and standing on the foot of the box. */
export function boxed(picture: Picture): Picture {
  if (picture.width > BOX_PIXELS || picture.height > BOX_PIXELS) return picture;
  const left = (BOX_PIXELS + 8 - picture.width >> 4) * 8;
  const box = solid(BOX_PIXELS, BOX_PIXELS, CLEAR_TEXEL);
  paste(box, picture, left, BOX_PIXELS - picture.height);
  return box;
}

/** The part that `ScaleSpriteByTwo` doubles, with its diagonals smoothed by the Scale2x rule. */
export function enlarged(picture: Picture): Picture {
  const last = BOX_PIXELS / 2 - 1;
  const near = (x: number, y: number) =>
    at(picture, Math.max(0, Math.min(last, x)), Math.max(0, Math.min(last, y)));
  return draw(BOX_PIXELS, BOX_PIXELS, (fineX, fineY) => {
    const x = fineX >> 1, y = fineY >> 1, east = fineX % 2 * 2 - 1, south = fineY % 2 * 2 - 1;
    const beside = near(x + east, y), beyond = near(x, y + south);
    const isCorner = beside === beyond && beside !== near(x, y - south) &&
      beside !== near(x - east, y);
    return isCorner ? beside : near(x, y);
  });
}

/**
 * Clears the paper around a figure. Outlines have gaps, so the outside spreads only where it is
 * three pixels wide. A figure that is `cutOff` has no outline along its lowest row.
 */
export function withoutPaper(picture: Picture, cutOff: boolean): Picture {
  const { width, height } = picture;
  const sheet = blank(width + 2 * MARGIN, height + 2 * MARGIN);
  paste(sheet, picture, MARGIN, MARGIN);
  const walls = cutOff ? hemmed(sheet) : sheet;
  const open = mapTexels(walls, (shade) => shade === 0 ? 1 : 0).texels;
  const outside = flood([0], { width: sheet.width, open: roomy(walls), steps: SIDE_STEPS });
  outside.forEach((place) => open[place] = 0);
  flood(outside, { width: sheet.width, open, steps: SIDE_STEPS, reach: SEEP_PIXELS })
    .forEach((place) => sheet.texels[place] = CLEAR_TEXEL);
  return cut(sheet, { left: MARGIN, top: MARGIN, width, height });
}

/** With ink along its lowest row, as far as the lowest three reach. */
function hemmed(sheet: Picture): Picture {
  const { width, height } = sheet;
  const texels = sheet.texels.slice();
  const lowest = Math.floor(texels.findLastIndex((shade) => shade !== 0) / width);
  const hem = [...Array(width).keys()].filter((x) =>
    [0, 1, 2].some((rise) => at(sheet, x, lowest - rise))
  );
  if (hem.length > 0) texels.fill(1, lowest * width + hem[0], lowest * width + hem.at(-1)! + 1);
  return { width, height, texels };
}

/** 1 where there is no ink on a pixel or beside it. There is none in the margin. */
function roomy(sheet: Picture): Uint8Array {
  const { width, texels } = sheet;
  const open = new Uint8Array(texels.length).fill(1);
  for (let at = width; at < texels.length - width; at++) {
    if (texels[at] | texels[at - 1] | texels[at + 1] | texels[at - width] | texels[at + width]) {
      open[at] = 0;
    }
  }
  return open;
}
