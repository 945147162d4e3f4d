/** The menus' tiles, pictures and tables, as the cartridge puts them on its screen. */

import { STRING_END } from "../../../../schema/charmap.ts";
import type { Font } from "../../../../schema/gen/font.ts";
import type { Picture } from "../../../../schema/gen/picture.ts";
import { MENU_TILES, type MenuTile } from "../../../../schema/menu-tiles.ts";
import { BLANK_TILE } from "../../../../schema/ops.ts";
import { FIRST_GLYPH } from "../../../../schema/records/text.ts";
import { Pad } from "../../../emulators/game-boy/mod.ts";
import { isYellow } from "../../pack.ts";
import { range } from "../cross-check.ts";
import { nameOf } from "../../../../importer/manifest/names.ts";
import { addressOf, glyphsOf, idOf, inMemory, names, type Probe } from "./probe.ts";

const WAITS = ["JoypadLowSensitivity", "CheckForUserInterruption"];

/** Starts a screen of the cartridge, and turns the display off once it waits for a button. */
function open(probe: Probe, routine: string, waits = WAITS): void {
  probe.set({ wPokedexSeen: 1, wPokedexNum: 1 });
  if (!probe.reach(routine, waits)) throw new Error(`${routine} never waited`);
  probe.ask("DisableLCD");
}

/** What a code of the background shows. The screen must be off. */
export function backgroundTile(probe: Probe, code: number): string {
  return probe.tiles(code < 0x80 ? "vChars2" : "vFont", 1, code & 0x7f)[0];
}

/** The screen that loads each run of tiles, and the cartridge's code for the first of them. */
const RUNS: [routine: string, first: MenuTile, code: number, count: number][] = [
  ["ShowPokedexMenu", "feet", 0x60, 19],
  ["StartMenu_TrainerInfo", "cardBottom", 0x77, 8],
  ["StartMenu_TrainerInfo", "cardBacking", 0xd7, 9],
  ["StartMenu_TrainerInfo", "bullet", 0x76, 1],
  ["StatusScreen", "boldP", 0x72, 1],
  ["DisplayNamingScreen", "underscore", 0x76, 2],
  ["DisplayNamingScreen", "end", 0xf0, 1],
  ["LoadTownMap_Fly", "upArrow", 0xed, 1],
];

export function menuGlyphs(probe: Probe): Font["glyphs"] {
  return RUNS.flatMap(([routine, first, code, count]) => {
    probe.reset().set({ wPartySpecies: 1, wPartyMon1Species: 1, wTownVisitedFlag: 1 });
    probe.set({ wPartyMonNicks: STRING_END, wPartyMonOT: STRING_END, wWhichPokemon: 0 });
    open(probe, routine);
    return range(count)
      .map((i) => ({ code: MENU_TILES[first] + i, shades: backgroundTile(probe, code + i) }));
  });
}

export function picture(widthTiles: number, heightTiles: number, tiles: string[]): Picture {
  const shades = range(heightTiles * 8).flatMap((y) =>
    range(widthTiles).map((x) => tiles[(y >> 3) * widthTiles + x].substr(y % 8 * 8, 8))
  );
  return { widthTiles, heightTiles, shades: shades.join("") };
}

export function background(
  probe: Probe,
  column: number,
  row: number,
  width: number,
  height: number,
) {
  const codes = range(height).flatMap((y) =>
    probe.bytes("wTileMap", width, (row + y) * 20 + column)
  );
  return picture(width, height, codes.map((code) => backgroundTile(probe, code)));
}

/** Rows of the background, from the first tile that is not blank to the last. */
function inked(probe: Probe, row: number, height: number) {
  const codes = probe.bytes("wTileMap", 20, row * 20);
  const isInked = (code: number) => code >= FIRST_GLYPH && code !== BLANK_TILE;
  const first = codes.findIndex(isInked);
  return background(probe, first, row, codes.findLastIndex(isInked) + 1 - first, height);
}

/** A picture made of consecutive objects. */
export function objects(probe: Probe, first: number, width: number, height: number): Picture {
  const codes = range(width * height).map((i) => probe.read("wShadowOAM", (first + i) * 4 + 2));
  return picture(width, height, codes.map((code) => probe.tiles("vSprites", 1, code)[0]));
}

