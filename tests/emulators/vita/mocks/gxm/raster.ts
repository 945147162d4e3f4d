/**
 * Draws a scene as the SGX543 would: corners snapped to sixteenths of a pixel, 24 bits of depth,
 * and 8 bits a channel. It shares no code with the sim, which it is compared with.
 */

import { HEIGHT, WIDTH } from "../display.ts";
import {
  type Attribute,
  type Draw,
  SCE_GXM_BLEND_FACTOR_ONE,
  SCE_GXM_BLEND_FACTOR_ONE_MINUS_SRC_ALPHA,
  SCE_GXM_BLEND_FACTOR_SRC_ALPHA,
  SCE_GXM_BLEND_FACTOR_SRC_COLOR,
  SCE_GXM_CULL_CW,
  SCE_GXM_DEPTH_WRITE_ENABLED,
  SCE_GXM_STENCIL_OP_KEEP,
  SCE_GXM_STENCIL_OP_REPLACE,
  TEST_SHIFTS,
} from "./draw.ts";

const SUBPIXELS = 16;
const FARTHEST = 2 ** 24 - 1;

/** x, y, z and w, then four varyings. On the screen, the last five are over w. */
type Corner = readonly number[];

interface Target {
  readonly colours: Uint8Array;
  readonly depths: Int32Array;
  readonly stencils: Uint8Array;
}

export function rasterise(draws: readonly Draw[], colours: Uint8Array): void {
  const depths = new Int32Array(WIDTH * HEIGHT).fill(FARTHEST);
  const target = { colours, depths, stencils: new Uint8Array(WIDTH * HEIGHT) };
  for (const draw of draws) {
    const corners = cornersOf(draw);
    for (let at = 0; at < draw.indices.length; at += 3) {
      const triangle = [0, 1, 2].map((corner) => corners[draw.indices[at + corner]]);
      const polygon = beyondNearPlane(triangle).map(onScreen);
      for (let last = 2; last < polygon.length; last++) {
        fill(target, draw, polygon[0], polygon[last - 1], polygon[last]);
      }
    }
  }
}

function cornersOf({ vertices, layout: { stride, position, varying }, matrix }: Draw): Corner[] {
  const view = new DataView(vertices.buffer);
  return Array.from({ length: vertices.length / stride }, (_, index) => {
    const values = ({ offset, count, bytes, read }: Attribute) =>
      [0, 1, 2, 3].map((n) => n < count ? read(view, index * stride + offset + n * bytes) : 0);
    const [x, y, z] = values(position);
    const clip = [0, 1, 2, 3].map((n) =>
      Math.fround(x * matrix[n] + y * matrix[4 + n] + z * matrix[8 + n] + matrix[12 + n])
    );
    return [...clip, ...values(varying)];
  });
}

function beyondNearPlane(triangle: readonly Corner[]): readonly Corner[] {
  const beyond = (corner: Corner) => corner[2] + corner[3];
  if (triangle.every((corner) => beyond(corner) >= 0)) return triangle;
  return triangle.flatMap((from, index) => {
    const to = triangle[(index + 1) % 3];
    const kept = beyond(from) >= 0 ? [from] : [];
    if (beyond(from) * beyond(to) >= 0) return kept;
    const share = beyond(from) / (beyond(from) - beyond(to));
    return [...kept, from.map((value, n) => value + (to[n] - value) * share)];
  });
}

/** The viewport that a scene starts with: the whole target, with y upwards. */
function onScreen([x, y, z, w, ...varyings]: Corner): Corner {
  const snapped = (pixels: number) => Math.round(pixels * SUBPIXELS) / SUBPIXELS;
  return [
    snapped((1 + x / w) * WIDTH / 2),
    snapped((1 - y / w) * HEIGHT / 2),
    (1 + z / w) / 2 * FARTHEST,
    1 / w,
    ...varyings.map((value) => value / w),
  ];
}

