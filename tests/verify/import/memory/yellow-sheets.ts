/** Yellow's title, film and surfing game, as the cartridge loads and composes their pictures. */

import type { Picture } from "../../../../schema/gen/picture.ts";
import { range } from "../cross-check.ts";
import { background, backgroundTile, picture } from "./menus.ts";
import { addressOf, inMemory, type Probe } from "./probe.ts";

const [FLIP_X, FLIP_Y] = [0x20, 0x40];
/** From an object's coordinates to the screen's. */
const [OBJECT_LEFT, OBJECT_TOP] = [8, 16];
const EYES_PALETTE = "0023";

/** The frame set of each animated object. A rider's is its number. */
const FRAME_SETS: Record<string, number | undefined> = {
  ...{ FilmFar: 1, FilmNearer: 2, FilmNear: 3, FilmKick: 4, FilmSurf: 5, FilmFly: 6, FilmBolt: 7 },
  ...{ FilmStreak: 8, FilmCheeks: 10, SurfAshore: 0x0f, SurfSplash: 0x10, SurfStart: 0x11 },
  ...{ SurfGoal: 0x12, SurfOhNo: 0x13, SurfSpray: 0x14, SurfPaddler: 0x1b },
};

/** Leaves the screen off, with the tiles and tables of the scene that has this sheet. */
function loadScene(probe: Probe, label: string): void {
  if (label.startsWith("Film")) probe.call("InitYellowIntroGFXAndMusic");
  else if (label === "SurfPostcard") probe.call("Printer_PrepareSurfingMinigameHighScoreTileMap");
  else {
    const isOpening = /^Surf(Paddler|Title|Hint)/.test(label);
    const routine = `SurfingPikachuMinigame${isOpening ? "Intro" : "_LoadGFXAndLayout"}`;
    probe.reach(routine, ["SpawnAnimatedObject"]);
  }
  if (probe.read(0xff40) & 0x80) probe.ask("DisableLCD");
}

/** Has the cartridge place the objects of one frame, and says how many they are. */
function placeFrame(probe: Probe, set: number, frame: number, x: number, y: number): number {
  probe.write("wAnimatedObject0Index", [1, set, 0, 0, x, y, 0, 0, 0, 0, frame - 1 & 0xff]);
  probe.set({ wCurrentAnimatedObjectOAMBufferOffset: 0 })
    .ask("UpdateCurrentAnimatedObjectFrame", { bc: addressOf("wAnimatedObject0Index") });
  return probe.read("wCurrentAnimatedObjectOAMBufferOffset") / 4;
}

/** The first objects over a picture whose corner is at a tile of the screen. */
function withObjects(
  probe: Probe,
  count: number,
  under: Picture,
  [column, row]: number[],
  palette = "0123",
): Picture {
  const [shades, width] = [[...under.shades], under.widthTiles * 8];
  for (const object of range(count).reverse()) {
    const [y, x, code, flags] = probe.bytes("wShadowOAM", 4, object * 4);
    const [tile] = probe.tiles("vSprites", 1, code);
    for (const pixel of range(64).filter((pixel) => tile[pixel] !== "0")) {
      const across = x - OBJECT_LEFT - column * 8 + (flags & FLIP_X ? 7 - pixel % 8 : pixel % 8);
      const down = y - OBJECT_TOP - row * 8 + (flags & FLIP_Y ? 7 - (pixel >> 3) : pixel >> 3);
      shades[down * width + across] = palette[+tile[pixel]];
    }
  }
  return { ...under, shades: shades.join("") };
}

function animatedObject(probe: Probe, set: number, frame: number, size: Picture): Picture {
  const { widthTiles, heightTiles } = size;
  const [x, y] = [OBJECT_LEFT + widthTiles * 4, OBJECT_TOP + heightTiles * 4];
  const paper = { ...size, shades: "0".repeat(widthTiles * heightTiles * 64) };
  return withObjects(probe, placeFrame(probe, set, frame, x, y), paper, [0, 0]);
}

