/**
 * Things: rectangles of tiles that picture an object, and the parts that model it.
 *
 * All lengths are pixels. A part is placed where its art lies: its west side at the art's left and
 * its south side at the art's bottom, unless `west` or `south` (both from the rectangle's
 * north-west corner) say otherwise. It stands `lift` above the terrain beneath the thing.
 */

import { z } from "zod";
import { direction } from "../gen/map.ts";
import { byte } from "../gen/picture.ts";
import { drawing } from "./drawing.ts";
import { scope } from "./scope.ts";

/** [left, top, width, height]. Negative starts, and sizes of 0 or less, count from the far edge. */
const crop = z.tuple([z.int(), z.int(), z.int(), z.int()]);
export type Crop = z.infer<typeof crop>;

const worn = z.union([crop, drawing]);
export type Worn = z.infer<typeof worn>;

const tileSet = z.array(byte).min(1);

/** A trimming, which is left out at the coarser levels of detail. */
const fine = z.boolean().default(false);

const placed = {
  art: crop.default([0, 0, 0, 0]),
  /** A material in place of the tiles' own. */
  paint: z.string().optional(),
  west: z.number().optional(),
  south: z.number().optional(),
  lift: z.number().default(0),
};

/** The background is whatever can be reached from the art's edge through shades below `outline`. */
const masked = {
  outline: z.int().min(0).max(3).default(3),
  /** Shades that are background wherever they are, such as the gaps in a railing. */
  clear: z.array(z.int()).default([]),
};

/**
 * The art's last `front` rows are its south side and the rest is its top. A greater `height`,
 * `depth` or `width` repeats a line of the art and a lesser one leaves lines out. The other sides
 * carry the front's bands. With `legs`, the background of the sides is cut away.
 */
const box = z.strictObject({
  shape: z.literal("box"),
  ...placed,
  ...masked,
  front: z.int().min(0),
  height: z.int().positive().optional(),
  depth: z.int().positive().optional(),
  width: z.int().positive().optional(),
  legs: z.boolean().default(false),
  /** Whether the back wears the front as well, as a fence or a gate does. */
  twoFaced: z.boolean().default(false),
});

/**
 * A cuboid in one `shade` of `paint`, for what the art only hints at: legs, frames, treads and
 * casings. Its `top`, `front`, `back` and `sides` may each wear a piece of the art or a drawing,
 * sized as a box's is.
 */
const brick = z.strictObject({
  shape: z.literal("brick"),
  fine,
  paint: z.string(),
  shade: z.int().min(0).max(3).default(1),
  /** Its north-west corner, and how far it is off the ground. */
  at: z.tuple([z.number(), z.number(), z.number()]),
  /** Its width, depth and height. */
  size: z.tuple([z.int().positive(), z.int().positive(), z.int().positive()]),
  top: worn.optional(),
  front: worn.optional(),
  back: worn.optional(),
  sides: worn.optional(),
  /** The shade of a line round a plain top. */
  edge: z.int().min(0).max(3).optional(),
  /** Materials that its front takes in place of others while the healing machine's monitor is on. */
  alternate: z.record(z.string(), z.string()).optional(),
});

/** A whorl of `count` leaves that arch `rise` up and `reach` out, the first `turn` of a gap from south. */
const fronds = z.strictObject({
  shape: z.literal("fronds"),
  paint: z.string(),
  /** Where they spring from: east, south and up. */
  at: z.tuple([z.number(), z.number(), z.number()]),
  count: z.int().min(2),
  reach: z.number().positive(),
  rise: z.number(),
  turn: z.number().default(0),
});

/** Like a plain brick, over any convex `plan`: [x, z] corners, anticlockwise from above. */
const prism = z.strictObject({
  shape: z.literal("prism"),
  paint: z.string(),
  shade: z.int().min(0).max(3).default(1),
  plan: z.array(z.tuple([z.number(), z.number()])).min(3),
  lift: z.number().default(0),
  height: z.int().positive(),
  /** Drawings for its top, sized as a box's art is, and for its sides, round which it repeats. */
  top: drawing.optional(),
  sides: drawing.optional(),
});

