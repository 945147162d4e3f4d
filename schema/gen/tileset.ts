import { z } from "zod";
import { direction } from "./map.ts";
import { byte, shades } from "./picture.ts";

const tilePair = z.tuple([byte, byte]);

/** The art and the rules of one set of tiles. A cell behaves as its lower left tile does. */
export const tileset = z.object({
  id: byte,
  name: z.string(),
  /** The 8×8 picture of each tile. */
  tiles: z.array(shades(64)),
  /** The 4×4 tiles of each block, in reading order. Blocks that no map uses may name no tile. */
  blocks: z.array(z.array(byte).length(16)),
  walkable: z.array(byte),
  /** Tiles that can be talked across. */
  counters: z.array(byte),
  /** The tile that hides wild creatures, if there is one. */
  grass: byte.nullable(),
  /** Tiles whose picture cycles through `frames`. */
  animations: z.array(z.object({
    tile: byte,
    ticksPerFrame: z.int().positive(),
    frames: z.array(shades(64)).min(1),
  })),
  /** The other picture of each arrow tile, which it takes turns with while the player spins. */
  alternates: z.array(z.object({ tile: byte, shades: shades(64) })).optional(),
  /** Tiles that the player steps down from after arriving. */
  doors: z.array(byte),
  /** Tiles on which a warp is taken without pressing on. */
  warpTiles: z.array(byte),
  /** Pairs of tiles that cannot be crossed in either order, on foot and afloat. */
  landBarriers: z.array(tilePair),
  waterBarriers: z.array(tilePair),
  /** Standing on `from` and facing `ledge`, the player hops over it. */
  ledges: z.array(z.object({ direction, from: byte, ledge: byte })),
  /** Warps on these tiles spin the player away, or drop the player through the floor. */
  warpPads: z.array(byte),
  holes: z.array(byte),
  /** Tiles that can be surfed on and fished in, shores included (`IsNextTileShoreOrWater`). */
  water: z.array(byte),
  /** No warp here sounds like a door, whatever its tile (`PlayMapChangeSound`). */
  soundsLikeSteps: z.literal(true).optional(),
  allowsBicycle: z.boolean(),
  /** `AGATHAS_ROOM` forbids it whatever its tileset allows. */
  allowsEscapeRope: z.boolean(),
  /** The block that each block with a small tree or grass becomes when it is cut. */
  cuts: z.array(z.object({ block: byte, becomes: byte })),
  /** Tiles that can be read from below, each with the label of its text (`BookshelfTileIDs`). */
  shelves: z.array(z.object({ tile: byte, text: z.string() })).optional(),
  /** A shelf below this tile holds a sculpture, not books (`BookOrSculptureText`). */
  sculpture: byte.optional(),
  /** The cartridge's own header: `wTilesetBank` to `wGrassTile`, then `hTileAnimations`. */
  raw: z.array(byte).length(12).optional(),
});
export type Tileset = z.infer<typeof tileset>;
