/** `PlayShootingStar`. */

import type { FilmRecord } from "../../../../../schema/records/film.ts";
import { WASHES } from "../../../../../schema/pictures.ts";
import { delay, glide, type Script, together } from "../../../../base/script.ts";
import type { GameData } from "../../../../data/game-data.ts";
import type { Ui } from "../../../../ui/context.ts";
import { FADE_BLACK } from "../../../../ui/display/display.ts";
import type { Layout } from "../../../../ui/view/layout.ts";
import type { View } from "../../../../ui/view/screen.ts";
import { fade } from "../../../../world/transitions.ts";
import { BARS, windowOf } from "./letterbox.ts";

/** The empty sky also takes the frames in which the cartridge loads its tiles. */
const [OWNERS_TICKS, EMPTY_TICKS, LAST_TICKS] = [180, 82, 40];
const [FADE_IN_TICKS, FADE_OUT_TICKS] = [40, 16];
const OWNERS = { width: 136, height: 40 };

/** The star crosses the middle half way through, and its tail is where it was a little before. */
const [STAR_TICKS, STAR_SIZE, STAR_PIXELS_A_TICK] = [40, 16, 4];
const TAIL = [WASHES.white, WASHES.spark, WASHES.flame, WASHES.mind];

const FLASHES = [WASHES.white, WASHES.spark, WASHES.own];
const FLASH_TICKS = 10;

/** A small star falls a pixel in each step, and a new wave starts after so many steps. */
const [STEP_TICKS, WAVE_STEPS, WAVES] = [3, 8, 6];
/** It is gone after so many, where the cartridge's has passed behind the bar. */
const FALL_STEPS = 26;
/** `BlkPacket_GameFreakIntro` colours them by how far east they are. */
const washAt = (x: number) => x < 64 ? WASHES.flame : x < 88 ? WASHES.leaf : WASHES.water;

export function* shootingStar(game: Ui, film: FilmRecord): Script {
  const { data, display: { screen }, speaker } = game;
  screen.views = [ownersView(data), BARS];
  yield* together(fade(game, 0, FADE_IN_TICKS), delay(OWNERS_TICKS));
  screen.views = [BARS];
  yield* delay(EMPTY_TICKS);

  speaker.play("SFX_SHOOTING_STAR");
  const studio = studioView(data, WASHES.own);
  yield* glide(0, STAR_TICKS, STAR_TICKS, (ticks) => {
    screen.views = [studio, starView(data, ticks), BARS];
  });
  for (const wash of FLASHES) {
    screen.views = [studioView(data, wash), BARS];
    yield* delay(FLASH_TICKS);
  }
  const ticks = WAVES * WAVE_STEPS * STEP_TICKS;
  yield* glide(0, ticks, ticks, (ticks) => {
    screen.views = [sparksView(data, film, ticks), studio, BARS];
  });
  yield* delay(LAST_TICKS - FADE_OUT_TICKS);
  yield* fade(game, FADE_BLACK, FADE_OUT_TICKS);
}

/** Turns the cartridge's pixels into the screen's, a little high so that the words are in the sky. */
function placer(layout: Layout) {
  const { left, top, bottom, scale } = windowOf(layout);
  const middle = top + bottom >> 1;
  return {
    scale,
    x: (pixel: number) => left + pixel * scale | 0,
    y: (pixel: number) => middle + (pixel - 80) * scale | 0,
  };
}

function ownersView(data: GameData): View {
  return {
    name: "owners",
    entrance: [0, 0],
    paint(painter) {
      const { width } = painter.layout.screen;
      const place = placer(painter.layout);
      const scale = Math.max(2, place.scale - 1);
      const x = width - OWNERS.width * scale >> 1, y = place.y(68) - OWNERS.height / 2 * scale;
      painter.picture(data.picture("MenuOwners"), x, y, scale, WASHES.white);
    },
  };
}

function studioView(data: GameData, wash: number): View {
  return {
    name: "studio",
    entrance: [0, 0],
    paint(painter) {
      const { x, y, scale } = placer(painter.layout);
      painter.picture(data.picture("FilmEmblem"), x(72), y(55), scale, wash);
      painter.picture(data.picture("FilmStudio"), x(40), y(80), scale, wash);
    },
  };
}

function starView(data: GameData, ticks: number): View {
  return {
    name: "star",
    entrance: [0, 0],
    paint(painter) {
      const { x, y, scale } = placer(painter.layout);
      const paint = (picture: string, size: number, ticksAgo: number, wash: number) => {
        const way = (ticks - ticksAgo - STAR_TICKS / 2) * STAR_PIXELS_A_TICK;
        const left = x(80 - way - size / 2), top = y(72 + way - size / 2);
        painter.picture(data.picture(picture), left, top, scale, wash);
      };
      TAIL.forEach((wash, index) => paint("FilmSpark", 8, 2.5 + 1.5 * index, wash));
      paint("FilmStar", STAR_SIZE, 0, WASHES.own);
    },
  };
}

/** `MoveDownSmallStars`. Each twinkles as it falls. */
function sparksView(data: GameData, { stars }: FilmRecord, ticks: number): View {
  return {
    name: "sparks",
    entrance: [0, 0],
    paint(painter) {
      const { x, y, scale } = placer(painter.layout);
      stars.forEach((star, index) => {
        const steps = ticks / STEP_TICKS - star.wave * WAVE_STEPS;
        if (steps < 0 || steps > FALL_STEPS) return;
        const wash = (steps / 2 + index & 3) === 0 ? WASHES.white : washAt(star.x);
        painter.picture(data.picture("FilmSpark"), x(star.x), y(88 + steps), scale, wash);
      });
    },
  };
}
