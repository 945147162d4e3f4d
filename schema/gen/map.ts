import { z } from "zod";
import { byte, word } from "./picture.ts";
import { mapText } from "./text.ts";

export const direction = z.enum(["down", "up", "left", "right"]);
export type Direction = z.infer<typeof direction>;

export const side = z.enum(["north", "south", "west", "east"]);
export type Side = z.infer<typeof side>;

const cell = { cellX: byte, cellY: byte };

/** A neighbouring map. `offsetBlocks` is its origin less ours, along the shared edge. */
export const connection = z.object({ side, map: z.string(), offsetBlocks: z.int() });
export type Connection = z.infer<typeof connection>;

/** Leads to warp number `warp` (from 0) of `map`; `LAST_MAP` is the outdoor map last left. */
export const warp = z.object({ ...cell, map: z.string(), warp: byte });

/** `textId` counts from 1 into the map's `texts`. */
export const sign = z.object({ ...cell, textId: byte });

export const person = z.object({
  ...cell,
  sprite: z.string(),
  movement: z.enum(["walk", "stay"]),
  /** Where a walker may go, or where a stayer looks. */
  range: z.enum(["any", "upDown", "leftRight", "down", "up", "left", "right", "none", "boulder"]),
  textId: byte,
  /** The class and the party, from 1, that this person fights with. */
  trainer: z.object({ class: z.string(), party: byte }).optional(),
  /** The wild creature that this is. */
  creature: z.object({ species: z.string(), level: byte }).optional(),
  item: z.string().optional(),
  /** The bit of `wToggleableObjectFlags` that hides this person, and how a new game has it. */
  toggle: z.object({ index: byte, visible: z.boolean() }).optional(),
});
export type Person = z.infer<typeof person>;

/**
 * What takes a warp that lies on neither a door nor a warp tile (`ExtraWarpCheck`): facing the
 * edge of the map, or facing one of the `tiles` listed for that direction.
 */
export const warpCheck = z.discriminatedUnion("kind", [
  z.object({ kind: z.literal("edge") }),
  z.object({ kind: z.literal("carpet"), tiles: z.record(direction, z.array(byte)) }),
]);
export type WarpCheck = z.infer<typeof warpCheck>;

/** What the cartridge copies to RAM when it loads a map, and so what a save must hold. */
export const rawMap = z.object({
  bank: byte,
  /** `wCurMapHeader`: tileset, size, pointers to blocks, texts and script, connection bits. */
  header: z.array(byte).length(10),
  /** The header of each connection, in the order of `connections`. */
  connections: z.array(z.array(byte).length(11)),
  objectsPointer: word,
  /** `wCurrentTileBlockMapViewPointer` on arriving at each warp. */
  warpViewPointers: z.array(word),
});

export const gameMap = z.object({
  id: byte,
  name: z.string(),
  tileset: z.string(),
  widthBlocks: byte,
  heightBlocks: byte,
  /** Block numbers in reading order, always `widthBlocks × heightBlocks` of them. */
  blocks: z.array(byte),
  borderBlock: byte,
  connections: z.array(connection),
  warps: z.array(warp),
  signs: z.array(sign),
  people: z.array(person),
  /** What each text id does. */
  texts: z.array(mapText),
  /** The table that replaces `texts` once the map's script says so. */
  laterTexts: z.array(mapText).optional(),
  /** Whether a warp from here makes this map `LAST_MAP` (`CheckIfInOutsideMap`). */
  outside: z.boolean(),
  /** Under the sky, though not `outside`. */
  openAir: z.boolean().optional(),
  /** Not `outside`, yet only its grass and water hide wild creatures (`TryDoWildEncounter`). */
  forest: z.boolean().optional(),
  /** Its wild creatures are ghosts to a player who cannot identify them (`IsGhostBattle`). */
  haunted: z.boolean().optional(),
  warpCheck,
  /** Unlit until Flash is used. */
  dark: z.boolean(),
  /** The song's name, and its number in its sound bank. */
  music: z.object({ name: z.string(), id: byte, bank: byte }).nullable(),
  /** Cells where the map's script drops the player to the floor below. */
  falls: z.array(z.object({ ...cell, to: z.object({ map: z.string(), ...cell }) })).optional(),
  /** Arrow tiles, and the path that each carries the player along. */
  spinners: z.array(z.object({ ...cell, legs: z.array(z.object({ direction, cells: byte })) }))
    .optional(),
  /** Where a lift stops. An `item` gives the floor its name. */
  floors: z.array(z.object({ item: z.string(), map: z.string(), warp: byte })).optional(),
  /** Where Fly, Teleport and a blackout set the player down. */
  flyTo: z.object(cell).optional(),
  /** The byte of `wGameProgressFlags` that holds the step of this map's script. */
  scriptIndexOffset: byte.optional(),
  raw: rawMap.optional(),
});
export type GameMap = z.infer<typeof gameMap>;
