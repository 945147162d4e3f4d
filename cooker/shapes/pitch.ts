/** One slope of a roof: flat from afar, and in overlapping courses of finer texels from near by. */

import { ALL_DETAILS } from "../../schema/detail.ts";
import { MAX_FACE_PIXELS } from "../../schema/pak.ts";
import { at, draw, type Picture, repeat, solid, texel } from "../art/picture.ts";
import type { Spot } from "../mesh/face.ts";
import type { Vector } from "../mesh/light.ts";
import { DOWN, EAST, type Mesh, SOUTH } from "../mesh/mesh.ts";
import { FINE } from "./source.ts";

/** What covers a roof, at a texel to a pixel and at `DENSITY`. `group` is its material. */
export interface Covering {
  readonly coarse: Picture;
  readonly fine: Picture;
  readonly group: number;
}

export interface Pitch {
  /** The left end of the eave, seen from outside, and the way along it. */
  readonly corner: Vector;
  readonly across: Vector;
  readonly length: number;
  readonly run: number;
  readonly rise: number;
  /** How much shorter the ridge is than the eave, at each end. */
  readonly hip: number;
}

const DENSITY = 2;
const COURSE_PIXELS = 4;
/** How far the foot of a course stands above the head of the next. */
const LAP_PIXELS = 1;

const PLAIN_TILE = [
  "2222222",
  "1111112",
  "0111112",
  "0111112",
  "0111112",
  "0111112",
  "1111122",
  "2111123",
];

/** Staggered courses of tiles, a few of them paler. It repeats each `MAX_FACE_PIXELS`. */
export function shingles(group: number): Covering {
  const isPale = (along: number, course: number) => (3 * along + 5 * course) % 7 === 0;
  const coarse = draw(MAX_FACE_PIXELS, 16, (x, y) => {
    const course = y >> 2;
    const along = (x + course * 2) % MAX_FACE_PIXELS;
    if (y % 4 === 3 || (along % 4 === 3 && y % 4 > 0)) return texel(group, 2);
    return texel(group, y % 4 < 2 && isPale(along >> 2, course) ? 0 : 1);
  });
  const fine = draw(MAX_FACE_PIXELS, 32, (x, y) => {
    const course = y >> 3;
    const along = (x + course * 4) % MAX_FACE_PIXELS;
    const shade = Number(PLAIN_TILE[y % 8][Math.max(0, along % 8 - 1)]);
    const glint = shade === 0 && (along % 8 === 0 || !isPale(along >> 3, course) && y % 8 > 3);
    return texel(group, glint ? 1 : shade);
  });
  return { coarse, fine, group };
}

export function coveringOf(tile: Picture, group: number): Covering {
  const [width, height] = [DENSITY * tile.width, DENSITY * tile.height];
  const fine = draw(width, height, (x, y) => at(tile, x / DENSITY | 0, y / DENSITY | 0));
  return { coarse: tile, fine, group };
}

export function addPitch(mesh: Mesh, pitch: Pitch, covering: Covering): void {
  mesh.only(ALL_DETAILS & ~FINE, () => addPlane(mesh, pitch, covering));
  mesh.only(FINE, () => addCourses(mesh, pitch, covering));
}

/** The level middle of a wide roof, from its north-west corner. */
export function addFlat(
  mesh: Mesh,
  corner: Vector,
  width: number,
  depth: number,
  covering: Covering,
) {
  const cover = (art: Picture, density: number) => () =>
    mesh.panel({
      art: repeat(art, width * density, depth * density),
      corner,
      across: scaled(EAST, 1 / density),
      down: scaled(SOUTH, 1 / density),
    });
  mesh.only(ALL_DETAILS & ~FINE, cover(covering.coarse, 1));
  mesh.only(FINE, cover(covering.fine, DENSITY));
}

const scaled = ([x, y, z]: Vector, by: number): Vector => [x * by, y * by, z * by];
const slantOf = ({ run, rise }: Pitch) => Math.round(Math.sqrt(run * run + rise * rise));

