/** How high each tile of terrain is, where that depends on the tiles around it. */

import type { Terrain } from "../../schema/look/terrain.ts";
import { SIDE_STEPS, type TileGrid } from "./tile-grid.ts";

type Rules = readonly (Terrain | undefined)[];
type Step = Extract<Terrain, { kind: "step" }>;

/** Plateaus stack no higher than this, so that the camera can see over them. */
const MOST_TIERS = 2;
const WIDEST_CLIFF_TILES = 4;
const NORTH_TERRACE_PIXELS = 9;
const CLIMBS = ["up", "down", "left", "right"] as const;

export function terrainHeights(grid: TileGrid, rules: Rules): Int16Array {
  const tiers = stackPlateaus(grid, rules);
  const heights = new Int16Array(rules.length);
  const [steps, mountains]: number[][] = [[], []];
  for (let index = 0; index < rules.length; index++) {
    const rule = rules[index];
    if (rule?.kind === "step") {
      steps.push(index);
      if (rule.ridge !== 0) mountains.push(index);
    } else if (rule?.kind === "ground" && rule.tier !== 0) {
      heights[index] = rule.height + rule.tier * tiers(index);
      mountains.push(index);
    } else if (rule) heights[index] = rule.height;
  }
  for (const index of steps) {
    heights[index] = stepHeight(grid, rules, heights, index, rules[index] as Step);
  }
  // The cartridge draws no north face on a mountain. Terracing it keeps whoever is behind in sight.
  for (const index of mountains) {
    if (index >= grid.width && rules[index - grid.width]) {
      heights[index] = Math.min(heights[index], heights[index - grid.width] + NORTH_TERRACE_PIXELS);
    }
  }
  return heights;
}

/** Whether it is a step that rises away from a side. Opposite sides are neighbours in both lists. */
function climbsBack(rule: Terrain | undefined, side: number): boolean {
  return rule?.kind === "step" && rule.rises === CLIMBS[side ^ 1];
}

/** Gives how many plateaus a tile's own stands on. */
function stackPlateaus(grid: TileGrid, rules: Rules): (index: number) => number {
  const isPlateau = (index: number) =>
    index >= 0 && rules[index]?.kind === "ground" && rules[index].tier !== 0;
  const plateaus = new Int32Array(rules.length);
  const feet: [plateau: number, foot: number][] = [];
  let count = 0;

  for (let start = 0; start < rules.length; start++) {
    if (plateaus[start] !== 0 || !isPlateau(start)) continue;
    plateaus[start] = ++count;
    const tiles = [start];
    for (const index of tiles) {
      for (let side = 0; side < SIDE_STEPS.length; side++) {
        const { 0: east, 1: south } = SIDE_STEPS[side];
        let next = grid.step(index, east, south);
        if (isPlateau(next) && plateaus[next] === 0) {
          plateaus[next] = count;
          tiles.push(next);
        }
        let width = 0;
        for (; width < WIDEST_CLIFF_TILES && climbsBack(rules[next], side); width++) {
          next = grid.step(next, east, south);
        }
        if (width > 0 && isPlateau(next)) feet.push([count, next]);
      }
    }
  }

  let tiers = new Uint8Array(count + 1);
  for (let round = 0; round < MOST_TIERS; round++) {
    const raised = tiers.slice();
    for (const [plateau, foot] of feet) {
      if (plateaus[foot] !== plateau) {
        raised[plateau] = Math.max(raised[plateau], tiers[plateaus[foot]] + 1);
      }
    }
    tiers = raised;
  }
  return (index) => tiers[plateaus[index]];
}

/**
 * A step is between the lowest and highest ground within its reach, in proportion to its distance
 * from each. Water and its banks count as the ground that they are sunk into.
 */
function stepHeight(
  grid: TileGrid,
  rules: Rules,
  heights: Int16Array,
  index: number,
  { reach, ridge }: Step,
): number {
  const low = { height: Infinity, distance: 0 };
  const high = { height: -Infinity, distance: 0 };
  for (let distance = 1; distance <= reach; distance++) {
    for (let south = -distance; south <= distance; south++) {
      const stride = Math.abs(south) === distance ? 1 : 2 * distance;
      for (let east = -distance; east <= distance; east += stride) {
        const next = grid.step(index, east, south);
        const kind = rules[next]?.kind;
        if (!kind || kind === "step" || kind === "wall") continue;
        const height = Math.max(0, heights[next]);
        if (height < low.height) Object.assign(low, { height, distance });
        if (height > high.height) Object.assign(high, { height, distance });
      }
    }
  }
  if (low.height >= high.height) return Math.max(0, high.height) + ridge;
  const share = low.distance / (low.distance + high.distance);
  return Math.round(low.height + (high.height - low.height) * share);
}
