/** `DrawFrameBlock`: where a frame's tiles go, for the player's turn or the enemy's. */

import { FLIP_X, FLIP_Y } from "../../../../schema/pictures.ts";
import { BLOCK_TILE_BYTES, type Mirror } from "../../../../schema/records/animation.ts";
import type { Side } from "../../../rules/battle/events.ts";

/** A sprite as the Game Boy holds it: 8 right of and 16 below its screen pixel. */
export interface PlacedTile {
  readonly x: number;
  readonly y: number;
  readonly tile: number;
  readonly flips: number;
}

/** A tile at x is turned round to `WIDTH - x`. */
const WIDTH = 168;
const HEIGHT = 136;
/** The player's fighter stands this much lower than the enemy. */
const DROP = 40;
const FLIPS = FLIP_X | FLIP_Y;

/** `LoadSubanimation`. */
export function mirrorFor(mirror: Mirror, side: Side): Mirror {
  if (mirror === "forEnemy") return side === "player" ? "across" : "none";
  return side === "player" ? "none" : mirror;
}

export function placeTiles(
  block: Uint8Array,
  point: { readonly x: number; readonly y: number },
  mirror: Mirror,
): PlacedTile[] {
  const [baseX, baseY] = mirror === "opposite"
    ? [WIDTH - point.x, HEIGHT - point.y]
    : [point.x, point.y];
  const tiles: PlacedTile[] = [];
  for (let at = 0; at < block.length; at += BLOCK_TILE_BYTES) {
    let x = baseX + block[at], y = baseY + block[at + 1], flags = block[at + 3];
    if (mirror === "across") [x, y, flags] = [WIDTH - x, y + DROP, flags ^ FLIP_X];
    // GLITCH: a tile with any flag besides the flips loses them all.
    if (mirror === "halfTurn") [x, y, flags] = [WIDTH - x, HEIGHT - y, flags & ~FLIPS ? 0 : ~flags];
    tiles.push({ x: x & 0xff, y: y & 0xff, tile: block[at + 2], flips: flags & FLIPS });
  }
  return tiles;
}
