/** Turns a battle picture, drawn on white paper, into a figure that can stand in the world. */

import { CLEAR_TEXEL } from "../../schema/pak.ts";
import { at, draw, type Picture } from "../art/picture.ts";

/** The cartridge shows every battle picture in a box of seven tiles each way. */
const BOX_PIXELS = 56;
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

  // The grid has a margin of paper for the outside to go round by, and then a fence that it cannot pass.
  const margin = 3;
  const [across, down] = [width + 2 * margin, height + 2 * margin];
  const walls = draw(across, down, (x, y) => Number(closed(x - margin, y - margin))).texels;
  const outside =
    draw(across, down, (x, y) => Number(x % (across - 1) === 0 || y % (down - 1) === 0)).texels;
  const steps = [across, -1, 1, -across];
  const spread = (from: readonly number[], passes: (place: number) => boolean) => {
    const reached: number[] = [];
    for (const start of from) {
      for (const step of steps) {
        const place = start + step;
        if (outside[place] || walls[place] || !passes(place)) continue;
        outside[place] = 1;
        reached.push(place);
      }
    }
    return reached;
  };
  const roomy = (place: number) => !steps.some((step) => walls[place + step]);

  let open: number[] = [];
  for (let front = [across + 1]; front.length > 0; open.push(...front)) {
    front = spread(front, roomy);
  }
  for (let step = 0; step < SEEP_PIXELS; step++) open = spread(open, () => true);
  return draw(
    width,
    height,
    (x, y) => outside[(y + margin) * across + x + margin] ? CLEAR_TEXEL : at(picture, x, y),
  );
}
