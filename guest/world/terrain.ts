/** What the ground allows, on foot and afloat. These rules read the world and change nothing. */

import { type Facing, STEP_X, STEP_Y } from "../../schema/records/facing.ts";
import { MAP_FLAGS } from "../../schema/records/map.ts";
import { type TilesetRecord, TRAITS } from "../../schema/records/tileset.ts";
import type { World } from "./world.ts";

type Ground = Pick<World, "area" | "areaAt" | "tileAt">;

export type Passage = "open" | "ledge" | "blocked";

/** `CollisionCheckOnLand`, people aside: what a step from a cell would meet. */
export function passage(ground: Ground, cellX: number, cellY: number, facing: Facing): Passage {
  const { ledges, landBarriers, traits } = ground.area.tileset;
  const aheadX = cellX + STEP_X[facing];
  const aheadY = cellY + STEP_Y[facing];
  // Where a border block is walkable the cartridge lets the player off the map, and crashes.
  if (!ground.areaAt(aheadX, aheadY)) return "blocked";
  const here = ground.tileAt(cellX, cellY);
  const ahead = ground.tileAt(aheadX, aheadY);

  for (let index = 0; index < ledges.length; index++) {
    const ledge = ledges[index];
    if (ledge.ledge !== ahead || ledge.from !== here || ledge.facing !== facing) continue;
    return ground.areaAt(aheadX + STEP_X[facing], aheadY + STEP_Y[facing]) ? "ledge" : "blocked";
  }
  return traits[ahead] & TRAITS.walkable && !isBarred(landBarriers, here, ahead)
    ? "open"
    : "blocked";
}

/** `CollisionCheckOnWater`, people aside. A step onto a `shore` ends the ride. */
export function passageAfloat(
  ground: Ground,
  cellX: number,
  cellY: number,
  facing: Facing,
): "open" | "shore" | "blocked" {
  const { waterBarriers, traits } = ground.area.tileset;
  const aheadX = cellX + STEP_X[facing];
  const aheadY = cellY + STEP_Y[facing];
  if (!ground.areaAt(aheadX, aheadY)) return "blocked";
  const ahead = ground.tileAt(aheadX, aheadY);
  if (isBarred(waterBarriers, ground.tileAt(cellX, cellY), ahead)) return "blocked";
  if (traits[ahead] & TRAITS.water) return "open";
  return traits[ahead] & TRAITS.walkable ? "shore" : "blocked";
}

/** `CheckForTilePairCollisions`. */
export function isBarred(
  barriers: TilesetRecord["landBarriers"],
  one: number,
  other: number,
): boolean {
  for (let index = 0; index < barriers.length; index++) {
    const { first, second } = barriers[index];
    if ((first === one && second === other) || (first === other && second === one)) return true;
  }
  return false;
}

/** `ExtraWarpCheck`: whether pressing on from a mat takes the warp that lies under it. */
export function facesExit(ground: Ground, cellX: number, cellY: number, facing: Facing): boolean {
  const { area } = ground;
  const aheadX = cellX + STEP_X[facing];
  const aheadY = cellY + STEP_Y[facing];
  if (area.map.flags & MAP_FLAGS.edgeWarps) return !area.contains(aheadX, aheadY);
  const ahead = ground.tileAt(aheadX, aheadY);
  const { carpets } = area.map;
  for (let index = 0; index < carpets.length; index++) {
    if (carpets[index].facing === facing && carpets[index].tile === ahead) return true;
  }
  return false;
}
