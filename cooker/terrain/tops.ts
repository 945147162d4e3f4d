/** The tops of a block's columns: as few faces as their heights and their light allow. */

import { BLOCK_PIXELS, BLOCK_TILES, TILE_PIXELS } from "../../schema/gen/picture.ts";
import type { Patch } from "../art/atlas.ts";
import { light } from "../mesh/light.ts";
import { type Corner, type Mesh, TEXEL_MARGIN } from "../mesh/mesh.ts";
import { rectangles } from "../mesh/rectangles.ts";
import type { GroundLight, Lighting } from "./ground-light.ts";
import type { Neighbourhood } from "./neighbourhood.ts";

/** A line of samples is left out when interpolating across it is wrong by less than this. */
const LIGHT_TOLERANCE = 0.13;

/** `picture` is the block's tops as one picture, `BLOCK_PIXELS` square. */
export function addTops(mesh: Mesh, around: Neighbourhood, picture: Patch, sky: GroundLight): void {
  const levels = rectangles(BLOCK_TILES, BLOCK_TILES, (x, y) => {
    const { height, water } = around.column(x, y);
    return height * BLOCK_PIXELS ** 2 + (water?.page.id ?? 0);
  });

  for (const { left, top, width, height: depth } of levels) {
    const { height, water } = around.column(left, top);
    const patch = water ?? picture;
    const samples: Lighting[][] = [];
    for (let y = 0; y <= depth; y++) {
      samples.push([]);
      for (let x = 0; x <= width; x++) samples[y].push(sky.at(left + x, top + y, height));
    }
    const columns = neededLines(width, depth, (x, y) => samples[y][x]);
    const rows = neededLines(depth, width, (y, x) => samples[y][x]);

    const margin = (line: number, last: number) =>
      line === 0 ? TEXEL_MARGIN : line === last ? -TEXEL_MARGIN : 0;
    const corner = (column: number, row: number): Corner => {
      const x = (left + column) * TILE_PIXELS;
      const z = (top + row) * TILE_PIXELS;
      const u = patch.left + x + margin(column, width);
      const v = patch.top + z + margin(row, depth);
      const { sun, occluded } = samples[row][column];
      return { x, y: height, z, u, v, light: light(sun, occluded) };
    };
    const corners = rows.map((row) => columns.map((column) => corner(column, row)));
    for (let row = 1; row < rows.length; row++) {
      for (let column = 1; column < columns.length; column++) {
        const quad = [
          corners[row - 1][column - 1],
          corners[row][column - 1],
          corners[row][column],
          corners[row - 1][column],
        ];
        mesh.add(foldAlongLight(quad), patch.page, water ? "water" : "terrain");
      }
    }
  }
}

/** Which of the lines 0 to `last` the light bends at, looking along each of `length + 1` samples. */
function neededLines(
  last: number,
  length: number,
  sample: (line: number, along: number) => Lighting,
): number[] {
  const straight = (from: number, to: number) => {
    for (let line = from + 1; line < to; line++) {
      const share = (line - from) / (to - from);
      for (let along = 0; along <= length; along++) {
        const start = sample(from, along);
        const here = sample(line, along);
        const end = sample(to, along);
        const sun = start.sun + (end.sun - start.sun) * share - here.sun;
        const occluded = start.occluded + (end.occluded - start.occluded) * share - here.occluded;
        if (Math.abs(sun - occluded) > LIGHT_TOLERANCE) return false;
      }
    }
    return true;
  };
  const lines = [0];
  for (let line = 1; line < last; line++) if (!straight(lines.at(-1)!, line + 1)) lines.push(line);
  return [...lines, last];
}

/** Starts a quad at the corner whose diagonal joins the most alike, so shadows keep round corners. */
function foldAlongLight(quad: Corner[]): Corner[] {
  const gap = (a: number, b: number) => Math.abs((quad[a].light & 0xff) - (quad[b].light & 0xff));
  return gap(0, 2) <= gap(1, 3) ? quad : [quad[1], quad[2], quad[3], quad[0]];
}
