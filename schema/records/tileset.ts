import { struct } from "../struct.ts";
import { type Decoded, layout } from "./layout.ts";

/** What a tile can be, as bits of its byte in `traits`. */
export const TRAITS = {
  walkable: 0x01,
  counter: 0x02,
  door: 0x04,
  warp: 0x08,
  pad: 0x10,
  hole: 0x20,
  water: 0x40,
  grass: 0x80,
} as const;

/** What a tile is to wild creatures. A shore is `floor`. */
export const GROUNDS = ["floor", "grass", "water"] as const;

const Barrier = struct("Two tiles with no way between them.", { first: "u8", second: "u8" });

const Header = struct("A tileset.", {
  id: "u8",
  allowsBicycle: "u8",
  allowsEscapeRope: "u8",
  hasWater: "u8",
});

/**
 * The rules of a tileset. `traits` has a byte for each of the 256 tiles. `cellTiles` has four for
 * each block: the lower left tile of each of its cells, in reading order. `shelves` are the tiles
 * that can be read, and `shelfTexts` their labels, with spaces between.
 * `cellGrounds` has, for each cell, the `GROUNDS` of that tile times four plus those of the next.
 */
export const TilesetRecord = layout(Header, {
  traits: "bytes",
  cellTiles: "bytes",
  cellGrounds: "bytes",
  landBarriers: Barrier,
  waterBarriers: Barrier,
  ledges: struct("A hop from one tile over another.", { facing: "u8", from: "u8", ledge: "u8" }),
  cuts: struct("What Cut leaves of a block.", { block: "u8", becomes: "u8" }),
  shelves: "bytes",
  shelfTexts: "ascii",
  sculptures: struct("An index of `cellTiles` where a shelf holds no books.", { cell: "u16" }),
});
export type TilesetRecord = Decoded<typeof TilesetRecord>;
