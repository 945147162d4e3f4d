/** The menus' pictures, which the cartridge keeps as plain tiles. */

import { STRING_END } from "../../schema/charmap.ts";
import { type Picture, SCREEN_COLUMNS } from "../../schema/gen/picture.ts";
import { BADGE_COUNT } from "../../schema/menu-tiles.ts";
import { pictureOf, readInkTile, readTiles } from "../graphics/tiles.ts";
import type { Rom } from "../rom.ts";
import { yellowTitleSheets } from "./yellow-title.ts";

const BLANK = "0".repeat(64);
const NEXT_LINE = 0x4e;

function inkTiles(rom: Rom, label: string): string[] {
  const from = rom.at(label);
  return from.times(rom.extent(label) / 8, () => readInkTile(from));
}

/** `LoadTownMap`: runs of a tile's number and a count. The top row is left for a place's name. */
function townMap(rom: Rom): Picture {
  const tiles = readTiles(rom.at("WorldMapTileGraphics"), 16);
  const runs = rom.at("CompressedMap").bytesUntil(0);
  const screen = runs.flatMap((run) => Array<string>(run & 15).fill(tiles[run >> 4]));
  return pictureOf(screen.slice(SCREEN_COLUMNS), SCREEN_COLUMNS);
}

/** A string picks from the tiles of the version's name, and starts with the first. */
function version(rom: Rom): Picture {
  const tiles = inkTiles(rom, "Version_GFX");
  const codes = rom.at("VersionOnTitleScreenText").bytesUntil(STRING_END);
  return pictureOf(codes.map((code) => tiles[code - codes[0]] ?? BLANK), codes.length);
}

function copyright(rom: Rom): Picture {
  const tiles = [
    ...readTiles(rom.at("NintendoCopyrightLogoGraphics"), 5),
    ...readTiles(rom.at("GameFreakLogoGraphics"), 10),
  ];
  const codes = rom.at("DisplayTitleScreen.tileScreenCopyrightTiles").bytes(16);
  return pictureOf(codes.map((code) => tiles[code - codes[0]]), codes.length);
}

/** A string that spells with tiles loaded at 0x60, as `width` of them. */
function spell(codes: readonly number[], tiles: readonly string[], width: number): string[] {
  return Array.from({ length: width }, (_, column) => tiles[codes[column] - 0x60] ?? BLANK);
}

/** `LoadCopyrightTiles`: three lines, two rows apart. */
function owners(rom: Rom): Picture {
  const [width, tiles] = [17, readTiles(rom.at("NintendoCopyrightLogoGraphics"), 29)];
  const from = rom.at("CopyrightTextString");
  const rows = [NEXT_LINE, NEXT_LINE, STRING_END].flatMap((end) => [[], from.bytesUntil(end)]);
  return pictureOf(rows.slice(1).flatMap((codes) => spell(codes, tiles, width)), width);
}

function theEnd(rom: Rom): Picture {
  const [from, tiles] = [rom.at("TheEndTextString"), readTiles(rom.at("TheEndGfx"), 10)];
  const rows = from.times(2, () => from.bytesUntil(STRING_END));
  return pictureOf(rows.flatMap((codes) => spell(codes, tiles, codes.length)), rows[0].length);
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
    ...rom.game === "yellow" ? yellowTitleSheets(rom) : {
      MenuLogo: plain("PokemonLogoGraphics", 16, 7),
      MenuVersion: version(rom),
    },
    MenuHero: plain("PlayerCharacterTitleGraphics", 5, 7),
    MenuCopyright: copyright(rom),
    MenuTownMap: townMap(rom),
    MenuMapCursor: pictureOf(inkTiles(rom, "TownMapCursor"), 2),
    MenuMapNest: pictureOf(inkTiles(rom, "MonNestIcon"), 1),
    MenuMapPlayer: plain("RedSprite", 2, 2),
    MenuMapBird: plain("BirdSprite", 2, 2),
    ...Object.fromEntries(badges(rom)),
    MenuLetters: pictureOf(inkTiles(rom, "FontGraphics"), 16),
    MenuOwners: owners(rom),
    MenuTheEnd: theEnd(rom),
  };
}
