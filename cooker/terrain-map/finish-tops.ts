/** Finishes each column's top to suit the columns around it. */

import { BLOCK_TILES } from "../../schema/gen/picture.ts";
import type { Terrain } from "../../schema/look/terrain.ts";
import { NEIGHBOURS } from "../../schema/pak.ts";
import { SIDE_STEPS } from "../flood.ts";
import { ALL_OVER, type Column, type Columns } from "./column.ts";
import type { Rules } from "./terraces.ts";
import type { TileGrid } from "./tile-grid.ts";

type Ground = Extract<Terrain, { kind: "ground" }>;
type Wall = Extract<Terrain, { kind: "wall" }>;

/** A grid's terrain, with `plain` columns on its tiles, and the `makers` of each block's. */
export interface Laid {
  readonly grid: TileGrid;
  readonly rules: Rules;
  readonly makers: readonly Columns[];
  readonly plain: readonly Column[];
}

/** The columns that are to take the place of plain ones, by their tile. */
export function finishTops(laid: Laid): Map<number, Column> {
  const columns = new Map<number, Column>();
  for (let index = 0; index < laid.plain.length; index++) {
    const rule = laid.rules[index];
    const finished = rule?.kind === "ground"
      ? bared(laid, index, rule) ?? overgrown(laid, index) ?? marked(laid, index, rule)
      : rule?.kind === "wall"
      ? coped(laid, index, rule)
      : undefined;
    if (finished) columns.set(index, finished);
  }
  return columns;
}

const makerAt = ({ grid, makers }: Laid, index: number) => makers[grid.blockOf(index)];

/** How much higher the column at `next` is, or 0 off the grid. */
const rise = ({ plain }: Laid, index: number, next: number) =>
  next >= 0 && next < plain.length ? plain[next].height - plain[index].height : 0;

function coped(laid: Laid, index: number, { coping, frontRim }: Wall): Column | undefined {
  if (coping === undefined) return;
  let drops = 0;
  for (let way = 0; way < NEIGHBOURS.length; way++) {
    const { 0: east, 1: south } = NEIGHBOURS[way];
    if (frontRim && (east !== 0 || south <= 0)) continue;
    if (rise(laid, index, laid.grid.step(index, east, south)) < 0) drops |= 1 << way;
  }
  return makerAt(laid, index).coped(laid.plain[index], coping, drops);
}

function bared(laid: Laid, index: number, rule: Ground): Column | undefined {
  if (!rule.brink) return;
  const { grid, rules, plain } = laid;
  let sides = 0;
  for (let side = 0; side < SIDE_STEPS.length; side++) {
    if (rise(laid, index, index + grid.sideSteps[side]) < 0) sides |= 1 << side;
  }
  const south = index + grid.width;
  if (rise(laid, index, south) > 0 && rules[south] === rule) sides = ALL_OVER;
  return sides === 0 ? undefined : makerAt(laid, index).bared(plain[index], rule.brink, sides);
}

const creepsAt = ({ plain }: Laid, index: number) =>
  index >= 0 && index < plain.length && plain[index].creeps;

function overgrown(laid: Laid, index: number): Column | undefined {
  if (creepsAt(laid, index)) return;
  for (let side = 0; side < SIDE_STEPS.length; side++) {
    if (creepsAt(laid, index + laid.grid.sideSteps[side])) return withCreepers(laid, index);
  }
}

function withCreepers(laid: Laid, index: number): Column | undefined {
  const maker = makerAt(laid, index);
  const creepers = SIDE_STEPS.map((step) => {
    const next = laid.grid.step(index, step[0], step[1]);
    const reaches = creepsAt(laid, next) && rise(laid, index, next) === 0;
    return reaches && makerAt(laid, next) === maker ? laid.plain[next] : undefined;
  });
  return creepers.some(Boolean) ? maker.overgrown(laid.plain[index], creepers) : undefined;
}

function marked(laid: Laid, index: number, { marks }: Ground): Column | undefined {
  for (let n = 0; marks && n < marks.length; n++) {
    const { 0: x, 1: y } = marks[n].at;
    if (x !== index % BLOCK_TILES || y !== laid.grid.y(index) % BLOCK_TILES) continue;
    return makerAt(laid, index).marked(laid.plain[index], marks[n]);
  }
}
