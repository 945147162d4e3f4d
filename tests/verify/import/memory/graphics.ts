/** Sprites, the font and battle pictures, as the cartridge puts them in its memory. */

import type { Gen } from "../../../../schema/gen/mod.ts";
import type { Picture } from "../../../../schema/gen/picture.ts";
import { HUD_TILES } from "../../../../schema/hud-tiles.ts";
import { isYellow } from "../../pack.ts";
import { range } from "../cross-check.ts";
import { filmPicture } from "./film.ts";
import { menuGlyphs, menuPicture, slotPicture } from "./menus.ts";
import { addressOf, idOf, inMemory, labels, type Probe } from "./probe.ts";
import { isRedrawn, yellowPicture } from "./yellow-sheets.ts";

/** Walking frames lie this many tiles after the standing ones. */
const WALKING_TILES = 0x80;
const EMOTES = "SHOCK QUESTION HAPPY SKULL HEART BOLT ZZZ FISH".split(" ").map((it) =>
  `EMOTE_${it}`
);
const LOADERS: Record<string, string> = {
  PLAYER_BIKE: "LoadBikePlayerSpriteGraphics",
  PLAYER_SURF: "LoadSurfingPlayerSpriteGraphics",
};

/** The four tiles of a 16×16 frame. */
const quarters = (frame: string) =>
  [0, 8, 128, 136].map((corner) =>
    range(8).map((row) => frame.slice(corner + row * 16).slice(0, 8)).join("")
  );

/** Has the cartridge load a sheet, and gives the number of its first tile. */
function loadSheet(probe: Probe, name: string): number {
  if (name in LOADERS) probe.call(LOADERS[name]);
  else if (EMOTES.includes(name)) {
    probe.set({ wWhichEmotionBubble: EMOTES.indexOf(name) }).reach("EmotionBubble", [
      "DelayFrames",
    ]);
    return 0xf8;
  } else if (name === "SMOKE") {
    probe.call("LoadSmokeTileFourTimes");
    return 0xfc;
  } else if (name === "FISHING_ROD" || name === "PLAYER_FISHING") {
    probe.call("LoadAnimSpriteGfx", { a: 4, hl: addressOf("RedFishingTiles") });
    return name === "FISHING_ROD" ? 0xfd : 0;
  } else {
    probe.ask("DisableLCD");
    probe.set({ wNumSprites: 1, wSprite01StateData1PictureID: idOf("sprites", name)! });
    probe.ask("InitMapSprites");
    return (probe.read("wSprite01StateData2ImageBaseOffset") - 1) * 12;
  }
  return 0;
}

/** Has the cartridge load an effect's tiles, and gives the number of the first. */
const EFFECTS: Record<string, (probe: Probe) => number> = {
  CUT_TREE: (probe) => (probe.set({ wCutTile: 0x3d }).call("InitCutAnimOAM"), 0xfc),
  LEAF: (probe) => (probe.set({ wCutTile: 0x52 }).call("InitCutAnimOAM"), 0xfc),
  DUST: (probe) => (probe.call("LoadSmokeTileFourTimes"), 0xfc),
  HEALING_BALL(probe) {
    probe.set({ wPartyCount: 1 }).reach("AnimateHealingMachine", ["FlashSprite8Times"]);
    return probe.read("wShadowOAMSprite34", 2);
  },
};

/** The tree is cleared of its lawn, so only its outline is as it was. */
const outline = (tile: string) => tile.replace(/[012]/g, " ");

function loadedEffect(probe: Probe, name: string): string[] {
  const first = EFFECTS[name](probe);
  probe.ask("DisableLCD");
  const tiles = probe.tiles("vSprites", 4, first);
  return name === "CUT_TREE" ? tiles.map(outline) : [tiles[0]];
}

/** The tree's two halves, or the tile at the foot of the first frame, of which the rest are made. */
function importedEffect(name: string, [first, second]: string[]): string[] {
  return name === "CUT_TREE"
    ? [...quarters(first).slice(0, 2), ...quarters(second).slice(2)].map(outline)
    : [range(8).map((row) => first.substr(132 + row * 16, 8)).join("")];
}

const sprites = inMemory("sprites", "frames", (probe, { name, frames }, index) => {
  if (name in EFFECTS) return { id: undefined, tiles: loadedEffect(probe, name) };
  const first = loadSheet(probe, name);
  if (probe.read(0xff40) & 0x80) probe.ask("DisableLCD");
  const tiles = name === "FISHING_ROD" || name === "SMOKE"
    ? probe.tiles("vSprites", frames.length, first).flatMap((
      tile,
    ) => [tile, ...Array(3).fill("0".repeat(64))])
    : range(frames.length).flatMap((frame) =>
      probe.tiles("vSprites", 4, first + frame % 3 * 4 + (frame < 3 ? 0 : WALKING_TILES))
    );
  return { id: idOf("sprites", name) && index + 1, tiles };
}, ({ id, name, frames }) => ({
  id: idOf("sprites", name) && id,
  tiles: name in EFFECTS ? importedEffect(name, frames) : frames.flatMap(quarters),
}));

