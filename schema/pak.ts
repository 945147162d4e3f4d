/** The layout of a pak. docs/internals/cooker.md explains how the parts fit together. */

import { struct } from "./struct.ts";

/** "VXPK", read as a little-endian word. */
export const PAK_MAGIC = 0x4b505856;
export const PAK_VERSION = 2;

/** Sections start on sectors, and the arrays inside a section on `ARRAY_ALIGNMENT`. */
export const SECTOR_BYTES = 2048;
export const ARRAY_ALIGNMENT = 16;

/** A section is named by its kind, an index into this list, and an id. */
export const SECTION_KINDS = [
  "records",
  "palettes",
  "sprites",
  "sound",
  "page",
  "bank",
  "map",
  "region",
  "blockset",
  "album",
  "lighting",
  "emitters",
] as const;
export type SectionKind = typeof SECTION_KINDS[number];

export const PakHeader = struct("Starts the file; a `SectionEntry` for each section follows.", {
  magic: "u32",
  version: "u32",
  fileBytes: "u32",
  sectionCount: "u32",
  directoryCrc: "u32",
});

/** A section is raw deflate when `storedBytes` is less than `bytes`. `crc` is of what is stored. */
export const SectionEntry = struct("Finds one section. Entries are sorted by kind, then id.", {
  kind: "u16",
  id: "u16",
  offset: "u32",
  storedBytes: "u32",
  bytes: "u32",
  crc: "u32",
});

/** The `records` section is a count, these entries sorted by table then id, and the records. */
export const RecordEntry = struct("Finds one game-data record within its section.", {
  table: "u16",
  id: "u16",
  offset: "u32",
  bytes: "u32",
});

/** A texel is `group × 4 + shade`, so a palette has 64 groups of four RGBA colours. */
export const PALETTE_COLOURS = 256;
export const UI_PALETTE = 0;
export const PEOPLE_PALETTE = 1;
export const PICTURE_PALETTE = 2;
/** This group of a place's palette runs from the zenith to the horizon, whose colour the fog has. */
export const SKY_GROUP = 62;
export const CLEAR_TEXEL = 255;

/** The UI page holds the glyphs, `GLYPHS_ACROSS` to a row; the people page 32 frames to a row. */
export const UI_PAGE = 0;
export const GLYPHS_ACROSS = 16;
export const PEOPLE_PAGE = 1;
/** The first frame of the people page is the shadow that they stand on. */
export const SHADOW_FRAME = 0;

export const SpriteEntry = struct("One sprite's frames on the people page, indexed by its id.", {
  firstFrame: "u16",
  frameCount: "u8",
  rock: "u8",
});

export const PageHeader = struct("Starts a texture page; each frame's swizzled texels follow.", {
  width: "u16",
  height: "u16",
  frameCount: "u16",
  ticksPerFrame: "u16",
});

/** In place of a page's `ticksPerFrame`: the `alternate` op chooses between its two frames. */
export const WAITS_FOR_OP = 0;

/** Vertex positions count this many steps to a world pixel: x east, y up, z south. */
export const POSITION_STEPS = 32;
/** Texture coordinates count this many steps across a page, whatever its size. */
export const UV_STEPS = 32768;
/** No face is wider or taller, so none can reach past the PSP's guard band and be dropped. */
export const MAX_FACE_PIXELS = 32;

export const Vertex = struct("A corner, in the order that the PSP reads; `light` is RGBA.", {
  u: "u16",
  v: "u16",
  light: "u32",
  x: "i16",
  y: "i16",
  z: "i16",
  spare: "u16",
});

export const BankHeader = struct("Starts a bank; pieces, vertices and 16-bit indices follow.", {
  pieceCount: "u32",
  vertexCount: "u32",
  indexCount: "u32",
});

/** A room's outer walls, with what is on them. Each sinks as the camera turns to look over it. */
const WALL_LAYERS = ["northWall", "southWall", "westWall", "eastWall"] as const;
export type WallLayer = typeof WALL_LAYERS[number];

/**
 * What a piece is made of, which decides when and how it is drawn. Only the close cameras show a
 * room's `ceiling`, with the outer walls that reach up to it, and only first person shows what is
 * `overhead`: lamps, and the upper part of inner walls. Those two are seen from one side only.
 */
export const LAYERS = [
  "terrain",
  "water",
  "cutout",
  "vessel",
  "grass",
  "flowers",
  ...WALL_LAYERS,
  "ceiling",
  "overhead",
] as const;
export type Layer = typeof LAYERS[number];

