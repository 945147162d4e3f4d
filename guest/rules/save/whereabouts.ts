/** The player's place, and all else about the current map that Continue takes on trust. */

import type { MapStateRecord } from "../../../schema/records/map-state.ts";
import { MAP_FLAGS, type MapRecord, type Warp } from "../../../schema/records/map.ts";
import { AT } from "../../../schema/save/layout.ts";
import type { GameData } from "../../data/game-data.ts";
import type { FaultWords } from "./fault-words.ts";
import { refusal } from "./fault.ts";
import { plainMap } from "./mods.ts";
import { type PersonPosition, readPositions, writePositions } from "./sprites.ts";

/** A cell of a map, by the map's id. */
export interface Place {
  readonly map: number;
  readonly cellX: number;
  readonly cellY: number;
}

export interface Whereabouts extends Place {
  /** The map's people, in its order: a pushed boulder stays pushed. Empty for "as new". */
  readonly people: readonly PersonPosition[];
  /** Whether pressing on takes the warp underfoot. */
  readonly onMat: boolean;
  /** The warp last taken, which a lift's doors lead back to. */
  readonly cameFrom: Pick<Warp, "map" | "warp"> | undefined;
}

/** `wOverworldMap` holds the map's blocks inside a border, and the view starts two before ours. */
const OVERWORLD_MAP = 0xc6e8;
const BORDER_BLOCKS = 3;
const VIEW_BLOCKS = 2;
const STANDING_ON_WARP = 0x04;
const NO_WARP = 0xff;
/** `wMapPalOffset` in a cave that needs Flash. */
const DARKNESS = 6;
const LINE_LETTERS = 18;

/** Throws `SaveFault`. */
export function readWhereabouts(image: Uint8Array, data: GameData): Whereabouts {
  const [id, cellX, cellY] = [image[AT.wCurMap], image[AT.wXCoord], image[AT.wYCoord]];
  if (!data.has("maps", id)) {
    const problem = `leaves the player on map number ${id}, which this cartridge does not have`;
    throw refusal("foreign", problem, (words) => words.unknownMap(id), "leave");
  }
  const map = plainMap(data, id);
  if (cellX >= map.widthBlocks * 2 || cellY >= map.heightBlocks * 2) {
    const problem = `leaves the player at ${cellX},${cellY}, outside ${map.name}`;
    const lines = (words: FaultWords) => words.outside(screenName(map), `${cellX},${cellY}`);
    throw refusal("damaged", problem, lines, "leave");
  }
  const cameFrom = { map: image[AT.wWarpedFromWhichMap], warp: image[AT.wWarpedFromWhichWarp] };
  return {
    map: id,
    cellX,
    cellY,
    people: describes(image, data.mapState(id)) ? readPositions(image, map) : [],
    onMat: (image[AT.wMovementFlags] & STANDING_ON_WARP) !== 0,
    cameFrom: data.has("maps", cameFrom.map) ? cameFrom : undefined,
  };
}

function screenName({ name }: MapRecord): string {
  return name.replaceAll("_", " ").slice(0, LINE_LETTERS);
}

export function readCaveLit(image: Uint8Array, map: MapRecord): boolean {
  return (map.flags & MAP_FLAGS.dark) !== 0 && image[AT.wMapPalOffset] === 0;
}

/** Rewrites only what has moved: the header on another map, the sprites after a step. */
export function writeWhereabouts(
  image: Uint8Array,
  whereabouts: Whereabouts,
  caveLit: boolean,
  data: GameData,
): void {
  const { cellX, cellY, people, onMat, cameFrom } = whereabouts;
  const map = plainMap(data, whereabouts.map);
  const state = data.mapState(map.id);
  const sameMap = image[AT.wCurMap] === map.id && describes(image, state);
  if (!sameMap) writeMapState(image, state);
  if (!sameMap || hasMoved(image, whereabouts, map)) writePositions(image, map, people);

  const rowBlocks = map.widthBlocks + 2 * BORDER_BLOCKS;
  const corner = BORDER_BLOCKS - VIEW_BLOCKS;
  const view = OVERWORLD_MAP + ((cellY >> 1) + corner) * rowBlocks + (cellX >> 1) + corner;
  image.set([map.id, view, view >> 8, cellY, cellX, cellY & 1, cellX & 1], AT.wCurMap);
  if (!sameMap || caveLit !== readCaveLit(image, map)) {
    image[AT.wMapPalOffset] = map.flags & MAP_FLAGS.dark && !caveLit ? DARKNESS : 0;
  }
  image[AT.wMovementFlags] = (sameMap ? image[AT.wMovementFlags] & ~STANDING_ON_WARP : 0) |
    (onMat ? STANDING_ON_WARP : 0);
  if (cameFrom) image.set([cameFrom.warp, cameFrom.map], AT.wWarpedFromWhichWarp);
}

/**
 * Whether the save has this map's header, apart from the pointer to its texts, which scripts
 * change. A new image does not, nor does one in which an editor changed only the map's number.
 */
function describes(image: Uint8Array, { runs: [header], bytes }: MapStateRecord): boolean {
  return bytes.subarray(0, header.length).every((byte, index) => {
    const at = header.at + index;
    return image[at] === byte || at === AT.wCurMapTextPtr || at === AT.wCurMapTextPtr + 1;
  });
}

function writeMapState(image: Uint8Array, { runs, bytes }: MapStateRecord): void {
  let from = 0;
  for (const { at, length } of runs) image.set(bytes.subarray(from, from += length), at);
  image[AT.wDestinationWarpID] = NO_WARP;
}

function hasMoved(image: Uint8Array, { cellX, cellY, people }: Whereabouts, map: MapRecord) {
  const saved = readPositions(image, map);
  return image[AT.wXCoord] !== cellX || image[AT.wYCoord] !== cellY ||
    saved.length !== people.length ||
    saved.some((was, index) =>
      was.cellX !== people[index].cellX || was.cellY !== people[index].cellY
    );
}
