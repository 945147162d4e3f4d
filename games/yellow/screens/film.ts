/** Yellow's `PlayIntroScene`: Pikachu runs up Route 1, between glimpses of what it can do. */

import {
  BARS,
  COLOURS,
  delay,
  fade,
  FADE_BLACK,
  FADE_WHITE,
  type Painter,
  paintShadow,
  rect,
  type Scenery,
  type Script,
  type TitleShot,
  together,
  windowOf,
  withAlpha,
  type WorldContext,
} from "../../../guest/script/screen-kit.ts";
import { WASHES } from "../../../schema/pictures.ts";

/** Paints on the film's window, in the cartridge's pixels from its middle. */
interface Stage {
  readonly painter: Painter;
  /** How far it is from the middle to either side, and to the lower bar. */
  readonly reach: number;
  readonly floor: number;
  picture(label: string, x: number, y: number, wash?: number): void;
  box(x: number, y: number, width: number, height: number, colour: number): void;
  shadow(y: number, reach: number): void;
}

interface Scene {
  readonly name: string;
  /** With the white before it, as the cartridge takes them, so that the cuts fall on the song's. */
  readonly ticks: number;
  readonly shot: TitleShot;
  /** World pixels that the camera moves in a tick, east and south. */
  readonly drift: readonly [number, number];
  paint(stage: Stage, ticks: number): void;
}

const [LOADING_TICKS, FADE_TICKS, LAST_TICKS] = [55, 8, 45];
const STRIDE_TICKS = 5;
const STILL = [0, 0] as const;

/** Goes from -1 to 1 and back in `period` ticks. It is two parabolas, the same in every engine. */
function sway(ticks: number, period: number): number {
  const into = ticks * 2 / period % 2;
  return 4 * (into % 1) * (1 - into % 1) * (into < 1 ? 1 : -1);
}

/** Up the lane that leads out of Pallet Town. */
const LANE: TitleShot = { at: [10.5, -5], height: 14, yaw: 0, pitch: 84, zoom: 0.8, time: [10, 0] };

/** Its feet come from one place down the window to another. */
function running(
  name: string,
  ticks: number,
  [width, height]: number[],
  [from, to]: number[],
): Scene {
  return {
    name,
    ticks,
    shot: LANE,
    drift: STILL,
    paint(stage, now) {
      const feet = from + (to - from) * now / ticks;
      stage.shadow(feet - 2, width / 2 - 1);
      stage.picture(`Film${name}${(now / STRIDE_TICKS | 0) % 3 + 1}`, -width / 2, feet - height);
    },
  };
}

/** Where each streak starts, east and south, and its pixels a tick. */
const STREAKS = [[0, -36, 2], [90, -26, 4], [40, -14, 6], [160, -2, 8], [10, 12, 8], [120, 22, 6], [
  70,
  30,
  4,
]];

function paintKick(stage: Stage, ticks: number): void {
  const span = 2 * stage.reach + 32;
  for (const [x, y, speed] of STREAKS) {
    stage.picture("FilmStreak1", (x + speed * ticks) % span - stage.reach - 32, y, WASHES.white);
  }
  const east = Math.max(0, 104 + 4 * FADE_TICKS - 4 * ticks);
  stage.picture("FilmKick1", east - 24, sway(ticks, 96) * 2 - 24);
}

function paintSurf(stage: Stage, ticks: number): void {
  const [east, south] = [Math.min(0, 2 * ticks - 112), sway(ticks, 64) * 3 - 14];
  stage.picture(`SurfSplash${(ticks >> 3) % 2 + 1}`, east - 36, south + 22);
  stage.picture("FilmSurf1", east - 24, south);
}

/** Where each cloud starts, east and south, and how many ticks it takes to sink a pixel. */
const CLOUDS = [[-74, -36, 9], [34, -48, 5], [-46, 4, 3], [52, -4, 4]];

function paintFlight(stage: Stage, ticks: number): void {
  for (const [x, y, pace] of CLOUDS) stage.picture("FilmCloud", x, y + ticks / pace);
  const rise = Math.max(0, 80 - 2 * ticks);
  stage.picture("FilmFly1", -24, rise + (rise ? 0 : sway(ticks - 40, 64) * 8) - 26);
}

/** The ticks at which its eyes shut for three, and then those of its glare and of its sparks. */
const [BLINKS, GLARE, SPARKS] = [[40, 46, 81], 108, 137];

