/** The pictures of Yellow's `PlayIntroScene`. */

import type { Picture } from "../../schema/gen/picture.ts";
import {
  framesOf,
  pictureOfFrame,
  WHITE_FOR_LIGHT,
  withObjects,
} from "../graphics/animated-objects.ts";
import { pictureOf, readTiles, reshaded } from "../graphics/tiles.ts";
import type { Rom } from "../rom.ts";

/** Each one's frame set, and its width and height in tiles. */
const OBJECTS = {
  FilmFar: [1, 2, 2],
  FilmNearer: [2, 2, 4],
  FilmNear: [3, 4, 6],
  FilmKick: [4, 6, 6],
  FilmSurf: [5, 6, 6],
  FilmFly: [6, 6, 6],
  FilmBolt: [7, 6, 6],
  FilmStreak: [8, 4, 1],
  FilmCheeks: [10, 10, 2],
};
const EYES_SET = 9;
/** The frames in which they are open, shut and fierce. */
const EYES = [0, 1, 7];
/** The sky behind a cloud is shade 2. */
const WITHOUT_SKY = "1203";

export function yellowFilmSheets(rom: Rom): Record<string, Picture> {
  const background = readTiles(rom.at("YellowIntroGraphics1"), 128);
  const art = {
    frames: "YellowIntro_AnimatedObjectFramesData",
    objects: "YellowIntro_AnimatedObjectOAMData",
    tiles: readTiles(rom.at("YellowIntroGraphics2"), 256),
  };
  const objects = Object.entries(OBJECTS).flatMap(([name, [set, width, height]]) =>
    framesOf(rom, art, set).map((
      frame,
      index,
    ) => [name + (index + 1), pictureOfFrame(frame, width, height)])
  );
  const face = pictureOf(faceTiles().map((code) => background[code]), 13);
  const eyes = framesOf(rom, art, EYES_SET);
  const faces = EYES.map((frame, index) => [
    `FilmFace${index + 1}`,
    withObjects(face, eyes[frame], 48, 32, WHITE_FOR_LIGHT),
  ]);
  const cloud = pictureOf(rom.at("Unkn_f9be6").bytes(12).map((code) => background[code]), 4);
  return { ...Object.fromEntries([...objects, ...faces]), FilmCloud: reshaded(cloud, WITHOUT_SKY) };
}

/** `YellowIntroScene12`: eight rows of the sheet, but for the tip of an ear that is kept apart. */
function faceTiles(): number[] {
  const [earTip, spare] = [[0x03, 0x74], 0x74];
  return Array.from({ length: 8 }, (_, row) => [
    earTip[row] ?? 0,
    ...Array.from({ length: 12 }, (_, column) => 16 * row + 4 + column)
      .map((code) => code === spare ? 0 : code),
  ]).flat();
}
