/** How high each tile of terrain is, where that depends on the tiles around it. */

import type { Terrain } from "../../schema/look/terrain.ts";
import { flood, SIDE_STEPS } from "../flood.ts";
import type { TileGrid } from "./tile-grid.ts";

export type Rules = readonly (Terrain | undefined)[];
type Ground = Extract<Terrain, { kind: "ground" }>;
type Step = Extract<Terrain, { kind: "step" }>;

/** Plateaus stack no higher than this, so that the camera can see over them. */
const MOST_TIERS = 2;
const WIDEST_CLIFF_TILES = 4;
const NORTH_TERRACE_PIXELS = 9;
const CLIMBS = ["up", "down", "left", "right"] as const;

const isPlateau = (rule: Terrain | undefined): rule is Ground =>
  rule?.kind === "ground" && rule.tier !== 0;

export function terrainHeights(grid: TileGrid, rules: Rules): Int16Array {
  const heights = new Int16Array(rules.length);
  const [steps, plateaus]: number[][] = [[], []];
  setOwnHeights(heights, rules, steps, plateaus);
  const tiers = stackPlateaus(grid, rules, plateaus);
  plateaus.forEach((index) => heights[index] += (rules[index] as Ground).tier * tiers(index));
  steps.forEach((index) => {
    heights[index] = stepHeight(grid, rules, heights, index, rules[index] as Step);
  });
  // The cartridge draws no north face on a mountain. Terracing it keeps whoever is behind in sight.
  const ridges = steps.filter((index) => (rules[index] as Step).ridge !== 0);
  new Int32Array(plateaus.concat(ridges)).sort().forEach((index) => {
    if (index < grid.width || !rules[index - grid.width]) return;
    heights[index] = Math.min(heights[index], heights[index - grid.width] + NORTH_TERRACE_PIXELS);
  });
  return heights;
}

/** Also lists the `steps` and the `plateaus`, whose heights depend on other tiles. */
function setOwnHeights(heights: Int16Array, rules: Rules, steps: number[], plateaus: number[]) {
  for (let index = 0; index < rules.length; index++) {
    const rule = rules[index];
    if (rule?.kind === "step") steps.push(index);
    else if (rule) heights[index] = rule.height;
    if (isPlateau(rule)) plateaus.push(index);
  }
}

/** Whether it is a step that rises away from a side. Opposite sides are neighbours in both lists. */
function climbsBack(rule: Terrain | undefined, side: number): boolean {
  return rule?.kind === "step" && rule.rises === CLIMBS[side ^ 1];
}

/** Gives how many plateaus a tile's own stands on. */
function stackPlateaus(grid: TileGrid, rules: Rules, tiles: readonly number[]) {
  const ruleAt = (index: number) => index < 0 ? undefined : rules[index];
  const plateaus = new Int32Array(tiles.length > 0 ? rules.length : 0);
  const open = new Uint8Array(plateaus.length);
  tiles.forEach((index) => open[index] = 1);
  let count = 0;
  tiles.forEach((start) => {
    if (!open[start]) return;
    plateaus[start] = ++count;
    flood([start], { width: grid.width, open, steps: SIDE_STEPS, carried: plateaus });
  });

  const feet: [plateau: number, foot: number][] = [];
  tiles.forEach((index) => {
    for (let side = 0; side < SIDE_STEPS.length; side++) {
      const { 0: east, 1: south } = SIDE_STEPS[side];
      let next = grid.step(index, east, south);
      let width = 0;
      for (; width < WIDEST_CLIFF_TILES && climbsBack(ruleAt(next), side); width++) {
        next = grid.step(next, east, south);
      }
      if (width > 0 && isPlateau(ruleAt(next))) feet.push([plateaus[index], next]);
    }
  });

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
  return (index: number) => tiers[plateaus[index]];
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
  let low = { height: 0x7fff, distance: 0 };
  let high = { height: -1, distance: 0 };
  for (let distance = 1; distance <= reach; distance++) {
    for (let south = -distance; south <= distance; south++) {
      const stride = Math.abs(south) === distance ? 1 : 2 * distance;
      for (let east = -distance; east <= distance; east += stride) {
        const next = grid.step(index, east, south);
        const kind = next < 0 ? undefined : rules[next]?.kind;
        if (!kind || kind === "step" || kind === "wall") continue;
        const height = Math.max(0, heights[next]);
        if (height < low.height) low = { height, distance };
        if (height > high.height) high = { height, distance };
      }
    }
  }
  if (low.height >= high.height) return Math.max(0, high.height) + ridge;
  const share = low.distance / (low.distance + high.distance);
  return Math.round(low.height + (high.height - low.height) * share);
}