/** The art, cut from its background, stands `depth` thick and faces south or, `sideways`, east. */
const slab = z.strictObject({
  shape: z.literal("slab"),
  ...placed,
  ...masked,
  depth: z.number().min(0).default(2),
  sideways: z.boolean().default(false),
  /** Stands in place of the art. */
  drawing: drawing.optional(),
  /** A material for a plain back, as a sign has, in place of the art's mirror image. */
  backPaint: z.string().optional(),
  /** How far it tips back for each pixel of height, so that it can be read from above. */
  lean: z.number().min(0).max(1).default(0),
  /** Carves it in the round: from near by it thickens by this many steps towards its middle. */
  swell: z.int().min(0).max(3).default(0),
});

/**
 * Carved in the round at each level of detail. `profile` gives radii from the bottom up, as shares
 * of half the `width`, at even steps of `height`; without one it follows the art's outline. `south`
 * is the southmost point. `sides` is the number of facets at the coarsest level.
 */
const round = z.strictObject({
  shape: z.literal("round"),
  ...placed,
  ...masked,
  width: z.number().positive().optional(),
  height: z.number().positive().optional(),
  profile: z.array(z.number().min(0)).min(2).optional(),
  sides: z.int().min(4).default(6),
  /** The profile for the coarsest level, where it is to be simpler; empty leaves the part out there. */
  coarse: z.array(z.number().min(0)).optional(),
  /** Whether the art's dark outline is replaced by the pixels inside it. */
  peel: z.boolean().default(true),
});

/** The art as seen from above, cut into `steps` treads that climb `height` towards `rises`. */
const stairs = z.strictObject({
  shape: z.literal("stairs"),
  ...placed,
  rises: direction,
  height: z.int().positive(),
  steps: z.int().min(2).default(4),
});

/**
 * Walls and a roof. The facade is every row below the last whose first tile is in `eaveTiles`. It
 * wraps round the sides, with `wallTile` in place of `doorTiles` and `frontTiles`. Doors are
 * recessed, and a warp beside or behind it gets a porch. Storeys that would pass `maxHeight` are left
 * out.
 */
const building = z.strictObject({
  shape: z.literal("building"),
  roof: z.enum(["hip", "gable", "flat"]),
  roofTile: z.union([byte, z.literal("shingles")]),
  roofPaint: z.string(),
  eaveTiles: tileSet,
  wallTile: byte,
  doorTiles: z.array(byte).default([]),
  frontTiles: z.array(byte).default([]),
  /** Set in pairs into a back or a side whose ground floor has no window. */
  windowTile: byte.optional(),
  /** Facade tiles that picture part of the roof, each with the tile to show instead. */
  swaps: z.array(z.tuple([byte, byte])).default([]),
  /** How many pixels at each side of the facade picture the ground beside it. */
  inset: z.int().min(0).max(7).default(0),
  /** A tall building stands forward so as not to hide people behind it; this hedge fills the gap. */
  hedge: z.strictObject({ tile: byte, paint: z.string() }).optional(),
  maxHeight: z.int().default(64),
  /** The material of a flat roof's deck, in place of `roofPaint`. */
  deckPaint: z.string().optional(),
  /** The material of a chimney on a pitched roof. */
  chimney: z.string().optional(),
  /** The materials of the vents and skylights on a flat one. */
  fixtures: z.strictObject({ casing: z.string(), glass: z.string() }).optional(),
});

/** Square storeys, each under a roof and narrower than the last, that wear `art` on every side. */
const pagoda = z.strictObject({
  shape: z.literal("pagoda"),
  ...placed,
  /** Worn in place of the art. */
  drawing: drawing.optional(),
  storeys: z.int().positive(),
  roofPaint: z.string(),
});