/** A point of the slope: so far along the eave, such a `share` of the way up, and then `lift` higher. */
function pointOn(
  { corner, across, run, rise }: Pitch,
  along: number,
  share: number,
  lift = 0,
): Vector {
  return [
    corner[0] + across[0] * along + across[2] * run * share,
    corner[1] + rise * share + lift,
    corner[2] + across[2] * along - across[0] * run * share,
  ];
}

const between = (from: Vector, to: Vector, steps: number): Vector =>
  scaled([to[0] - from[0], to[1] - from[1], to[2] - from[2]], 1 / steps);

/** It has a pale cap along its ridge and hips. */
function addPlane(mesh: Mesh, pitch: Pitch, { coarse: tile, group }: Covering): void {
  const { across, length, hip } = pitch;
  const slant = slantOf(pitch);
  const art = draw(length, slant, (x, y) => {
    const fromHip = Math.min(x, length - 1 - x) - hip * (1 - (y + 0.5) / slant);
    if (y === 0 || fromHip < 0.6) return texel(group, 0);
    return at(tile, x % tile.width, (y + tile.height - slant % tile.height) % tile.height);
  });
  const ridge: Spot[] = length > 2 * hip ? [[length - hip, 0], [hip, 0]] : [[hip, 0]];
  const [corner, foot] = [pointOn(pitch, 0, 1), pointOn(pitch, 0, 0)];
  const outline: Spot[] = [...ridge, [0, slant], [length, slant]];
  mesh.panel({ art, corner, across, down: between(corner, foot, slant), outline });
}

function addCourses(mesh: Mesh, pitch: Pitch, { fine: tile, group }: Covering): void {
  const { across, length, hip } = pitch;
  const count = Math.max(1, Math.round(slantOf(pitch) / COURSE_PIXELS));
  const [width, rows] = [DENSITY * length, DENSITY * COURSE_PIXELS];
  const shadow = (across: number) => solid(across, LAP_PIXELS, texel(group, 2));

  for (let course = 0; course < count; course++) {
    const [low, high] = [course / count, (course + 1) / count];
    const [wide, narrow] = [low, high].map((share) => DENSITY * hip * share);
    const art = draw(width, rows, (x, y) => {
      const fromHip = Math.min(x, width - 1 - x) - narrow - (wide - narrow) * (y + 0.5) / rows;
      const fromCap = Math.min(fromHip, course === count - 1 ? y : rows);
      if (fromCap < 3) return texel(group, fromCap < 2 ? 0 : 2);
      return at(tile, x % tile.width, ((count - 1 - course) * rows + y) % tile.height);
    });
    const [head, foot] = [pointOn(pitch, 0, high), pointOn(pitch, 0, low, LAP_PIXELS)];
    const top: Spot[] = width > 2 * narrow ? [[width - narrow, 0], [narrow, 0]] : [[narrow, 0]];
    mesh.panel({
      art,
      corner: head,
      across: scaled(across, 1 / DENSITY),
      down: between(head, foot, rows),
      outline: [...top, [wide, rows], [width - wide, rows]],
    });

    const [from, to] = [hip * low, length - hip * low];
    const edge: Spot[] = [[from, 0], [from, LAP_PIXELS], [to, LAP_PIXELS], [to, 0]];
    mesh.panel({
      art: shadow(length),
      corner: foot,
      across,
      down: DOWN,
      outline: edge,
      occluded: 0.2,
    });

    if (hip > 0) continue;
    // At a gable nothing meets a course's end, so that is closed.
    for (const along of [0, length]) {
      const lip = pointOn(pitch, along, low, LAP_PIXELS);
      const way = between(lip, pointOn(pitch, along, high), 1);
      const [first, second] = along === 0 ? [DOWN, way] : [way, DOWN];
      const outline: Spot[] = [[0, 0], [0, 1], [1, 0]];
      mesh.panel({
        art: shadow(1),
        corner: lip,
        across: first,
        down: second,
        outline,
        occluded: 0,
      });
    }
  }
}
