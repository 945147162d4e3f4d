/** The colours of the sides of a figure that its picture does not show. */

import { CLEAR_TEXEL, NEIGHBOURS } from "../../schema/pak.ts";
import { placesOf, solidsOf } from "../art/mask.ts";
import { draw, mapTexels, type Picture, solid } from "../art/picture.ts";
import { flood, SIDE_STEPS } from "../flood.ts";
import { type Outline, texelAt } from "./outline.ts";
import { sumsAround } from "./sums.ts";

const [LIGHT, DARK, DARKEST] = [1, 2, 3];

/** Summed, these count each shade in a byte of its own. */
const TALLIES = [1, 1 << 8, 1 << 16, 1 << 24];

/** Of the shades within `reach` that are not clear, the one with the most weight. */
function prevailing(picture: Picture, reach: number, weights: readonly number[]): Picture {
  const tallies = sumsAround(picture, reach, TALLIES);
  return mapTexels(picture, (_, place) => {
    let most = LIGHT;
    let mostVotes = (tallies[place] >> 8 * LIGHT & 0xff) * weights[LIGHT];
    for (let shade = 0; shade < 4; shade++) {
      const votes = (tallies[place] >> 8 * shade & 0xff) * weights[shade];
      if (votes <= mostVotes) continue;
      most = shade;
      mostVotes = votes;
    }
    return tallies[place] === 0 ? CLEAR_TEXEL : most;
  });
}

/** Gives each clear pixel the shade of the nearest that is not. */
export function spread(picture: Picture): Picture {
  const { width, height } = picture;
  const texels = picture.texels.slice();
  const solids = solidsOf(picture);
  const open = mapTexels(solids, (isSolid) => 1 - isSolid).texels;
  const inked = placesOf(solids.texels);
  flood(inked, { width, open, steps: SPREAD_STEPS, carried: texels });
  return inked.length > 0 ? { width, height, texels } : solid(width, height, DARK);
}

/** Sideways first. */
const SPREAD_STEPS = SIDE_STEPS.toReversed();

/** The body with its outline and its lines rubbed out. */
function unlined({ body, rim, lines }: Outline): Picture {
  return mapTexels(
    body,
    (texel, place) =>
      lines.texels[place] || rim.texels[place] && texel > LIGHT ? CLEAR_TEXEL : texel,
  );
}

/** An outline would be a black band all round the figure, so its sides have none. */
export function sidesOf(outline: Outline): Picture {
  return spread(prevailing(unlined(outline), 1, [0.8, 1, 1, 1]));
}

/** Columns shallower than this are ears, tails and wings, which look the same from behind. */
const LIMB_DEPTH = 6;

/** A line that runs on further than this from the outline is drawing a face or a belly. */
const CREASE_STEPS = 6;

/** 1 on the lines that run in from the outline, which part limbs from the body. */
function creasesOf({ rim, lines }: Outline): Uint8Array {
  const open = lines.texels.slice();
  flood(placesOf(rim.texels), { width: lines.width, open, steps: NEIGHBOURS, reach: CREASE_STEPS });
  return mapTexels(lines, (isLine, place) => isLine - open[place]).texels;
}

/** Paper is mostly highlights, and black mostly shadow. */
const COAT_WEIGHTS = [0.25, 1, 1, 0.5];

const outlineOver = (texel: number) => texel < DARKEST ? DARK : DARKEST;

/** A sheen on the slopes that face upward gives a black coat its shape. */
function isLit(depths: Picture, x: number, y: number): boolean {
  const above = texelAt(depths, x, y - 2), below = texelAt(depths, x, y + 2);
  return below !== CLEAR_TEXEL && below - above >= 2;
}

/** A back in the commonest colour of `coat`, with the shadows and the creases of the front. */
export function plainBack(
  outline: Outline,
  sides: Picture,
  depths: Picture,
  coat: Outline,
): Picture {
  const { body, rim } = outline;
  const votes = [0, 0, 0, 0];
  unlined(coat).texels.forEach((shade) => {
    if (shade !== CLEAR_TEXEL) votes[shade] += COAT_WEIGHTS[shade];
  });
  const main = votes.indexOf(Math.max(...votes));
  const creases = creasesOf(outline);
  return draw(body.width, body.height, (x, y) => {
    const place = y * body.width + x;
    const side = sides.texels[place];
    if (rim.texels[place]) return outlineOver(body.texels[place]);
    if (creases[place]) return main === DARK ? DARKEST : DARK;
    if (depths.texels[place] < LIMB_DEPTH) return side;
    if (main === DARKEST) return isLit(depths, x, y) ? DARK : DARKEST;
    // A pale coat keeps the front's shadows, and a dark one its highlights.
    return side === (main === DARK ? LIGHT : main + 1) ? side : main;
  });
}

/** Only the broad colours of the front, for a face that would show through a plain back. */
export function smoothBack({ body, rim }: Outline, sides: Picture): Picture {
  const broad = prevailing(sides, 6, COAT_WEIGHTS).texels;
  return mapTexels(body, (texel, place) => rim.texels[place] ? outlineOver(texel) : broad[place]);
}

/** The ends of a row's ink, evened out over the rows near it. */
function spanOf(picture: Picture, y: number): [left: number, right: number] {
  let [left, right, rows] = [0, 0, 0];
  for (let row = Math.max(0, y - 4); row <= y + 4 && row < picture.height; row++) {
    const texels = picture.texels.subarray(row * picture.width, (row + 1) * picture.width);
    const first = texels.findIndex((texel) => texel !== CLEAR_TEXEL);
    if (first < 0) continue;
    left += first;
    right += texels.findLastIndex((texel) => texel !== CLEAR_TEXEL);
    rows++;
  }
  return rows > 0 ? [left / rows, right / rows + 1] : [0, picture.width];
}

/** The cartridge's view from behind, with each row stretched over the same row of the body. */
export function drawnBack(body: Picture, back: Picture): Picture {
  const filled = spread(back);
  const rows = Array.from({ length: body.height }, (_, y) => {
    const row = y * back.height / body.height | 0;
    return { row, onto: spanOf(body, y), from: spanOf(back, row) };
  });
  return draw(body.width, body.height, (x, y) => {
    const { row, onto, from } = rows[y];
    const share = Math.max(0, Math.min(0.999, (x + 0.5 - onto[0]) / (onto[1] - onto[0])));
    return texelAt(
      filled,
      Math.min(back.width - 1, from[1] - share * (from[1] - from[0]) | 0),
      row,
    );
  });
}
