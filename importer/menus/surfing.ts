/** The course and the pictures of `SurfingPikachuMinigame`. */

import { type Picture, TILE_PIXELS } from "../../schema/gen/picture.ts";
import type { Surfing } from "../../schema/gen/surfing.ts";
import { framesOf, pictureOfFrame } from "../graphics/animated-objects.ts";
import { pictureOf, readTiles, reshaded, TILE_BYTES } from "../graphics/tiles.ts";
import type { Cursor, Rom } from "../rom.ts";

const BLANK = "0".repeat(64);
const [RANDOM_SETS, LAST_SET_START] = [8, 0x6a];
const JUMP = 0xc3;
const METATILES = 8;

function patternAt(rom: Rom, from: Cursor): number[] {
  return from.bytes(METATILES).flatMap((metatile) =>
    rom.at("SurfingMinigame_BGMetatileTable").skip(4 * metatile).bytes(4)
  );
}

/** Each slice is a routine, which loads its heights and its pattern, and may jump on to the next. */
export function importSurfing(rom: Rom): Surfing {
  const patterns = [patternAt(rom, rom.at("SurfingMinigameWavePattern00"))];
  const advance = rom.at("SurfingMinigame_AdvanceWaveFunction").address;
  function setFrom(state: number): Surfing["sets"][number] {
    const code = rom.at("SurfingMinigame_GetWaveDataPointers.WaveFunctions").skip(2 * state)
      .pointer();
    const [right, left] = code.skip(1).bytes(2);
    const tiles = patternAt(rom, code.skip(1).pointer());
    const known = patterns.findIndex((other) => other.join() === tiles.join());
    const slice = { left, right, pattern: known >= 0 ? known : patterns.push(tiles) - 1 };
    return code.byte() === JUMP && code.word() === advance
      ? [slice, ...setFrom(state + 1)]
      : [slice];
  }
  const starts = rom.at("SurfingMinigame_WaveSequenceStarts").bytes(RANDOM_SETS);
  return { sets: [...starts, LAST_SET_START].map(setFrom), patterns };
}

const ANGLES = 14;
/** Each one's frame set, its width and height in tiles, and how many of its frames are wanted. */
const OBJECTS: Record<string, [set: number, width: number, height: number, frames: number]> = {
  ...Object.fromEntries(
    Array.from({ length: ANGLES }, (_, index) => [`SurfRider${index + 1}_`, [index + 1, 3, 3, 2]]),
  ),
  SurfAshore: [0x0f, 3, 3, 2],
  SurfSplash: [0x10, 4, 3, 2],
  SurfStart: [0x11, 6, 2, 1],
  SurfGoal: [0x12, 6, 2, 1],
  SurfOhNo: [0x13, 6, 2, 1],
  SurfSpray: [0x14, 5, 3, 1],
  SurfPaddler: [0x1b, 4, 3, 4],
};
const PADDLER_SET = 0x1b;

/** The rows of a pattern that are sky, and the tile of open water. */
const [SKY_TILES, WATER] = [12, 0x0b];
/** Water is in three shades, with white foam. This leaves shade 0 for what is clear. */
const OPAQUE_WATER = "1233";
const GLINTS_ONLY = "1200";

export function importSurfingSheets(rom: Rom): Record<string, Picture> {
  const scenery = readTiles(rom.at("SurfingPikachu1Graphics1"), 0x41);
  const sprites = readTiles(rom.at("SurfingPikachu1Graphics2"), 0x100);
  // It is loaded at 0x80, and runs on round into the background's first tiles.
  const opening = readTiles(rom.at("SurfingPikachu1Graphics3"), 0x90);
  const ofOpening = Array.from({ length: 0x100 }, (_, code) => opening[code - 0x80 & 0xff]);

  const objects = Object.entries(OBJECTS).flatMap(([name, [set, width, height, count]]) => {
    const tiles = set === PADDLER_SET ? ofOpening : sprites;
    return framesOf(rom, {
      frames: "SurfingPikachuFrames",
      objects: "SurfingPikachuOAMData",
      tiles,
    }, set)
      .slice(0, count).map((
        frame,
        index,
      ) => [name + (index + 1), pictureOfFrame(frame, width, height)]);
  });
  const waves = importSurfing(rom).patterns.map((codes, index) => {
    const tiles = codes.slice(SKY_TILES).map((code) =>
      code === WATER ? "2".repeat(64) : scenery[code]
    );
    return [`SurfWave${index}`, underFoam(pictureOf(tiles, 2))];
  }).slice(1);

  const spelled = (tiles: string[], codes: number[], width = codes.length) =>
    pictureOf(codes.map((code) => tiles[code] ?? BLANK), width);
  const listed = (tiles: string[], label: string, width?: number) =>
    spelled(tiles, rom.at(label).bytes(rom.extent(label)), width);
  return {
    ...Object.fromEntries([...objects, ...waves]),
    SurfGlints: reshaded(spelled(scenery, Array(30).fill(WATER)), GLINTS_ONLY),
    SurfBoard: spelled(sprites, [0x98, 0x99, 0x9a]),
    SurfCloud: listed(sprites, "SurfingPikachuWideCloudTiles"),
    SurfMarker: listed(sprites, "SurfingPikachuMiniPikachuTile"),
    SurfIsland: spelled(scenery, [0x15, 0x16, 0x17, 0x18], 2),
    SurfHp: spelled(scenery, [0x1b, 0x1c]),
    SurfTitle: listed(ofOpening, "SurfingMinigame_TitleTilemap", 12),
    SurfHint1: listed(ofOpening, "SurfingMinigame_UseControlPadTilemap"),
    SurfHint2: listed(ofOpening, "SurfingMinigame_ToSurfRadTilemap"),
    SurfScore1: listed(scenery, "SurfingMinigame_WriteHPLeft.HP_Left"),
    SurfScore2: listed(scenery, "SurfingMinigame_WriteRadness.Radness"),
    SurfScore3: listed(scenery, "SurfingMinigame_WriteTotal.Total"),
    SurfPoints: spelled(scenery, [0x21, 0x25, 0x26]),
    SurfRecord: listed(scenery, "SurfingMinigame_PrintTextHiScore.Hi_Score"),
    SurfPostcard: postcard(rom),
  };
}

/** A wave without the sea behind it: all is clear down to the first foam in a pair of columns. */
function underFoam(picture: Picture): Picture {
  const width = picture.widthTiles * TILE_PIXELS;
  const hasBegun = Array(width / 2).fill(false);
  const shades = [...picture.shades].map((shade, at) => {
    const pair = at % width >> 1;
    hasBegun[pair] ||= shade === "0" || picture.shades[at ^ 1] === "0";
    return hasBegun[pair] ? OPAQUE_WATER[+shade] : "0";
  });
  return { ...picture, shades: shades.join("") };
}

/** The picture on the page of the high score. Its top three rows have only their right halves. */
function postcard(rom: Rom): Picture {
  const [top, rest] = [1, 2].map((part) =>
    rom.at(`Printer_PrepareSurfingMinigameHighScoreTileMap.Tilemap${part}`)
  );
  const art = "SurfingPikachu2Graphics";
  const tiles = readTiles(rom.at(art), rom.extent(art) / TILE_BYTES);
  const codes = [
    ...top.times(3, () => [...Array(8).fill(-1), ...top.bytes(8)]).flat(),
    ...rest.bytes(96),
  ];
  return pictureOf(codes.map((code) => tiles[code] ?? BLANK), 16);
}
