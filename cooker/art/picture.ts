/** Pictures in texels, and the ways that shapes cut and extend them. */

import type { Crop } from "../../schema/look/thing.ts";
import { CLEAR_TEXEL } from "../../schema/pak.ts";

export interface Picture {
  readonly width: number;
  readonly height: number;
  /** In reading order; each is `group × 4 + shade`, or `CLEAR_TEXEL`. */
  readonly texels: Uint8Array;
  /** What the `alternate` op shows in its place. Only `cut` and `mosaic` carry it over. */
  readonly alternate?: Picture;
}

export interface Rectangle {
  readonly left: number;
  readonly top: number;
  readonly width: number;
  readonly height: number;
}

export const texel = (group: number, shade: number) => group * 4 + shade;
export const groupOf = (texel: number) => texel >> 2;
export const shadeOf = (texel: number) => texel & 3;

export function draw(
  width: number,
  height: number,
  texelAt: (x: number, y: number) => number,
): Picture {
  const picture = blank(width, height);
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) picture.texels[y * width + x] = texelAt(x, y);
  }
  return picture;
}

export const at = (picture: Picture, x: number, y: number) => picture.texels[y * picture.width + x];

/** A picture from gen JSON's digits, in one material. */
export function fromDigits(shades: string, width: number, height: number, group: number): Picture {
  const picture = blank(width, height);
  for (let place = 0; place < width * height; place++) {
    picture.texels[place] = texel(group, shades.charCodeAt(place) & 3);
  }
  return picture;
}

/** The same for a square one. */
export function fromShades(shades: string, group: number): Picture {
  const size = Math.sqrt(shades.length) | 0;
  return fromDigits(shades, size, size, group);
}

export function blank(width: number, height: number): Picture {
  // Sizes that were worked out as fractions would slow every loop over texels.
  return { width: width | 0, height: height | 0, texels: new Uint8Array(width * height) };
}

export function solid(width: number, height: number, value: number): Picture {
  const picture = blank(width, height);
  picture.texels.fill(value);
  return picture;
}

/** Pictures of one size, laid out in rows. */
export function mosaic(rows: readonly (readonly Picture[])[]): Picture {
  const { width, height } = rows[0][0];
  const whole = blank(rows[0].length * width, rows.length * height);
  rows.forEach((row, y) => row.forEach((part, x) => paste(whole, part, x * width, y * height)));
  if (!rows.some((row) => row.some((part) => part.alternate))) return whole;
  return {
    ...whole,
    alternate: mosaic(rows.map((row) => row.map((part) => part.alternate ?? part))),
  };
}

export function paste(onto: Picture, picture: Picture, left: number, top: number): void {
  const { width, height } = picture;
  copyRows(picture, 0, onto, top * onto.width + left, width, height);
}

/** Copies a rectangle, given the place of its first texel in each picture. */
export function copyRows(
  from: Picture,
  fromPlace: number,
  to: Picture,
  toPlace: number,
  width: number,
  height: number,
): void {
  const source = from.texels, target = to.texels;
  for (let y = 0; y < height; y++, fromPlace += from.width, toPlace += to.width) {
    for (let x = 0; x < width; x++) target[toPlace + x] = source[fromPlace + x];
  }
}

/** The part of a picture that a look's crop names. Throws when that is not inside the picture. */
export function locate(picture: Picture, crop: Crop): Rectangle {
  const left = crop[0] < 0 ? picture.width + crop[0] : crop[0];
  const top = crop[1] < 0 ? picture.height + crop[1] : crop[1];
  const width = crop[2] > 0 ? crop[2] : picture.width + crop[2] - left;
  const height = crop[3] > 0 ? crop[3] : picture.height + crop[3] - top;
  const inside = Math.min(left, top, picture.width - left - width, picture.height - top - height);
  if (inside < 0 || width <= 0 || height <= 0) {
    throw new RangeError(`[${crop}] is not inside its ${picture.width}×${picture.height} art`);
  }
  return { left, top, width, height };
}

export function cut(picture: Picture, area: Rectangle): Picture {
  const { left, top, width, height } = area;
  if (width === picture.width && height === picture.height) return picture;
  const part = blank(width, height);
  copyRows(picture, top * picture.width + left, part, 0, width, height);
  return picture.alternate ? { ...part, alternate: cut(picture.alternate, area) } : part;
}

/** Repeats a picture, or only its first `columns` and `rows`. */
export function repeat(
  picture: Picture,
  width: number,
  height: number,
  columns = picture.width,
  rows = picture.height,
): Picture {
  const whole = blank(width, height);
  for (let x = 0; x < width; x += columns) {
    copyRows(picture, 0, whole, x, Math.min(columns, width - x), Math.min(rows, height));
  }
  for (let y = rows; y < height; y *= 2) whole.texels.copyWithin(y * width, 0, y * width);
  return whole;
}

/** A picture of the same size, with each texel made from the old one and its place. */
export function mapTexels(
  { width, height, texels }: Picture,
  change: (texel: number, place: number) => number,
): Picture {
  const changed = blank(width, height);
  for (let place = 0; place < texels.length; place++) {
    changed.texels[place] = change(texels[place], place);
  }
  return changed;
}

export function mirror(picture: Picture): Picture {
  return draw(picture.width, picture.height, (x, y) => at(picture, picture.width - 1 - x, y));
}

export function repaint(picture: Picture, group: number): Picture {
  const texels = picture.texels.map((old) =>
    old === CLEAR_TEXEL ? old : texel(group, shadeOf(old))
  );
  return { ...picture, texels };
}

/**
 * Changes a picture's size without scaling it: its plainest line is repeated, or lines are left out
 * of its middle. Outlines and details keep their thickness.
 */
export function resize(picture: Picture, width: number, height: number): Picture {
  if (width === picture.width && height === picture.height) {
    return { width: picture.width, height: picture.height, texels: picture.texels };
  }
  const column = lines(picture.width, width, picture.height, (x, y) => at(picture, x, y));
  const row = lines(picture.height, height, picture.width, (y, x) => at(picture, x, y));
  return draw(width, height, (x, y) => at(picture, column(x), row(y)));
}

/** Which of `from` lines shows at each of `to`. */
function lines(
  from: number,
  to: number,
  length: number,
  texelAt: (line: number, along: number) => number,
): (line: number) => number {
  if (to <= from) return (line) => line < to / 2 ? line : line + from - to;

  let seam = 0;
  let leastInk = Infinity;
  for (let line = 0; line < from; line++) {
    // The outermost lines are the outline, which must keep its thickness.
    let ink = line === 0 || line === from - 1 ? 4 * length : Math.abs(line - from / 2) / from;
    for (let along = 0; along < length; along++) {
      const here = texelAt(line, along);
      if (shadeOf(here) === 3) ink++;
      if (along > 0 && here !== texelAt(line, along - 1)) ink += 2;
    }
    if (ink < leastInk) [seam, leastInk] = [line, ink];
  }
  return (line) => line <= seam ? line : Math.max(seam, line + from - to);
}

/** The texel that there is most of, if there are any. */
export function commonest(texels: Uint8Array): number | undefined {
  let most: number | undefined;
  let mostCount = 0;
  counts.fill(0);
  for (let place = 0; place < texels.length; place++) {
    if (++counts[texels[place]] <= mostCount) continue;
    most = texels[place];
    mostCount++;
  }
  return most;
}

const counts = new Uint16Array(256);
