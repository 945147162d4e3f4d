/** The opening film's pictures and tables, as the cartridge puts them on its screen. */

import type { Picture } from "../../../../schema/gen/picture.ts";
import { isYellow } from "../../pack.ts";
import { range } from "../cross-check.ts";
import { background, objects, picture } from "./menus.ts";
import { addressOf, inMemory, type Probe } from "./probe.ts";

const MIRRORED = 0x20;
const signed = (byte: number) => byte << 24 >> 24;

export function filmPicture(probe: Probe, label: string): Picture {
  const [, kind, pose] = /^Film(\D+)(\d?)$/.exec(label)!;
  if (isYellow) {
    probe.stub("DelayFrames");
    probe.reach("PlayShootingStar", ["AnimateShootingStar"]);
  }
  probe.call("LoadShootingStarGraphics");
  probe.ask("DisableLCD");
  if (!isYellow) probe.ask("LoadIntroGraphics");
  const shown = (object: number) => {
    const [, , code, flags] = probe.bytes("wShadowOAM", 4, object * 4);
    const [tile] = probe.tiles("vSprites", 1, code);
    return flags & MIRRORED ? tile.replace(/.{8}/g, (row) => [...row].reverse().join("")) : tile;
  };
  switch (kind) {
    case "Emblem":
      return objects(probe, 24, 2, 3);
    case "Studio":
      return objects(probe, 30, 10, 1);
    case "Star":
      return picture(2, 2, range(4).map(shown));
    case "Spark":
      return picture(1, 1, probe.tiles("vSprites", 1, probe.read("SmallStarsOAM", 2)));
    case "Big":
      probe.ask("IntroCopyTiles", { b: 2 + Number(pose) });
      return background(probe, 13, 7, 7, 7);
  }
  probe.set({ wBaseCoordX: 0, wBaseCoordY: 0 }).ask("InitIntroNidorinoOAM", { b: 6, c: 6 });
  probe.set({ wBaseCoordX: 0, wIntroNidorinoBaseTile: 36 * (Number(pose) - 1) });
  probe.ask("UpdateIntroNidorinoOAM", { c: 36 });
  const [ys, xs] = [0, 1].map((field) =>
    range(36).map((at) => probe.read("wShadowOAM", at * 4 + field))
  );
  return picture(6, 6, range(36).sort((a, b) => ys[a] - ys[b] || xs[a] - xs[b]).map(shown));
}

const leaps = inMemory("menus", "the film's leaps", (probe) => {
  let steps: { east: number; south: number }[] = [];
  probe.stub("DelayFrames", () => {
    steps.push({
      east: signed(probe.read("wBaseCoordX")),
      south: signed(probe.read("wBaseCoordY")),
    });
  });
  return range(7).map((leap) => {
    steps = [];
    probe.ask("AnimateIntroNidorino", { de: addressOf(`IntroNidorinoAnimation${leap + 1}`) });
    return steps;
  });
}, (menus) => menus.film?.leaps);

const waves = inMemory("menus", "the film's falling stars", (probe) => {
  const seen: number[][] = [];
  probe.on("MoveDownSmallStars", () => {
    seen.push(range(4).map((star) => probe.read("wShadowOAMSprite20", star * 4 + 1) - 8));
  });
  // The bedroom's bank of sounds lacks the star's.
  probe.stub("PlaySound");
  probe.set({ wUpdateSpritesEnabled: 0xff }).call("AnimateShootingStar");
  // The last two waves bring no stars.
  return seen.slice(0, -2);
}, (menus) => menus.film?.waves);

export const filmChecks = isYellow ? [waves] : [leaps, waves];
