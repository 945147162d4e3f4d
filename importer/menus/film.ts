/** The pictures and tables of `PlayIntro`. */

import type { Film } from "../../schema/gen/film.ts";
import type { Picture } from "../../schema/gen/picture.ts";
import { mirrorTile, pictureOf, readTile, readTiles, TILE_BYTES } from "../graphics/tiles.ts";
import type { Rom } from "../rom.ts";
import { yellowFilmSheets } from "./yellow-film.ts";

const POSES = [1, 2, 3];
const LEAPS = [1, 2, 3, 4, 5, 6, 7];
const WAVES = [1, 2, 3, 4];
const ANIMATION_END = 80;
const [BIG_TILES, SMALL_TILES] = [7, 6];
const OBJECT_BYTES = 4;
/** An object's x is this much more than its left edge. */
const OBJECT_LEFT = 8;

const signed = (byte: number) => byte << 24 >> 24;

export function importFilm(rom: Rom): Film {
  const isYellow = rom.game === "yellow";
  return {
    leaps: (isYellow ? [] : LEAPS).map((leap) => {
      const from = rom.at(`IntroNidorinoAnimation${leap}`);
      const step = () => ({ south: signed(from.byte()), east: signed(from.byte()) });
      return from.until(ANIMATION_END, step);
    }),
    waves: WAVES.map((wave) => {
      const from = rom.at(`SmallStarsWave${wave}Coords`);
      // Yellow gives each star a palette too.
      return from.times(4, () => from.bytes(isYellow ? 3 : 2)[1] - OBJECT_LEFT);
    }),
  };
}

export function importFilmSheets(rom: Rom): Record<string, Picture> {
  const tile = (label: string, number: number) => readTile(rom.at(label).skip(number * TILE_BYTES));
  const objects = rom.at("GameFreakLogoOAMData");
  const studio = (count: number) =>
    objects.times(count, () => tile("GameFreakIntro", objects.bytes(OBJECT_BYTES)[2] & 0x7f));
  const star = [3, 19].map((number) => tile("MoveAnimationTiles1", number));
  const big = (pose: number) =>
    rom.at(`GengarIntroTiles${pose}`).bytes(BIG_TILES ** 2)
      .map((number) => tile("FightIntroBackMon", number));

  return {
    FilmEmblem: pictureOf(studio(6), 2),
    FilmStudio: pictureOf(studio(10), 10),
    FilmStar: pictureOf(star.flatMap((half) => [half, mirrorTile(half)]), 2),
    FilmSpark: pictureOf([tile("FallingStar", 0)], 1),
    ...rom.game === "yellow" ? yellowFilmSheets(rom) : Object.fromEntries(POSES.flatMap((pose) => [
      [`FilmBig${pose}`, pictureOf(big(pose), BIG_TILES)],
      [`FilmSmall${pose}`, smallFighter(rom, pose)],
    ])),
  };
}

/** `InitIntroNidorinoOAM` lays its tiles out in columns. */
function smallFighter(rom: Rom, pose: number): Picture {
  const count = SMALL_TILES ** 2;
  const tiles = readTiles(
    rom.at("FightIntroFrontMon").skip((pose - 1) * count * TILE_BYTES),
    count,
  );
  const inRows = tiles.map((_, at) =>
    tiles[at % SMALL_TILES * SMALL_TILES + (at / SMALL_TILES | 0)]
  );
  return pictureOf(inRows, SMALL_TILES);
}
