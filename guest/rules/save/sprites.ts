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
const STATUS = AT.wSpriteStateData1 + 1;
const IMAGE_INDEX = AT.wSpriteStateData1 + 2;
const SCREEN_Y = AT.wSpriteStateData1 + 4;
const SCREEN_X = AT.wSpriteStateData1 + 6;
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
/** In a game with a partner, the last sprite is that, with a picture that no map uses. */
const LAST = MAP_ROOM.people * SPRITE_BYTES;
const PARTNER_PICTURE = 0x49;
const READY = 1;

/** One for each of the map's people, or none when the tables describe some other crowd. */
export function readPositions(image: Uint8Array, map: MapRecord): PersonPosition[] {
  const positions: PersonPosition[] = [];
  for (const [index, { sprite }] of map.people.slice(0, MAP_ROOM.people).entries()) {
    const slot = (index + 1) * SPRITE_BYTES;
    if (image[PICTURE + slot] !== sprite) return [];
    positions.push(readPosition(image, slot));
  }
  return positions;
}

function readPosition(image: Uint8Array, slot: number): PersonPosition {
  return {
    cellX: image[MAP_X + slot] - MARGIN_CELLS,
    cellY: image[MAP_Y + slot] - MARGIN_CELLS,
    facing: (image[FACING + slot] >> 2 & 3) as Facing,
  };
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

/** Nothing while the partner has yet to appear. */
export function readLastSprite(image: Uint8Array): PersonPosition | undefined {
  return image[STATUS + LAST] === 0 ? undefined : readPosition(image, LAST);
}

export function clearLastSprite(image: Uint8Array): void {
  image[STATUS + LAST] = 0;
  image[IMAGE_INDEX + LAST] = OFF_SCREEN;
}

/** The cartridge works out where the partner is on the screen only as it appears. */
export function writeLastSprite(image: Uint8Array, { cellX, cellY, facing }: PersonPosition): void {
  image.set([PARTNER_PICTURE, READY, OFF_SCREEN], PICTURE + LAST);
  image[SCREEN_Y + LAST] = image[SCREEN_Y] + (cellY - image[AT.wYCoord] << 4);
  image[SCREEN_X + LAST] = image[SCREEN_X] + (cellX - image[AT.wXCoord] << 4);
  image[FACING + LAST] = facing << 2;
  image.set([cellY + MARGIN_CELLS, cellX + MARGIN_CELLS, WALKS], MAP_Y + LAST);
}