function face(probe: Probe, frame: number): Picture {
  probe.ask("EnableLCD");
  probe.reach("YellowIntroScene12", ["YellowIntro_SpawnAnimatedObjectAndSavePointer"]);
  const [x, y] = [probe.register("e"), probe.register("d")];
  const codes = range(8).flatMap((row) => probe.bytes("vBGMap0", 13, (6 + row) * 32 + 4));
  const under = picture(13, 8, codes.map((code) => backgroundTile(probe, code)));
  return withObjects(probe, placeFrame(probe, 9, frame, x, y), under, [4, 6], EYES_PALETTE);
}

function title(probe: Probe, label: string): Picture {
  probe.reach("DisplayTitleScreen", ["TitleScreen_PlacePikachu"]);
  probe.ask("DisableLCD");
  if (label === "MenuLogo") return background(probe, 2, 1, 16, 7);
  if (label === "TitleBubble") {
    probe.ask("TitleScreen_PlacePikaSpeechBubble");
    return background(probe, 6, 4, 7, 5);
  }
  probe.ask("TitleScreen_PlacePikachu");
  probe.ask(`DoTitleScreenFunction.Blink${["Open", "Half", "Closed"][+label.at(-1)! - 1]}`);
  return withObjects(probe, 8, background(probe, 4, 8, 13, 9), [4, 8], EYES_PALETTE);
}

/** These are recoloured for the diorama, or drawn as the partner speaks, and checked there. */
export const isRedrawn = (label: string) =>
  /^(FilmCloud|SurfGlints|SurfWave)| portrait /.test(label);

/** Nothing for a sheet that Red has too. Only its size is taken from `sheet`, but for signs. */
export function yellowPicture(probe: Probe, label: string, sheet: Picture): Picture | undefined {
  if (/^(MenuLogo|Title)/.test(label)) return title(probe, label);
  // The cartridge keeps it and never shows it.
  if (label === "MenuHero") return picture(5, 7, probe.tiles("PlayerCharacterTitleGraphics", 35));
  const [, name, rider, number] = /^(\D+)(?:(\d+)_)?(\d*)$/.exec(label) ?? [];
  const set = rider ? +rider : FRAME_SETS[name];
  if (!set && name !== "FilmFace" && !label.startsWith("Surf")) return;
  loadScene(probe, label);
  if (name === "FilmFace") return face(probe, [0, 1, 7][+number - 1]);
  return set ? animatedObject(probe, set, +number - 1, sheet) : sign(probe, sheet);
}

/** The game's signs and scenery are laid out afresh here, so only their tiles are looked for. */
function sign(probe: Probe, { widthTiles, heightTiles, shades }: Picture): Picture {
  const loaded = new Set(["0".repeat(64), ...probe.tiles("vSprites", 384)]);
  const tiles = range(widthTiles * heightTiles).map((tile) => {
    const corner = Math.floor(tile / widthTiles) * widthTiles * 64 + tile % widthTiles * 8;
    return range(8).map((row) => shades.substr(corner + row * widthTiles * 8, 8)).join("");
  });
  return picture(widthTiles, heightTiles, tiles.map((it) => loaded.has(it) ? it : "?".repeat(64)));
}

/** The next slice of the course: its two heights, and its tiles. */
function nextSlice(probe: Probe) {
  const { b: left, c: right, de } = probe.ask("SurfingMinigame_GetWaveDataPointers");
  const { bank } = probe.place("SurfingMinigame_BGMetatileTable");
  const tiles = probe.bytes({ bank, address: de }, 8)
    .flatMap((metatile) => probe.bytes("SurfingMinigame_BGMetatileTable", 4, 4 * metatile));
  return { left, right, tiles };
}

export const surfingCheck = inMemory("menus", "the surfing game's waves", (probe) => {
  const state = "wSurfingMinigameWaveFunctionNumber";
  let calm: number[] = [];
  const sets = range(9).map((set) => {
    const wSurfingMinigameDistance = set < 8 ? 0 : 0x16;
    probe.set({ [state]: 0, wSurfingMinigameWaveRandomValue: set + 1, wSurfingMinigameDistance });
    calm = nextSlice(probe).tiles;
    const slices = [];
    for (let at = probe.read(state); probe.read(state) === at; at++) slices.push(nextSlice(probe));
    return slices;
  });
  return { calm, sets };
}, ({ surfing }) => ({
  calm: surfing!.patterns[0],
  sets: surfing!.sets.map((slices) =>
    slices.map(({ left, right, pattern }) => ({ left, right, tiles: surfing!.patterns[pattern] }))
  ),
}));