/** A pixel is drawn if its centre is inside, or is on a top or left edge. */
function fill(target: Target, draw: Draw, a: Corner, b: Corner, c: Corner): void {
  const area = (b[0] - a[0]) * (c[1] - a[1]) - (c[0] - a[0]) * (b[1] - a[1]);
  if (area === 0 || area > 0 && draw.state.cull === SCE_GXM_CULL_CW) return;
  const slope = (other: number, sign: number) =>
    a.map((_, n) =>
      sign * ((b[n] - a[n]) * (c[other] - a[other]) - (c[n] - a[n]) * (b[other] - a[other])) / area
    );
  const [perColumn, perRow] = [slope(1, 1), slope(0, -1)];
  const [top, middle, bottom] = [a, b, c].sort((one, other) => one[1] - other[1]);
  const first = (edge: number, limit: number) =>
    Math.min(Math.max(Math.ceil(edge - 0.5), 0), limit);

  for (let row = first(top[1], HEIGHT); row < first(bottom[1], HEIGHT); row++) {
    const y = row + 0.5;
    const along = (from: Corner, to: Corner) =>
      first(from[0] + (y - from[1]) * (to[0] - from[0]) / (to[1] - from[1]), WIDTH);
    const ends = [along(top, bottom), y < middle[1] ? along(top, middle) : along(middle, bottom)];
    if (ends[0] === ends[1]) continue;
    const atLeft = a.map((value, n) =>
      value + perRow[n] * (y - a[1]) + perColumn[n] * (0.5 - a[0])
    );
    shade(target, draw, row, Math.min(...ends), Math.max(...ends), atLeft, perColumn);
  }
}

const passes = (test: number, value: number, old: number) =>
  (test & (value < old ? 1 : value === old ? 2 : 4)) !== 0;

function factor(kind: number, level: number, alpha: number): number {
  if (kind === SCE_GXM_BLEND_FACTOR_SRC_COLOR) return level;
  if (kind === SCE_GXM_BLEND_FACTOR_SRC_ALPHA) return alpha;
  if (kind === SCE_GXM_BLEND_FACTOR_ONE_MINUS_SRC_ALPHA) return 255 - alpha;
  return kind === SCE_GXM_BLEND_FACTOR_ONE ? 255 : 0;
}

const colour = new Uint8ClampedArray(4);

function shade(
  { colours, depths, stencils }: Target,
  { state, texture, tint, blend }: Draw,
  row: number,
  start: number,
  end: number,
  atLeft: Corner,
  perColumn: Corner,
): void {
  const { compareMask, writeMask, stencilValue, stencilOnPass } = state;
  const depthTest = state.depthTest >> TEST_SHIFTS.depth;
  const stencilTest = state.stencilTest >> TEST_SHIFTS.stencil;
  const newStencil = stencilOnPass === SCE_GXM_STENCIL_OP_REPLACE ? stencilValue & writeMask : 0;
  for (let x = start, pixel = row * WIDTH + start; x < end; x++, pixel++) {
    if (!passes(stencilTest, stencilValue & compareMask, stencils[pixel] & compareMask)) continue;
    const depth = Math.round(atLeft[2] + perColumn[2] * x);
    if (depth > FARTHEST || !passes(depthTest, depth, depths[pixel])) continue;
    if (state.depthWrite === SCE_GXM_DEPTH_WRITE_ENABLED) depths[pixel] = depth;
    if (stencilOnPass !== SCE_GXM_STENCIL_OP_KEEP) {
      stencils[pixel] = stencils[pixel] & ~writeMask | newStencil;
    }

    const w = 1 / (atLeft[3] + perColumn[3] * x);
    if (texture) {
      const { width, height, texels, palette } = texture;
      const u = Math.min(Math.max((atLeft[4] + perColumn[4] * x) * w * width, 0), width - 1);
      const v = Math.min(Math.max((atLeft[5] + perColumn[5] * x) * w * height, 0), height - 1);
      const entry = texels[(v | 0) * width + (u | 0)] * 4;
      for (let n = 0; n < 4; n++) colour[n] = palette[entry + n] * (tint ? tint[n] : 1);
    } else {
      for (let n = 0; n < 4; n++) colour[n] = (atLeft[4 + n] + perColumn[4 + n] * x) * w * 255;
    }

    for (let n = 0, at = pixel * 4; n < (blend ? 3 : 4); n++, at++) {
      if (blend) {
        const fresh = colour[n] * factor(blend[0], colour[n], colour[3]);
        colour[n] = (fresh + colours[at] * factor(blend[1], colour[n], colour[3])) / 255;
      }
      colours[at] = colour[n];
    }
  }
}