/** The ways that an eye can be clear of a piece on two sides, as [east, south]. */
export const QUARTERS = [[-1, -1], [1, -1], [-1, 1], [1, 1]] as const;

/** Grass and flowers are built for a camera that faces north, then east, south and west. */
export const TURNS = 4;

/**
 * Indices count from `firstVertex`, and triangles are anticlockwise from outside. With `hasQuarters`,
 * the next pieces in the bank are what can be seen of this one from each of `QUARTERS` or, of
 * grass and flowers, its build for each of the `TURNS`. Bit n of `details` is set when the piece is
 * drawn at detail level n. Bounds are pixels from the corner of the block.
 */
export const Piece = struct("A mesh that is placed on blocks and drawn with one call.", {
  firstVertex: "u32",
  firstIndex: "u32",
  vertexCount: "u16",
  indexCount: "u16",
  hasQuarters: "u16",
  page: "u16",
  layer: "u8",
  details: "u8",
  minX: "i8",
  minY: "i8",
  minZ: "i8",
  maxX: "i8",
  maxY: "u8",
  maxZ: "i8",
});

/**
 * The ground height of each cell follows, as a signed byte. The map's corner is on block `regionX`,
 * `regionY` of its region. The camera's focus stays within the `focus` bounds, in pixels.
 * `wallHeight` and `ceiling` are 0 but in a room.
 */
export const MapHeader = struct("Starts a map.", {
  widthBlocks: "u16",
  heightBlocks: "u16",
  region: "u16",
  blockset: "u16",
  regionX: "u16",
  regionY: "u16",
  focusMinX: "i16",
  focusMinY: "i16",
  focusMaxX: "i16",
  focusMaxY: "i16",
  palette: "u16",
  wallHeight: "u8",
  ceiling: "u8",
});

/**
 * The ids of the banks and pages that it needs follow, then the number of each block's instance in
 * reading order, the distinct block instances, the placements and the cuts. Beyond each edge, the
 * outermost `repeatBlocks` rows repeat. A `blockset` is laid out as a region one block high, with
 * every block of a tileset.
 */
export const RegionHeader = struct("Starts the scenery of a lone map, or of all that are joined.", {
  widthBlocks: "u16",
  heightBlocks: "u16",
  repeatBlocks: "u16",
  mapCount: "u16",
  bankCount: "u16",
  pageCount: "u16",
  instanceCount: "u16",
  cutCount: "u16",
  placementCount: "u32",
});

/**
 * Once block `blockX`, `blockY` of the region is replaced by `becomes`, `instance` stands on the
 * block `east` and `south` of that. Entries are in the reading order of the blocks that are cut.
 */
export const Cut = struct("What Cut leaves of a block, or of the light on its neighbour.", {
  blockX: "u16",
  blockY: "u16",
  instance: "u16",
  becomes: "u16",
  east: "i8",
  south: "i8",
});

/** A piece reaches at most this far past the sides of its block. */
export const MAX_OVERHANG_PIXELS = 16;

/** The bytes of `cellTops` are how high the solids on each of its cells are, in reading order. */
export const BlockInstance = struct("What stands on one block; `top` is its greatest height.", {
  firstPlacement: "u32",
  cellTops: "u32",
  placementCount: "u8",
  palette: "u8",
  block: "u8",
  top: "u8",
});

/** Bit n of a placement's masks is the neighbouring block at this offset, as [east, south]. */
export const NEIGHBOURS = [
  [0, -1],
  [0, 1],
  [-1, 0],
  [1, 0],
  [-1, -1],
  [1, -1],
  [-1, 1],
  [1, 1],
] as const;

/**
 * A placement is left out once any neighbour in `whileIntact` has been replaced. One with a
 * `onceReplaced` mask is drawn only after any of those has. That swaps ground shaded by a neighbour
 * for ground that is not, and uncovers the faces that the neighbour hid. `details` repeats the piece's,
 * so that a piece which is not drawn is not read either.
 */
export const Placement = struct("A piece on a block; `bank` counts into the region's list.", {
  piece: "u16",
  bank: "u16",
  details: "u16",
  whileIntact: "u8",
  onceReplaced: "u8",
});

export const PAK_STRUCTS = {
  PakHeader,
  SectionEntry,
  RecordEntry,
  SpriteEntry,
  PageHeader,
  Vertex,
  BankHeader,
  Piece,
  MapHeader,
  RegionHeader,
  Cut,
  BlockInstance,
  Placement,
};
