/** The tops of a block's columns: as few faces as their heights and their light allow. */

import { ALL_DETAILS, FAR, NOT_FAR } from "../../schema/detail.ts";
import { BLOCK_PIXELS, BLOCK_TILES, TILE_PIXELS } from "../../schema/gen/picture.ts";
import type { Layer } from "../../schema/pak.ts";
import type { Patch } from "../art/atlas.ts";
import { blankCorners, Face, setCorner } from "../mesh/face.ts";
import { light } from "../mesh/light.ts";
import { TEXEL_MARGIN } from "../mesh/mesh.ts";
import { rectangles } from "../mesh/rectangles.ts";
import { type GroundLight, occlusionOf, type Sample, SAMPLES, sunOf } from "./ground-light.ts";
import type { Neighbourhood } from "./neighbourhood.ts";

/** A line of samples is left out when interpolating across it is wrong by less than this. */
const LIGHT_TOLERANCE = 0.13;
/** From afar the light bends only every other tile, where that saves this many faces. */
const LEAST_SAVING = 4;

/** A rectangle of a block's tiles that is `height` pixels high all over, and wears one patch. */
export interface Level {
  readonly left: number;
  readonly top: number;
  readonly width: number;
  readonly depth: number;
  readonly height: number;
  readonly patch: Patch;
  readonly layer: Layer;
}

/** The lines between a level's tiles, its edges included, along which it is cut into faces. */
interface Cuts {
  readonly columns: readonly number[];
  readonly rows: readonly number[];
}

/** `picture` is the block's tops as one picture, `BLOCK_PIXELS` square. */
export function levelsOf(around: Neighbourhood, picture: Patch): Level[] {
  return rectangles(BLOCK_TILES, BLOCK_TILES, (x, y) => {
    const { height, water } = around.column(x, y);
    return height * BLOCK_PIXELS ** 2 + (water?.page.id ?? 0);
  }).map(({ left, top, width, height: depth }) => {
    const { height, water } = around.column(left, top);
    const layer = water ? "water" : "terrain";
    return { left, top, width, depth, height, patch: water ?? picture, layer };
  });
}

/** The light at each corner of a level's tiles, in reading order. */
export function sampleLight({ left, top, width, depth, height }: Level, sky: GroundLight) {
  const samples = new Uint8Array((width + 1) * (depth + 1));
  for (let y = top, place = 0; y <= top + depth; y++) {
    for (let x = left; x <= left + width; x++) samples[place++] = sky.at(x, y, height);
  }
  return samples;
}

/** Each level has its samples at the same index. */
export function topFaces(levels: readonly Level[], samples: readonly Uint8Array[]): Face[] {
  const near = levels.map((level, n) => cutsOf(level, samples[n], 1));
  const far = levels.map((level, n) => cutsOf(level, samples[n], 2));
  const faces: Face[] = [];
  const add = (cuts: readonly Cuts[], details: number) =>
    levels.forEach((level, n) => addQuads(faces, level, samples[n], cuts[n], details));
  if (quadsIn(near) - quadsIn(far) < LEAST_SAVING) add(near, ALL_DETAILS);
  else {
    add(near, NOT_FAR);
    add(far, FAR);
  }
  return faces;
}

const quadsIn = (cuts: readonly Cuts[]) =>
  cuts.reduce((sum, { columns, rows }) => sum + (columns.length - 1) * (rows.length - 1), 0);

/** Which of every `stride`th line the light bends at. */
function cutsOf({ width, depth }: Level, samples: Uint8Array, stride: number): Cuts {
  return {
    columns: neededLines(samples, stride, {
      last: width,
      next: 1,
      length: depth,
      along: width + 1,
    }),
    rows: neededLines(samples, stride, { last: depth, next: width + 1, length: width, along: 1 }),
  };
}

/** Lines 0 to `last` of `length + 1` samples, with the steps to the `next` line and `along` one. */
type Lines = Readonly<Record<"last" | "next" | "length" | "along", number>>;

function neededLines(samples: Uint8Array, stride: number, lines: Lines): number[] {
  const needed = [0];
  for (let line = stride; line < lines.last; line += stride) {
    const to = Math.min(lines.last, line + stride);
    if (!isStraight(samples, lines, needed[needed.length - 1], to)) needed.push(line);
  }
  needed.push(lines.last);
  return needed;
}

const BRIGHTNESS = Float64Array.from(
  { length: SAMPLES },
  (_, one) => sunOf(one) - occlusionOf(one),
);

function isStraight(samples: Uint8Array, lines: Lines, from: number, to: number): boolean {
  const { next, length, along } = lines;
  for (let at = 0; at <= length * along; at += along) {
    const start = BRIGHTNESS[samples[at + from * next]];
    const slope = (BRIGHTNESS[samples[at + to * next]] - start) / (to - from);
    for (let line = from + 1; line < to; line++) {
      const error = start + slope * (line - from) - BRIGHTNESS[samples[at + line * next]];
      if (Math.abs(error) > LIGHT_TOLERANCE) return false;
    }
  }
  return true;
}

/** The light of each value that a sample can have. */
const LIGHTS = Int32Array.from(
  { length: SAMPLES },
  (_, one) => light(sunOf(one), occlusionOf(one)),
);
const gap = (a: Sample, b: Sample) => Math.abs((LIGHTS[a] & 0xff) - (LIGHTS[b] & 0xff));

function addQuads(faces: Face[], level: Level, samples: Uint8Array, cuts: Cuts, details: number) {
  const { columns, rows } = cuts;
  const across = level.width + 1;
  for (let row = 1; row < rows.length; row++) {
    for (let column = 1; column < columns.length; column++) {
      const west = columns[column - 1], east = columns[column];
      const north = rows[row - 1] * across, south = rows[row] * across;
      // A quad starts at the corner whose diagonal joins the most alike, so shadows keep round corners.
      const ring = gap(samples[north + west], samples[south + east]) <=
          gap(samples[south + west], samples[north + east])
        ? [north + west, south + west, south + east, north + east]
        : [south + west, south + east, north + east, north + west];
      const corners = cornersAt(ring, level, samples);
      faces.push(new Face({ corners, page: level.patch.page, layer: level.layer, details }));
    }
  }
}

const margin = (line: number, last: number) =>
  line === 0 ? TEXEL_MARGIN : line === last ? -TEXEL_MARGIN : 0;

/** The corners where some of a level's samples were taken. */
function cornersAt(places: readonly number[], level: Level, samples: Uint8Array) {
  const { left, top, width, depth, height, patch } = level;
  const corners = blankCorners(places.length);
  for (let n = 0; n < places.length; n++) {
    const place = places[n];
    const column = place % (width + 1), row = place / (width + 1) | 0;
    const x = (left + column) * TILE_PIXELS, z = (top + row) * TILE_PIXELS;
    const u = patch.left + x + margin(column, width), v = patch.top + z + margin(row, depth);
    setCorner(corners, n, x, height, z, u, v, LIGHTS[samples[place]]);
  }
  return corners;
}
