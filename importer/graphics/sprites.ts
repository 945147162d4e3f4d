/** The sheets of the people and objects on the map. */

import type { Sprite } from "../../schema/gen/sprite.ts";
import type { Cursor, Rom } from "../rom.ts";
import { fieldEffectSheets } from "./field-effects.ts";
import { joinTiles, readTiles, TILE_BYTES } from "./tiles.ts";

const FRAME_BYTES = 4 * TILE_BYTES;
const BLANK_TILE = "0".repeat(64);

/** Sheets that the cartridge loads by other means get the numbers from here up. */
const FIRST_SPARE_ID = 0x80;

/** The table gives only the standing frames' size, so the next label ends the sheet. */
function readSheet(rom: Rom, sheet: Cursor): string[] {
  const frames = Math.min(6, Math.floor(rom.extent(sheet) / FRAME_BYTES));
  return sheet.times(frames, () => joinTiles(readTiles(sheet, 4), 2));
}

/** `FishingAnim` replaces the lower half of each standing frame. */
function fishingFrames(rom: Rom): string[] {
  return ["Front", "Back", "Side"].map((side, frame) => {
    const upper = readTiles(rom.at("RedSprite").skip(frame * FRAME_BYTES), 2);
    return joinTiles([...upper, ...readTiles(rom.at(`RedFishingTiles${side}`), 2)], 2);
  });
}

/** The labels of `EmotionBubbles`, in its order. Red has only the first three. */
const BUBBLES = ["Shock", "Question", "Happy", "Skull", "Heart", "Bolt", "Zzz", "Fish"];
const RED_BUBBLES = 3;

export const bubbleName = (index: number) => `EMOTE_${BUBBLES[index].toUpperCase()}`;

function spareSheets(rom: Rom): Record<string, string[]> {
  const sheet = (label: string) => readSheet(rom, rom.at(label));
  const loneTiles = (label: string, count: number) =>
    readTiles(rom.at(label), count)
      .map((tile) => joinTiles([tile, BLANK_TILE, BLANK_TILE, BLANK_TILE], 2));
  const bubbles = Object.fromEntries(
    BUBBLES.slice(0, rom.game === "yellow" ? BUBBLES.length : RED_BUBBLES)
      .map((kind, index) => [bubbleName(index), sheet(`${kind}Emote`)]),
  );
  return {
    PLAYER_BIKE: sheet("RedBikeSprite"),
    PLAYER_SURF: sheet("SeelSprite"),
    PLAYER_FISHING: fishingFrames(rom),
    FISHING_ROD: loneTiles("RedFishingRodTiles", 3),
    ...bubbles,
    SMOKE: loneTiles("SSAnneSmokePuffTile", 1),
    ...fieldEffectSheets(rom),
  };
}

export function importSprites(rom: Rom): Sprite[] {
  const table = rom.at("SpriteSheetPointerTable");
  const listed = rom.names.all("sprites").slice(1).map(([id, name]) => {
    const [address, _standingBytes, bank] = [table.word(), table.byte(), table.byte()];
    return { id, name, frames: readSheet(rom, rom.at({ bank, address })) };
  });
  const spare = Object.entries(spareSheets(rom))
    .map(([name, frames], i) => ({ id: FIRST_SPARE_ID + i, name, frames }));
  return [...listed, ...spare];
}