const font = inMemory("font", "glyphs", (probe) => {
  const ofMenus = menuGlyphs(probe);
  probe.reset();
  for (const routine of ["DisableLCD", "LoadTextBoxTilePatterns", "LoadFontTilePatterns"]) {
    probe.ask(routine);
  }
  const from = (first: number, tiles: string[]) =>
    tiles.map((shades, i) => ({ code: first + i, shades }));
  const text = [...probe.tiles("vChars2", 0x20, 0x60), ...probe.tiles("vFont", 0x80)];
  probe.ask("LoadHpBarAndStatusTilePatterns");
  const bar = probe.tiles("vChars2", 19, 0x62);
  probe.ask("LoadHudTilePatterns");
  const hud = [...probe.tiles("vChars2", 3, 0x6d), ...probe.tiles("vChars2", 6, 0x73)];
  probe.ask("EnableLCD");
  probe.call("LoadPartyPokeballGfx");
  probe.ask("DisableLCD");
  return [
    ...from(HUD_TILES.barStart, bar),
    ...from(HUD_TILES.barEndOnLine, hud),
    ...from(HUD_TILES.healthy, probe.tiles("vSprites", 4, 0x31)),
    ...ofMenus,
    ...from(0x60, text),
  ];
}, (font) => font.glyphs);

/** A picture's tiles, in reading order. */
const tilesOf = ({ widthTiles, heightTiles, shades }: Picture) =>
  range(widthTiles * heightTiles).map((tile) => {
    const corner = Math.floor(tile / widthTiles) * widthTiles * 64 + tile % widthTiles * 8;
    return range(8).map((row) => shades.substr(corner + row * widthTiles * 8, 8)).join("");
  });

/** An icon's two frames, as the party menu's sprites compose them. */
function iconTiles(probe: Probe, icon: string, gen: Gen): string[] {
  probe.ask("LoadMonPartySpriteGfxWithLCDDisabled");
  const wearer = gen.species.find((species) => species.icon === icon)!;
  probe.set({ wPartySpecies: wearer.id, hPartyMonIndex: 0 }).ask(
    "WriteMonPartySpriteOAMByPartyIndex",
  );
  probe.ask("DisableLCD");
  return [0, 0x40].flatMap((frame) =>
    range(4).map((sprite) => {
      const [, , number, flags] = probe.bytes("wShadowOAM", 4, sprite * 4);
      const [tile] = probe.tiles("vSprites", 1, number + frame);
      return flags & 0x20 ? tile.replace(/.{8}/g, (row) => [...row].reverse().join("")) : tile;
    })
  );
}

const sheets = inMemory("sheets", "tiles", (probe, [label, sheet], _, gen) => {
  if (isRedrawn(label)) return;
  const yellows = isYellow ? yellowPicture(probe, label, sheet) : undefined;
  if (yellows) return [label, yellows.widthTiles, tilesOf(yellows)];
  const onScreen = { Menu: menuPicture, Slot: slotPicture, Film: filmPicture }[label.slice(0, 4)];
  if (onScreen) {
    const picture = onScreen(probe, label);
    return [label, picture.widthTiles, tilesOf(picture)];
  }
  if (label.startsWith("ICON_")) return [label, 2, iconTiles(probe, label.slice(5), gen)];
  probe.set({ wWhichBattleAnimTileset: Number(label.at(-1)) }).call("LoadMoveAnimationTiles");
  probe.ask("DisableLCD");
  return [label, 16, [...probe.tiles("vSprites", 79, 0x31), "0".repeat(64)]];
}, ([label, sheet]) => isRedrawn(label) ? undefined : [label, sheet.widthTiles, tilesOf(sheet)]);

/** The cartridge leaves each bit plane in a buffer of its own, in columns a byte wide. */
const pictures = inMemory("pictures", "decompression", (probe, [label]) => {
  const { bank, address } = labels.get(label);
  probe.set({ wSpriteInputPtr: [address & 0xff, address >> 8], wSpriteFlipped: 0 });
  probe.ask("UncompressSpriteData", { a: bank });
  const [width, height] = [probe.read("wSpriteWidth"), probe.read("wSpriteHeight")];
  const [low, high] = [1, 2].map((n) => probe.sram.slice(addressOf(`sSpriteBuffer${n}`) - 0xa000));
  const shades = range(width * height).map((pixel) => {
    const [x, y] = [pixel % width, Math.floor(pixel / width)];
    const [at, mask] = [(x >> 3) * height + y, 0x80 >> (x & 7)];
    return (low[at] & mask ? 1 : 0) + (high[at] & mask ? 2 : 0);
  });
  return { label, widthTiles: width / 8, heightTiles: height / 8, shades: shades.join("") };
}, ([label, picture]) => ({ label, ...picture }));

export const graphicsChecks = [sprites, font, pictures, sheets];