export function menuPicture(probe: Probe, label: string): Picture {
  const [, kind, number] = /^Menu(\D+)(\d?)$/.exec(label)!;
  if (kind === "Leader" || kind === "Badge") {
    open(probe.set({ wObtainedBadges: kind === "Badge" ? 0xff : 0 }), "StartMenu_TrainerInfo");
    return background(probe, 3 + (+number - 1) % 4 * 4, +number > 4 ? 15 : 12, 2, 2);
  }
  if (kind === "Owners") {
    probe.call("LoadCopyrightAndTextBoxTiles");
    probe.ask("DisableLCD");
    return background(probe, 2, 7, 17, 5);
  }
  const [routine, read, shown] = PICTURES[kind];
  // A species that lives somewhere, so that there are nests to draw.
  probe.on("FindWildLocationsOfMon", () => probe.write("wPokedexNum", idOf("species", "PIDGEY")!));
  open(probe.set({ wTownVisitedFlag: 1 }), routine, shown);
  return read(probe);
}

/** A screen that waits for no button says where it is `shown`. */
type Sighting = [routine: string, read: (probe: Probe) => Picture, shown?: string[]];

const PICTURES: Record<string, Sighting> = {
  Logo: ["DisplayTitleScreen", (probe) => background(probe, 2, 1, 16, 7)],
  Version: ["DisplayTitleScreen", (probe) => inked(probe, 8, 1)],
  Copyright: ["DisplayTitleScreen", (probe) => background(probe, 2, 17, 16, 1)],
  Hero: ["DisplayTitleScreen", (probe) => objects(probe, 0, 5, 7)],
  TownMap: ["DisplayTownMap", (probe) => background(probe, 0, 1, 20, 17)],
  MapCursor: ["DisplayTownMap", (probe) => objects(probe, 4, 2, 2)],
  MapPlayer: ["DisplayTownMap", (probe) => objects(probe, 36, 2, 2)],
  MapBird: ["LoadTownMap_Fly", (probe) => objects(probe, 32, 2, 2)],
  MapNest: ["LoadTownMap_Nest", (probe) => objects(probe, 0, 1, 1)],
  Letters: ["MainMenu", (probe) => picture(16, 8, probe.tiles("vFont", 128))],
  TheEnd: ["Credits.showTheEnd", (probe) => inked(probe, 8, 2), ["FadeInCredits"]],
};

/** A slot machine's symbol, as the text of a win shows it. */
export function slotPicture(probe: Probe, label: string): Picture {
  probe.call("LoadSlotMachineTiles");
  probe.ask("DisableLCD");
  probe.set({ wSlotMachineWinningSymbol: 4 * (Number(label.at(-1)) - 1) })
    .ask("SlotMachine_PrintWinningSymbol");
  return background(probe, 2, 13, 2, 2);
}

const places = inMemory(
  "menus",
  "places on the town map",
  (probe, _menus, _index, gen) =>
    gen.maps.map(({ id, name }) => {
      const square = addressOf("wTownMapCoords");
      const { hl } = probe.ask("LoadTownMapEntry", { a: id, de: square });
      const { b, c } = probe.ask("TownMapCoordsToOAMCoords", { a: probe.read(square), hl: square });
      const title = probe.printed({ bank: probe.place("LoadTownMapEntry").bank, address: hl });
      return { map: name, column: (c - 8) / 8, row: (b - 16) / 8, title };
    }),
  ({ places }) => places.map((place) => ({ ...place, title: glyphsOf(place.title) })),
);

const tour = inMemory("menus", "the town map's tour", (probe) => {
  probe.reach("DisplayTownMap", WAITS);
  const seen: string[] = [];
  probe.on("LoadTownMapEntry", () => seen.push(names.of("maps", probe.register("a"))));
  // The first press leaves the first place, and the last comes back to it.
  do for (const buttons of [0, Pad.UP]) probe.run(8, buttons); while (
    probe.read("wWhichTownMapLocation") !== 0
  );
  return [seen.pop(), ...seen];
}, (menus) => menus.tour);

const parade = inMemory("menus", "the title's species", (probe) =>
  range(16).map((roll) => {
    probe.reset().set({ wTitleMonSpecies: 0 }).stub("Random", () => probe.setRegister("a", roll));
    probe.reach("TitleScreenPickNewMon", ["LoadTitleMonSprite"]);
    return nameOf("species", probe.register("a"));
  }), (menus) => menus.parade);

export const menuChecks = [places, tour, ...isYellow ? [] : [parade]];