/** A cell's worth of posts on a rail, which runs to each side where the same tiles carry on. */
const fence = z.strictObject({
  shape: z.literal("fence"),
  paint: z.string(),
});

/** A cell's worth of broken stones, banked up against the same tiles on every side. */
const heap = z.strictObject({
  shape: z.literal("heap"),
  paint: z.string(),
  /** Its highest point, east and south. */
  peak: z.tuple([z.number().min(1).max(15), z.number().min(1).max(15)]),
  height: z.number().positive(),
});

/** A flat-shaded spike of `sides` facets, whose tip is `lean` east and south of its foot. */
const spike = z.strictObject({
  shape: z.literal("spike"),
  fine,
  paint: z.string(),
  /** The middle of its foot: east, south and up. */
  at: z.tuple([z.number(), z.number(), z.number()]),
  radius: z.number().positive(),
  /** With a negative one it hangs. */
  height: z.number(),
  /** The share of its height that it rises before it tapers. */
  shoulder: z.number().min(0).max(1).default(0),
  lean: z.tuple([z.number(), z.number()]).default([0, 0]),
  sides: z.int().min(3).default(5),
});

export const part = z.discriminatedUnion("shape", [
  box,
  brick,
  fronds,
  prism,
  slab,
  round,
  stairs,
  building,
  pagoda,
  fence,
  heap,
  spike,
]);
export type Part = z.infer<typeof part>;
export type PartOf<Shape extends Part["shape"]> = Extract<Part, { shape: Shape }>;

/** Rows of tiles. A list is any one of its tiles; null is any tile, which stays what it was. */
const pattern = z.array(z.array(z.union([byte, tileSet, z.null()])).min(1)).min(1);

/**
 * Any rectangle, from a top left tile to the first top right and the first bottom left, and with one
 * of `holds` inside it.
 */
const frame = z.strictObject({
  topLeft: tileSet,
  topRight: tileSet,
  bottomLeft: tileSet,
  holds: tileSet.optional(),
});

export const thing = z.strictObject({
  name: z.string(),
  /** Earlier things claim their tiles first. */
  match: z.union([pattern, frame]),
  ...scope.shape,
  /** The terrain beneath: rows of tiles, repeated from the map's corner. The nearest by default. */
  under: z.array(z.array(byte).min(1)).min(1).optional(),
  /** Whether the nearest terrain may be water. If so it is never raised ground. */
  afloat: z.boolean().default(false),
  /** Whether the `sail` op moves it. It casts no shadow, and none of it is cut out. */
  vessel: z.boolean().default(false),
  /**
   * Makes it a tree, whose neighbours hide what is lower than this. Where such things stand all
   * round a block, that is left out, and the crowns are simpler from afar.
   */
  canopy: z.number().positive().optional(),
  /** Sinks that terrain, for holes and stairs that lead down. */
  pit: z.int().min(0).default(0),
  /** How far above that terrain a person stands on the thing. */
  seat: z.int().default(0),
  /** Materials for rectangles of the art, applied in order. */
  paints: z.array(z.strictObject({ art: crop, paint: z.string() })).default([]),
  parts: z.array(part).min(1),
  /** Parts that hang from a room's ceiling in first person. Their `lift` is from that, and is negative. */
  overhead: z.array(part).default([]),
  /** Whether it fills an alcove in a room's back wall, as a door does, and sinks with that. */
  inWall: z.boolean().default(false),
  /** Up to seven other builds, which take turns with `parts` so that a row is not all alike. */
  variants: z.array(z.array(part)).max(7).optional(),
  /**
   * Makes it an ornament, which the tiles do not picture. It stands where they match with their
   * corner on this tile of a block, if they and the row to their north are level.
   */
  strewn: z.tuple([z.int().min(0).max(3), z.int().min(0).max(3)]).optional(),
});
export type Thing = z.infer<typeof thing>;
