/** Finishes each column's top to suit the columns around it. */

import { BLOCK_TILES } from "../../schema/gen/picture.ts";
import type { Terrain } from "../../schema/look/terrain.ts";
import { NEIGHBOURS } from "../../schema/pak.ts";
import { SIDE_STEPS } from "../flood.ts";
import { ALL_OVER, type Column, type Columns } from "./column.ts";
import type { Rules } from "./terraces.ts";
import type { TileGrid } from "./tile-grid.ts";

type Ground = Extract<Terrain, { kind: "ground" }>;

export function finishTops(
  grid: TileGrid,
  rules: Rules,
  plain: readonly Column[],
  makerAt: (index: number) => Columns,
): Column[] {
  const { width } = grid;
  const columnAt = (index: number) => index >= 0 && index < plain.length ? plain[index] : undefined;
  const below = (index: number, height: number) =>
    (columnAt(index)?.height ?? height) < height ? 1 : 0;

  const coped = (index: number, paint: string, frontOnly?: boolean) => {
    const drops = NEIGHBOURS.reduce((drops, { 0: east, 1: south }, way) => {
      if (frontOnly && (east !== 0 || south <= 0)) return drops;
      return drops | below(grid.step(index, east, south), plain[index].height) << way;
    }, 0);
    return makerAt(index).coped(plain[index], paint, drops);
  };

  const bared = (index: number, rule: Ground) => {
    if (!rule.brink) return;
    const { height } = plain[index];
    const sides =
      (columnAt(index + width)?.height ?? height) > height && rules[index + width] === rule
        ? ALL_OVER
        : below(index - width, height) | below(index + width, height) << 1 |
          below(index - 1, height) << 2 |
          below(index + 1, height) << 3;
    if (sides === 0) return;
    const rock = grid.owner(index).styled.picture(rule.brink.tile, rule.brink.paint);
    return makerAt(index).bared(plain[index], rock, sides);
  };

  const overgrown = (index: number) => {
    if (plain[index].creeps || !grid.sideSteps.some((step) => columnAt(index + step)?.creeps)) {
      return;
    }
    const creepers = SIDE_STEPS.map(({ 0: east, 1: south }) => {
      const next = grid.step(index, east, south);
      const creeps = next >= 0 && plain[next].creeps && plain[next].height === plain[index].height;
      return creeps && grid.owner(next).styled === grid.owner(index).styled
        ? plain[next]
        : undefined;
    });
    return creepers.some(Boolean) ? makerAt(index).overgrown(plain[index], creepers) : undefined;
  };

  const marked = (index: number, { marks }: Ground) => {
    if (!marks) return;
    const x = grid.x(index) % BLOCK_TILES;
    const y = grid.y(index) % BLOCK_TILES;
    for (const mark of marks) {
      if (mark.at[0] === x && mark.at[1] === y) return makerAt(index).marked(plain[index], mark);
    }
  };

  return plain.map((column, index) => {
    const rule = rules[index];
    if (rule?.kind === "wall" && rule.coping !== undefined) {
      return coped(index, rule.coping, rule.frontRim);
    }
    if (rule?.kind !== "ground") return column;
    return bared(index, rule) ?? overgrown(index) ?? marked(index, rule) ?? column;
  });
}