function paintFace(stage: Stage, ticks: number): void {
  const isShut = BLINKS.some((start) => ticks >= start && ticks < start + 3);
  const top = stage.floor - 64;
  if (ticks > GLARE) darken(stage, Math.min(190, 3 * (ticks - GLARE)));
  // The glints in its eyes are clear, as is all the paper.
  stage.box(-24, top + 24, 48, 16, COLOURS.white);
  stage.picture(`FilmFace${ticks >= GLARE ? 3 : isShut ? 2 : 1}`, -48, top);
  if (ticks >= SPARKS) stage.picture(`FilmCheeks${(ticks / 5 | 0) % 2 + 1}`, -40, top + 32);
}

/** East and south, for the sparks that fly off. */
const RAYS = [[4, 0], [3, 2], [0, 3], [-3, 2], [-4, 0], [-3, -2], [0, -3], [3, -2]];

/** The cartridge strobes the whole screen. Here only the sparks flicker. */
function paintBolt(stage: Stage, ticks: number): void {
  darken(stage, 190);
  for (const [east, south] of RAYS) {
    for (const lead of [0, 5, 10]) {
      const way = 7 + (ticks + lead) % 15;
      stage.picture(
        "FilmSpark",
        east * way - 4,
        south * way - 4,
        lead ? WASHES.spark : WASHES.white,
      );
    }
  }
  stage.picture("FilmBolt1", (ticks & 2) - 29, -24);
}

function darken({ painter }: Stage, alpha: number): void {
  painter.box(painter.layout.screen, withAlpha(COLOURS.bars, alpha));
}

const SKY: TitleShot = { at: [9, 9], height: 90, yaw: 0, pitch: 89, zoom: 1.4, time: [10, 0] };
const SEA: TitleShot = { at: [12, 40], height: 16, yaw: 0, pitch: 82, zoom: 1, time: [14, 0] };
const ALOFT: TitleShot = { at: [10, 4], height: 70, yaw: 0, pitch: 78, zoom: 1.6, time: [16, 0] };

const SCENES: readonly Scene[] = [
  running("Far", 133, [16, 16], [2, 8]),
  { name: "Kick", ticks: 141, shot: SKY, drift: [-2, 0], paint: paintKick },
  running("Nearer", 138, [16, 32], [12, 22]),
  { name: "Surf", ticks: 186, shot: SEA, drift: [-0.25, 0], paint: paintSurf },
  running("Near", 138, [32, 48], [26, 36]),
  { name: "Fly", ticks: 138, shot: ALOFT, drift: [0, -0.25], paint: paintFlight },
  { name: "Face", ticks: 193, shot: LANE, drift: STILL, paint: paintFace },
  { name: "Bolt", ticks: 49, shot: LANE, drift: STILL, paint: paintBolt },
];

export function* pikachuFilm(game: WorldContext, scenery: Scenery): Script {
  const { display, speaker } = game;
  display.fade = FADE_BLACK;
  yield* delay(LOADING_TICKS);
  speaker.playSong("MUSIC_YELLOW_INTRO");
  for (const scene of SCENES) {
    scenery.cutTo(scene.shot);
    if (scene !== SCENES[0] && scene !== SCENES.at(-1)) display.fade = FADE_WHITE;
    yield* together(fade(game, 0, FADE_TICKS), play(game, scene));
  }
  yield* together(fade(game, FADE_WHITE, FADE_TICKS), delay(LAST_TICKS));
}

function* play({ data, display }: WorldContext, scene: Scene): Script {
  const { cameraX, cameraY, screen } = display;
  let ticks = 0;
  const view = {
    name: `film${scene.name}`,
    entrance: [0, 0] as const,
    paint(painter: Painter) {
      const { top, bottom, scale } = windowOf(painter.layout);
      const [middleX, middleY] = [painter.layout.screen.width >> 1, top + bottom >> 1];
      scene.paint({
        painter,
        reach: middleX / scale,
        floor: (bottom - middleY) / scale,
        picture: (label, x, y, wash) =>
          painter.picture(
            data.picture(label),
            middleX + x * scale | 0,
            Math.ceil(middleY + y * scale),
            scale,
            wash,
          ),
        box: (x, y, width, height, colour) =>
          painter.box(
            rect(middleX + x * scale, middleY + y * scale | 0, width * scale, height * scale),
            colour,
          ),
        shadow: (y, reach) => paintShadow(painter, middleX, middleY + y * scale | 0, reach * scale),
      }, ticks);
    },
  };
  screen.views = [view, BARS];
  for (; ticks < scene.ticks; ticks++) {
    display.cameraX = cameraX + scene.drift[0] * ticks | 0;
    display.cameraY = cameraY + scene.drift[1] * ticks | 0;
    screen.repaint(view);
    yield;
  }
}
