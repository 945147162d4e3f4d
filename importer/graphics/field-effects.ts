/** The sprites of Cut, of a boulder's dust and of the healing machine. */

import type { Rom } from "../rom.ts";
import { joinTiles, mirrorTile, readTile, TILE_BYTES } from "./tiles.ts";

const TREE_TILES = [0x2d, 0x2e, 0x3d, 0x3e];
const LEAF_TILE = 6;
const HALF_FRAME = "0".repeat(128);

/** A tile in the middle of a frame's foot. */
const atFoot = (tile: string) => HALF_FRAME + tile.replace(/.{8}/g, "0000$&0000");

/** Clears the lawn to either side of an outline, and fills what would be seen through. */
function withoutLawn(frame: string): string {
  return frame.replace(/.{16}/g, (row) => {
    const [first, last] = [row.indexOf("3"), row.lastIndexOf("3")];
    const inside = row.slice(Math.max(0, first), last + 1).replaceAll("0", "1");
    return inside.padStart(last + 1, "0").padEnd(16, "0");
  });
}

/** Keeps one pixel of each `apart` along a diagonal pattern. */
function thinned(tile: string, apart: number): string {
  return tile.replace(
    /./g,
    (shade, at) => (at + (at >> 3) * (apart - 1)) % apart ? "0" : shade,
  );
}

/** `InitCutAnimOAM`, `LoadSmokeTile` and `AnimateHealingMachine`. */
export function fieldEffectSheets(rom: Rom): Record<string, string[]> {
  const tile = (label: string, number: number) => readTile(rom.at(label).skip(number * TILE_BYTES));
  const tree = withoutLawn(joinTiles(TREE_TILES.map((number) => tile("Overworld_GFX", number)), 2));
  const [leaf, puff] = [tile("MoveAnimationTiles1", LEAF_TILE), tile("SSAnneSmokePuffTile", 0)];
  return {
    CUT_TREE: [tree.slice(0, 128) + HALF_FRAME, HALF_FRAME + tree.slice(128)],
    LEAF: [leaf, mirrorTile(leaf)].map(atFoot),
    HEALING_BALL: [atFoot(tile("PokeCenterFlashingMonitorAndHealBall", 1))],
    DUST: [1, 2, 3].map((apart) => atFoot(thinned(puff, apart))),
  };
}
