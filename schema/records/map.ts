import { ENTITIES } from "../ops.ts";
import { struct, type Values } from "../struct.ts";
import { type Decoded, layout } from "./layout.ts";

/** A warp's map when it leads to the outdoor map last left. */
export const LAST_MAP = 0xff;
/** A warp's map when it leads nowhere until a script points it. */
export const NO_MAP = 0xfe;
export const NO_TOGGLE = 0xffff;
export const NO_STAGE = 0xff;

/** The most people on a map and its neighbours together. The rest are for creatures and effects. */
export const MOST_PEOPLE = ENTITIES - 14;

export const MAP_FLAGS = {
  /** Leaving by a warp makes this map `LAST_MAP`. */
  outside: 0x01,
  /** Lit by the time of day. */
  openAir: 0x02,
  dark: 0x04,
  /** Its mats lead off the map's edge, and not onto `carpets`. */
  edgeWarps: 0x08,
} as const;

/** Where a person may walk or look. The first four are the facings, and fix it. */
export const RANGES = ["down", "up", "left", "right", "any", "upDown", "leftRight"] as const;

export const Connection = struct("A neighbour, with its corner in this map's cells.", {
  cellX: "i16",
  cellY: "i16",
  map: "u8",
  slot: "u8",
});
export type Connection = Values<typeof Connection>;

export const Warp = struct("Leads to a warp of another map.", {
  cellX: "u8",
  cellY: "u8",
  map: "u8",
  warp: "u8",
  soundsLikeDoor: "u8",
});
export type Warp = Values<typeof Warp>;

export const Fall = struct("A hole, and the cell of another map that lies beneath it.", {
  holeX: "u8",
  holeY: "u8",
  map: "u8",
  cellX: "u8",
  cellY: "u8",
});
export type Fall = Values<typeof Fall>;

export const SpinLeg = struct(
  "One leg of the path from an arrow tile. A tile's legs are in order.",
  {
    cellX: "u8",
    cellY: "u8",
    facing: "u8",
    cells: "u8",
  },
);
export type SpinLeg = Values<typeof SpinLeg>;

export const PersonEntry = struct("A person or object as the map places it.", {
  toggle: "u16",
  beatenEvent: "u16",
  sightCells: "u8",
  /** One of these two is 0; `rank` is the trainer's party or the creature's level. */
  trainerClass: "u8",
  species: "u8",
  rank: "u8",
  cellX: "u8",
  cellY: "u8",
  sprite: "u8",
  spriteFrames: "u8",
  walks: "u8",
  range: "u8",
  textId: "u8",
  item: "u8",
  boulder: "u8",
});
export type PersonEntry = Values<typeof PersonEntry>;

/**
 * `wayOut` is the outdoor map nearest by warps, which is `LAST_MAP` for a game that starts here.
 * `stage` is the offset of the map's script index in `wGameProgressFlags`. `song` is a sound number,
 * or 0 for silence.
 */
export const MapRecord = layout(
  struct("A map.", {
    song: "u16",
    id: "u8",
    tileset: "u8",
    widthBlocks: "u8",
    heightBlocks: "u8",
    borderBlock: "u8",
    flags: "u8",
    wayOut: "u8",
    stage: "u8",
  }),
  {
    name: "ascii",
    blocks: "bytes",
    connections: Connection,
    warps: Warp,
    carpets: struct("A tile that takes a warp when it is faced.", { facing: "u8", tile: "u8" }),
    falls: Fall,
    spinLegs: SpinLeg,
    floors: struct("A lift's stop, named by an item.", { item: "u8", map: "u8", warp: "u8" }),
    flyTo: struct("Where Fly and a blackout land, if they do.", { cellX: "u8", cellY: "u8" }),
    signs: struct("Something to read.", { cellX: "u8", cellY: "u8", textId: "u8" }),
    people: PersonEntry,
  },
);
export type MapRecord = Decoded<typeof MapRecord>;
