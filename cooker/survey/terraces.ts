import type { Terrain } from "../../schema/look/terrain.ts";
import type { TileGrid } from "./tile-grid.ts";

/**
 * The height of a step: between the lowest and highest ground within its reach, in proportion to
 * its distance from each. Water counts as the level of its banks.
 */
export function stepHeight(
  grid: TileGrid,
  rules: readonly (Terrain | undefined)[],
  index: number,
  { reach, ridge }: Extract<Terrain, { kind: "step" }>,
): number {
  const low = { height: Infinity, distance: 0 };
  const high = { height: -Infinity, distance: 0 };
  for (let distance = 1; distance <= reach; distance++) {
    for (let south = -distance; south <= distance; south++) {
      const stride = Math.abs(south) === distance ? 1 : 2 * distance;
      for (let east = -distance; east <= distance; east += stride) {
        const rule = rules[grid.step(index, east, south)];
        if (!rule || rule.kind === "step" || rule.kind === "wall") continue;
        const height = rule.kind === "water" ? Math.max(0, rule.height) : rule.height;
        if (height < low.height) Object.assign(low, { height, distance });
        if (height > high.height) Object.assign(high, { height, distance });
      }
    }
  }
  if (low.height >= high.height) return Math.max(0, high.height) + ridge;
  const share = low.distance / (low.distance + high.distance);
  return Math.round(low.height + (high.height - low.height) * share);
}
