/** Turns a battle picture, drawn on white paper, into a figure that can stand in the world. */

import { CLEAR_TEXEL } from "../../schema/pak.ts";
import { at, draw, type Picture } from "../art/picture.ts";

/** The cartridge shows every battle picture in a box of seven tiles each way. */
const BOX_PIXELS = 56;
const STEPS = [[0, 1], [-1, 0], [1, 0], [0, -1]] as const;
/** Paper is followed this far into the gaps of an outline that the outside cannot pass. */
const SEEP_PIXELS = 2;

/** `LoadUncompressedSpriteData`: centred to the tile, and standing on the foot of the box. */
export function boxed(picture: Picture): Picture {
  if (picture.width > BOX_PIXELS || picture.height > BOX_PIXELS) return picture;
  const left = (BOX_PIXELS + 8 - picture.width >> 4) * 8;
  const top = BOX_PIXELS - picture.height;
  return draw(BOX_PIXELS, BOX_PIXELS, (x, y) => {
    const inside = x >= left && x < left + picture.width && y >= top;
    return inside ? at(picture, x - left, y - top) : CLEAR_TEXEL;
  });
}

/** The part that `ScaleSpriteByTwo` doubles, with its diagonals smoothed by the Scale2x rule. */
export function enlarged(picture: Picture): Picture {
  const last = BOX_PIXELS / 2 - 1;
  const near = (x: number, y: number) =>
    at(picture, Math.max(0, Math.min(last, x)), Math.max(0, Math.min(last, y)));
  return draw(BOX_PIXELS, BOX_PIXELS, (fineX, fineY) => {
    const [x, y, east, south] = [fineX >> 1, fineY >> 1, fineX % 2 * 2 - 1, fineY % 2 * 2 - 1];
    const [beside, beyond] = [near(x + east, y), near(x, y + south)];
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
  const inside = (x: number, y: number) => x >= 0 && y >= 0 && x < width && y < height;
  const inked = (x: number, y: number) => inside(x, y) && at(picture, x, y) !== 0;
  const columns = Array.from({ length: width }, (_, x) => x);
  const lowest = Math.floor(picture.texels.findLastIndex((shade) => shade !== 0) / width);
  const hem = columns.filter((x) => [0, 1, 2].some((rise) => inked(x, lowest - rise)));
  const closed = (x: number, y: number) =>
    inked(x, y) || cutOff && y === lowest && x >= hem[0] && x <= hem[hem.length - 1];

  const margin = 2;
  const key = (x: number, y: number) => (y + margin) * (width + 2 * margin) + x + margin;
  const outside = new Uint8Array((width + 2 * margin) * (height + 2 * margin));
  const spread = (from: readonly number[][], passes: (x: number, y: number) => boolean) => {
    const reached: number[][] = [];
    for (const [fromX, fromY] of from) {
      for (const [east, south] of STEPS) {
        const [x, y] = [fromX + east, fromY + south];
        if (x < -margin || y < -margin || x >= width + margin || y >= height + margin) continue;
        if (outside[key(x, y)] || closed(x, y) || !passes(x, y)) continue;
        outside[key(x, y)] = 1;
        reached.push([x, y]);
      }
    }
    return reached;
  };
  const roomy = (x: number, y: number) =>
    !STEPS.some(([east, south]) => closed(x + east, y + south));

  let open: number[][] = [];
  for (let front = [[-margin, -margin]]; front.length > 0; open.push(...front)) {
    front = spread(front, roomy);
  }
  for (let step = 0; step < SEEP_PIXELS; step++) open = spread(open, () => true);
  return draw(width, height, (x, y) => outside[key(x, y)] ? CLEAR_TEXEL : at(picture, x, y));
}
