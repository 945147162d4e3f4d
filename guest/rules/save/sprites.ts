/** `wSpriteStateData1` and `wSpriteStateData2`: where the people of the current map stand. */

import type { Facing } from "../../../schema/records/facing.ts";
import type { MapRecord } from "../../../schema/records/map.ts";
import { AT, MAP_ROOM } from "../../../schema/save/layout.ts";

export interface PersonPosition {
  readonly cellX: number;
  readonly cellY: number;
  readonly facing: Facing;
}

/** Each sprite has this many bytes in both tables. The player's come first. */
const SPRITE_BYTES = 16;
const PICTURE = AT.wSpriteStateData1;
const IMAGE_INDEX = AT.wSpriteStateData1 + 2;
const FACING = AT.wSpriteStateData1 + 9;
const MAP_Y = AT.wSpriteStateData2 + 4;
const MAP_X = AT.wSpriteStateData2 + 5;
const MOVEMENT = AT.wSpriteStateData2 + 6;
const IMAGE_BASE = AT.wSpriteStateData2 + 14;

/** Sprites count cells from this far outside the map. */
const MARGIN_CELLS = 4;
const OFF_SCREEN = 0xff;
const WALKS = 0xfe;
const STAYS = 0xff;
/** `ResetPlayerSpriteData`: the first picture, in the middle of the screen. */
const PLAYER = [1, 0, 0, 0, 0x3c, 0, 0x40];

/** One for each of the map's people, or none when the tables describe some other crowd. */
export function readPositions(image: Uint8Array, map: MapRecord): PersonPosition[] {
  const positions: PersonPosition[] = [];
  for (const [index, { sprite }] of map.people.slice(0, MAP_ROOM.people).entries()) {
    const slot = (index + 1) * SPRITE_BYTES;
    const cellX = image[MAP_X + slot] - MARGIN_CELLS;
    const cellY = image[MAP_Y + slot] - MARGIN_CELLS;
    if (image[PICTURE + slot] !== sprite) return [];
    positions.push({ cellX, cellY, facing: (image[FACING + slot] >> 2 & 3) as Facing });
  }
  return positions;
}

/** Fills the tables as `LoadMapHeader` does. The cartridge works out the rest on its first frame. */
export function writePositions(
  image: Uint8Array,
  map: MapRecord,
  positions: readonly PersonPosition[],
): void {
  image.fill(0, AT.wSpriteStateData1, AT.wPartyCount).set(PLAYER, PICTURE);
  image[IMAGE_BASE] = 1;
  for (let index = 0; index < MAP_ROOM.people; index++) {
    const slot = (index + 1) * SPRITE_BYTES;
    const entry = map.people[index];
    image[IMAGE_INDEX + slot] = OFF_SCREEN;
    if (!entry) continue;
    const { cellX, cellY } = positions[index] ?? entry;
    image[PICTURE + slot] = entry.sprite;
    image[FACING + slot] = (positions[index]?.facing ?? 0) << 2;
    image[MAP_Y + slot] = cellY + MARGIN_CELLS;
    image[MAP_X + slot] = cellX + MARGIN_CELLS;
    image[MOVEMENT + slot] = entry.walks ? WALKS : STAYS;
  }
}
