/** `PlayIntroScene`. The cartridge's moves and pauses, gliding where it jumps. */

import type { FilmRecord } from "../../../../../schema/records/film.ts";
import type { Effect } from "../../../../../schema/sound/names.ts";
import { delay, type Script, together } from "../../../../base/script.ts";
import type { Ui } from "../../../../ui/context.ts";
import { FADE_BLACK } from "../../../../ui/display/display.ts";
import type { View } from "../../../../ui/view/screen.ts";
import { fade } from "../../../../world/transitions.ts";
import { paintShadow } from "../../spotlight.ts";
import type { Backdrop } from "../backdrop.ts";
import { BARS, STAGE, windowOf } from "./letterbox.ts";

const [FIRST_TICKS, FADE_IN_TICKS, ENTRANCE_PIXELS, LEAP_STEP_TICKS] = [3, 24, 80, 5];
/** The camera circles the two as they pass, by so many `TURN_STEPS` a pixel. */
const ORBIT_STEPS = 4;
const SMALL_SIZE = 48;

/** In the cartridge's pixels. */
interface Fighter {
  pose: number;
  x: number;
  y: number;
}

export function* fight(game: Ui, backdrop: Backdrop, { steps }: FilmRecord): Script {
  const { display, speaker } = game;
  const big: Fighter = { pose: 1, x: 104, y: 56 };
  // The cartridge stands it lower, with its feet behind the bar.
  const small: Fighter = { pose: 1, x: -8, y: 62 };
  const view = fightersView(game, big, small);
  const repaint = () => display.screen.repaint(view);

  function* move(fighter: Fighter, east: number, south: number, ticks: number): Script {
    const { x, y } = fighter;
    for (let tick = 1; tick <= ticks; tick++) {
      fighter.x = x + east * tick / ticks;
      fighter.y = y + south * tick / ticks;
      backdrop.orbit = (big.x - 104 + ENTRANCE_PIXELS) * ORBIT_STEPS;
      repaint();
      yield;
    }
  }
  /** `IntroMoveMon`. */
  const slide = (fighter: Fighter, east: number) => move(fighter, east, 0, Math.abs(east));
  /** `AnimateIntroNidorino`. */
  function* leap(number: number, pose: number, sound?: Effect): Script {
    if (sound) speaker.play(sound);
    small.pose = pose;
    for (const { leap, east, south } of steps) {
      if (leap === number) yield* move(small, east, south, LEAP_STEP_TICKS);
    }
  }
  function* hipHop(first: number): Script {
    yield* leap(first, 1, "SFX_INTRO_HIP");
    yield* leap(first + 1, 1, "SFX_INTRO_HOP");
  }
  function strike(pose: number, sound?: Effect): void {
    if (sound) speaker.play(sound);
    big.pose = pose;
    repaint();
  }

  speaker.playSong("MUSIC_INTRO_BATTLE");
  display.fade = FADE_BLACK;
  display.screen.views = [view, BARS];
  yield* delay(FIRST_TICKS);
  yield* together(
    fade(game, 0, FADE_IN_TICKS),
    slide(small, ENTRANCE_PIXELS),
    slide(big, -ENTRANCE_PIXELS),
  );
  for (const pause of [10, 30]) {
    yield* hipHop(1);
    yield* delay(pause);
  }
  strike(2, "SFX_INTRO_RAISE");
  yield* slide(big, -8);
  yield* delay(30);
  strike(3, "SFX_INTRO_CRASH");
  yield* slide(big, 16);
  yield* leap(3, 2, "SFX_INTRO_HIP");
  yield* delay(30);
  yield* slide(big, -8);
  strike(1);
  yield* delay(60);
  yield* hipHop(4);
  yield* delay(20);
  yield* leap(6, 2);
  yield* delay(30);
  yield* leap(7, 3, "SFX_INTRO_LUNGE");
}

/** The big one is the nearer, and is cut off by the lower bar. */
function fightersView({ data }: Ui, big: Fighter, small: Fighter): View {
  return {
    name: "fighters",
    entrance: [0, 0],
    paint(painter) {
      const { left, bottom, scale } = windowOf(painter.layout);
      const paint = (picture: string, { pose, x, y }: Fighter) => {
        const top = bottom + (y - STAGE.bottom) * scale | 0;
        painter.picture(data.picture(picture + pose), left + x * scale | 0, top, scale);
      };
      const middle = left + (small.x + SMALL_SIZE / 2) * scale | 0;
      paintShadow(painter, middle, bottom - 4 * scale, 16 * scale);
      paint("FilmSmall", small);
      paint("FilmBig", big);
    },
  };
}
