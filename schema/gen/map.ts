import { z } from "zod";
import { byte } from "./picture.ts";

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
  /** The label of the text behind each text id. */
  texts: z.array(z.string()),
});
export type GameMap = z.infer<typeof gameMap>;
