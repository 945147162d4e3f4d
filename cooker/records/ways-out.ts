import type { GameMap } from "../../schema/gen/map.ts";

/** For each map that can be reached from outdoors, the outdoor map fewest warps away. */
export function waysOut(maps: readonly GameMap[]): Map<string, GameMap> {
  const named = new Map(maps.map((map) => [map.name, map]));
  const ways = new Map(maps.filter((map) => map.outside).map((map) => [map.name, map]));
  // A map's iterator visits what is added while it runs, so this is a breadth-first search.
  for (const [name, outside] of ways) {
    for (const warp of named.get(name)?.warps ?? []) {
      if (!ways.has(warp.map)) ways.set(warp.map, outside);
    }
  }
  return ways;
}
