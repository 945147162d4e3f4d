/** The menus' pictures, which the cartridge keeps as plain tiles. */

import { STRING_END } from "../../schema/charmap.ts";
import type { Picture } from "../../schema/gen/picture.ts";
import { BADGE_COUNT } from "../../schema/menu-tiles.ts";
import { UI_COLUMNS } from "../../schema/ops.ts";
import { joinTiles, readInkTile, readTiles } from "../graphics/tiles.ts";
import type { Rom } from "../rom.ts";

const BLANK = "0".repeat(64);

function pictureOf(tiles: readonly string[], widthTiles: number): Picture {
  const heightTiles = tiles.length / widthTiles;
  return { widthTiles, heightTiles, shades: joinTiles(tiles, widthTiles) };
}

function inkTiles(rom: Rom, label: string): string[] {
  const from = rom.at(label);
  return from.times(rom.extent(label) / 8, () => readInkTile(from));
}

/** `LoadTownMap`: runs of a tile's number and a count. The top row is left for a place's name. */
function townMap(rom: Rom): Picture {
  const tiles = readTiles(rom.at("WorldMapTileGraphics"), 16);
  const runs = rom.at("CompressedMap").bytesUntil(0);
  const screen = runs.flatMap((run) => Array<string>(run & 15).fill(tiles[run >> 4]));
  return pictureOf(screen.slice(UI_COLUMNS), UI_COLUMNS);
}

/** The version's name is centred among ten tiles, which a string then picks from. */
function version(rom: Rom): Picture {
  const tiles = inkTiles(rom, "Version_GFX");
  const first = 0x60 + (10 - tiles.length) / 2;
  const codes = rom.at("VersionOnTitleScreenText").bytesUntil(STRING_END);
  return pictureOf(codes.map((code) => tiles[code - first] ?? BLANK), codes.length);
}

function copyright(rom: Rom): Picture {
  const tiles = [
    ...readTiles(rom.at("NintendoCopyrightLogoGraphics"), 5),
    ...readTiles(rom.at("GameFreakLogoGraphics"), 9),
  ];
  const codes = rom.at("DisplayTitleScreen.tileScreenCopyrightTiles").bytes(16);
  return pictureOf(codes.map((code) => tiles[code - 0x41]), codes.length);
}

function badges(rom: Rom): [string, Picture][] {
  const from = rom.at("GymLeaderFaceAndBadgeTileGraphics");
  return from.times(BADGE_COUNT, (gym): [string, Picture][] => [
    [`MenuLeader${gym + 1}`, pictureOf(readTiles(from, 4), 2)],
    [`MenuBadge${gym + 1}`, pictureOf(readTiles(from, 4), 2)],
  ]).flat();
}

export function importMenuSheets(rom: Rom): Record<string, Picture> {
  const plain = (label: string, widthTiles: number, heightTiles: number) =>
    pictureOf(readTiles(rom.at(label), widthTiles * heightTiles), widthTiles);
  return {
    MenuLogo: plain("PokemonLogoGraphics", 16, 7),
    MenuVersion: version(rom),
    MenuHero: plain("PlayerCharacterTitleGraphics", 5, 7),
    MenuCopyright: copyright(rom),
    MenuTownMap: townMap(rom),
    MenuMapCursor: pictureOf(inkTiles(rom, "TownMapCursor"), 2),
    MenuMapNest: pictureOf(inkTiles(rom, "MonNestIcon"), 1),
    MenuMapPlayer: plain("RedSprite", 2, 2),
    MenuMapBird: plain("BirdSprite", 2, 2),
    ...Object.fromEntries(badges(rom)),
  };
}
