/** Where wild creatures are seen: on the cells where a step could meet one. */

import { GROUNDS, TRAITS } from "../../../schema/records/tileset.ts";
import type { WildlifeRecord } from "../../../schema/records/wildlife.ts";
import type { Area } from "../area.ts";

/** Which of a map's two lists lives there. A cave's floor is `grass`. */
export type Habitat = "grass" | "water";

const FLOOR = GROUNDS.indexOf("floor");
const WATER = GROUNDS.indexOf("water");
const PASSAGES = TRAITS.door | TRAITS.warp | TRAITS.pad | TRAITS.hole;

/** The cell is the area's own. A shore, where the cartridge muddles the two lists, has neither. */
export function habitatAt(
  area: Area,
  wildlife: WildlifeRecord,
  cellX: number,
  cellY: number,
): Habitat | undefined {
  if (!area.contains(cellX, cellY)) return;
  const cell = area.blockAt(cellX, cellY) << 2 | (cellY & 1) << 1 | cellX & 1;
  const { cellGrounds, cellTiles, traits } = area.tileset;
  const left = cellGrounds[cell] >> 2, right = cellGrounds[cell] & 3;
  const has = traits[cellTiles[cell]];
  if (has & PASSAGES) return;
  if (left === WATER || right === WATER) {
    return left === right && has & TRAITS.water && wildlife.waterRate > 0 ? "water" : undefined;
  }
  const isOvergrown = right !== FLOOR || wildlife.cave !== 0;
  return isOvergrown && has & TRAITS.walkable && wildlife.grassRate > 0 ? "grass" : undefined;
}
