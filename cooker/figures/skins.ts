/** The colours of the sides of a figure that its picture does not show. */

import { CLEAR_TEXEL } from "../../schema/pak.ts";
import { draw, type Picture } from "../art/picture.ts";
import { AROUND, isRim, linesOf, rimOf, SIDES, texelAt } from "./outline.ts";

const [LIGHT, DARK, DARKEST] = [1, 2, 3];

/** Of the shades within `reach` that are not clear, the one with the most weight. */
function prevailing(picture: Picture, reach: number, weights: readonly number[]): Picture {
  const { width, height, texels } = picture;
  const votes = new Float64Array(4);
  return draw(width, height, (x, y) => {
    votes.fill(0);
    for (let row = Math.max(0, y - reach); row <= y + reach && row < height; row++) {
      for (let column = Math.max(0, x - reach); column <= x + reach && column < width; column++) {
        const shade = texels[row * width + column];
        if (shade !== CLEAR_TEXEL) votes[shade] += weights[shade];
      }
    }
    let most = LIGHT;
    for (let shade = 0; shade < 4; shade++) if (votes[shade] > votes[most]) most = shade;
    return votes[most] > 0 ? most : CLEAR_TEXEL;
  });
}

/** Gives each clear pixel the shade of the nearest that is not. */
export function spread(picture: Picture): Picture {
  const filled = { ...picture, texels: picture.texels.slice() };
  const { width, height, texels } = filled;
  const reached = [...texels.keys()].filter((place) => texels[place] !== CLEAR_TEXEL);
  for (const place of reached) {
    for (const [east, south] of SIDES) {
      const [x, y] = [place % width + east, (place / width | 0) + south];
      if (x < 0 || y < 0 || x >= width || y >= height) continue;
      if (texels[y * width + x] !== CLEAR_TEXEL) continue;
      texels[y * width + x] = texels[place];
      reached.push(y * width + x);
    }
  }
  return reached.length > 0 ? filled : draw(width, height, () => DARK);
}

/** The body with its outline and its lines rubbed out. */
function unlined(body: Picture, lines: Picture): Picture {
  return draw(body.width, body.height, (x, y) => {
    const isLine = texelAt(lines, x, y) === 1 || isRim(body, x, y) && texelAt(body, x, y) > LIGHT;
    return isLine ? CLEAR_TEXEL : texelAt(body, x, y);
  });
}

/** An outline would be a black band all round the figure, so its sides have none. */
export function sidesOf(body: Picture, lines: Picture): Picture {
  return spread(prevailing(unlined(body, lines), 1, [0.8, 1, 1, 1]));
}

/** Columns shallower than this are ears, tails and wings, which look the same from behind. */
const LIMB_DEPTH = 6;

/** A line that runs on further than this from the outline is drawing a face or a belly. */
const CREASE_STEPS = 6;

/** The lines that run in from the outline, which part limbs from the body. */
function creasesOf(body: Picture, lines: Picture): Set<number> {
  const creases = new Set<number>();
  let ends: (readonly [number, number])[] = rimOf(body);
  for (let step = 0; step < CREASE_STEPS; step++) {
    ends = ends.flatMap(([x, y]) => AROUND.map(([east, south]) => [x + east, y + south] as const))
      .filter(([x, y]) => {
        const place = y * body.width + x;
        return texelAt(lines, x, y) === 1 && !creases.has(place) && creases.add(place);
      });
  }
  return creases;
}

/** Paper is mostly highlights, and black mostly shadow. */
const COAT_WEIGHTS = [0.25, 1, 1, 0.5];

const outlineAt = (body: Picture, x: number, y: number) =>
  texelAt(body, x, y) < DARKEST ? DARK : DARKEST;

/** A sheen on the slopes that face upward gives a black coat its shape. */
function isLit(depths: Picture, x: number, y: number): boolean {
  const [above, below] = [texelAt(depths, x, y - 2), texelAt(depths, x, y + 2)];
  return below !== CLEAR_TEXEL && below - above >= 2;
}

/** A back in the commonest colour of `coat`, with the shadows and the creases of the front. */
export function plainBack(body: Picture, sides: Picture, depths: Picture, coat: Picture): Picture {
  const votes = [0, 0, 0, 0];
  for (const shade of unlined(coat, linesOf(coat)).texels) {
    if (shade !== CLEAR_TEXEL) votes[shade] += COAT_WEIGHTS[shade];
  }
  const main = votes.indexOf(Math.max(...votes));
  const shadow = main === DARKEST ? DARK : main + 1;
  const creases = creasesOf(body, linesOf(body));
  return draw(body.width, body.height, (x, y) => {
    const side = texelAt(sides, x, y);
    if (isRim(body, x, y)) return outlineAt(body, x, y);
    if (creases.has(y * body.width + x)) return main === DARKEST ? DARK : Math.max(DARK, shadow);
    if (texelAt(depths, x, y) < LIMB_DEPTH) return side;
    if (main === DARKEST) return isLit(depths, x, y) ? DARK : DARKEST;
    return side === shadow && main < DARK || side === main - 1 && main === DARK ? side : main;
  });
}

/** Only the broad colours of the front, for a face that would show through a plain back. */
export function smoothBack(body: Picture, sides: Picture): Picture {
  const broad = prevailing(sides, 6, COAT_WEIGHTS);
  return draw(
    body.width,
    body.height,
    (x, y) => isRim(body, x, y) ? outlineAt(body, x, y) : texelAt(broad, x, y),
  );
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
