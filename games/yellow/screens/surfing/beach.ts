/** The sky, the sea and the surfer, on a viewport of any size. Places are the Game Boy's pixels. */

import {
  COLOURS,
  type GameData,
  type Layout,
  type Painter,
  perLayout,
  rect,
  rgb,
  TEXT,
  type View,
  withAlpha,
  type WorldContext,
} from "../../../../guest/script/screen-kit.ts";
import { MOST_SCALE } from "../../../../schema/interface.ts";
import { CALM_Y, SLICE_PIXELS } from "./course.ts";
import type { Ride } from "./ride.ts";

/** Where the sand ends, with the surfer just on it. */
export const SHORE = 100;

const STAGE = { width: 160, height: 136, horizon: 48, foot: 128 };
const SURFER_X = 80;
/** An object's y is this much more than its middle on the screen. */
const OBJECT_Y = 16;

/** Bands from the top down. The sea's last is the colour of a wave's inside. */
const SKY = [0x58a8f0, 0x68b4f4, 0x7cc0f6, 0x92ccf8, 0xaad9fa, 0xc4e6fb, 0xe0f2fa].map((hex) =>
  rgb(hex)
);
const SEA = [
  0x9ce0f4,
  0x88d8f4,
  0x74cef2,
  0x64c4f0,
  0x58baee,
  0x4cb0ec,
  0x44a6e8,
  0x3c9ce6,
  0x3490e4,
]
  .map((hex) => rgb(hex));
const [SAND, WET_SAND] = [rgb(0xf8e4ac), rgb(0xe4c488)];
const POINTS = { ...TEXT.title, colour: COLOURS.cursor };

/** Where each cloud starts, east and south, and how many pixels are surfed while it moves one. */
const CLOUDS = [[10, 6, 2], [120, 18, 3], [70, 30, 5], [200, 34, 6], [170, -30, 2], [40, -64, 1]];
/** How far down each row of glints is. */
const GLINTS = [50, 62, 78, 98, 120];
const [CLOUD_WIDTH, GLINTS_WIDTH] = [40, 240];

/** A set of waves is chosen only as it reaches the cartridge's screen, so beyond that it swells up. */
const SWELL_TICKS = 14;
const [BANNER_TICKS, POINTS_TICKS] = [90, 40];
/** How far the board sinks in each tick of a landing. */
const DIP = [0, 0, 1, 2, 3, 4, 3, 2, 1];

/** Turns the cartridge's pixels into the screen's. Spare height is mostly sky. */
export const stageOf = perLayout(({ screen: { width, height } }: Layout) => {
  const fitting = Math.min(width / STAGE.width, height / STAGE.height) | 0;
  const scale = Math.max(2, Math.min(MOST_SCALE, fitting));
  const [left, top] = [
    width - STAGE.width * scale >> 1,
    (height - STAGE.height * scale) * 3 / 5 | 0,
  ];
  return {
    scale,
    /** What is seen beyond each side of the cartridge's screen. */
    margin: left / scale,
    x: (pixel: number) => Math.floor(left + pixel * scale),
    y: (pixel: number) => Math.floor(top + pixel * scale),
  };
});

const BACKGROUND: View = {
  name: "surfingSky",
  entrance: [0, 0],
  paint(painter) {
    const { width, height } = painter.layout.screen;
    const { y } = stageOf(painter.layout);
    function bands(colours: number[], top: number, bottom: number, end: number): void {
      const edge = (band: number) =>
        band < colours.length ? top + (bottom - top) * band / colours.length | 0 : end;
      colours.forEach((colour, band) =>
        painter.box(rect(0, edge(band), width, edge(band + 1) - edge(band)), colour)
      );
    }
    bands(SKY, 0, y(STAGE.horizon), y(STAGE.horizon));
    bands(SEA, y(STAGE.horizon), y(STAGE.foot), height);
  },
};

export class Beach {
  /** Where the sand ends, while any is in sight. */
  shore: number | undefined = SHORE;
  isRejoicing = false;
  readonly views: readonly View[] = [
    BACKGROUND,
    { name: "surfingSea", entrance: [0, 0], paint: (painter) => this.#paintSea(painter) },
    { name: "surfer", entrance: [0, 0], paint: (painter) => this.#paintNearest(painter) },
  ];
  readonly #game: WorldContext;
  readonly #data: GameData;
  readonly #ride: Ride;
  #ticks = 0;
  /** The ride's stage and latest set of waves, each with the tick that it began on. */
  #stage = { name: "start", since: 0 };
  #swell = { set: 0, since: 0 };
  #award = { points: 0, y: 0, since: -POINTS_TICKS };

  constructor(game: WorldContext, ride: Ride) {
    this.#game = game;
    this.#data = game.data;
    this.#ride = ride;
  }

  tick(): void {
    const { course: { latestSet }, stage, surfer: { points, y } } = this.#ride;
    const since = ++this.#ticks;
    if (stage !== this.#stage.name) this.#stage = { name: stage, since };
    if (latestSet !== this.#swell.set) this.#swell = { set: latestSet, since };
    if (points > 0 && stage !== "ashore") this.#award = { points, y: y >> 8, since };
    this.#game.display.screen.repaint(this.views[1]);
    this.#game.display.screen.repaint(this.views[2]);
  }

  #put(painter: Painter, label: string, x: number, y: number): void {
    const stage = stageOf(painter.layout);
    painter.picture(this.#data.picture(label), stage.x(x), stage.y(y), stage.scale);
  }

  #paintSea(painter: Painter): void {
    const { course, distance } = this.#ride;
    const { margin, y } = stageOf(painter.layout);
    const [scroll, right] = [course.scroll / 256, STAGE.width + margin];
    painter.cropPictures(0, y(STAGE.foot));
    for (const [east, south, pace] of CLOUDS) {
      const x = (east + (distance / 256 + this.#ticks / 8) / pace) % (right + margin + CLOUD_WIDTH);
      if (y(south + 8) > 0) this.#put(painter, "SurfCloud", x - margin - CLOUD_WIDTH, south);
    }
    for (const south of GLINTS) {
      const drift = (scroll + this.#ticks / 4) * (south - 40) / 100 + south;
      for (let x = -margin - drift % 8; x < right; x += GLINTS_WIDTH) {
        this.#put(painter, "SurfGlints", x, south);
      }
    }
    if (this.shore !== undefined) return;
    const rest = Math.max(0, 1 - (this.#ticks - this.#swell.since) / SWELL_TICKS);
    const end = Math.min(course.slices.length, (scroll + right) / SLICE_PIXELS);
    for (let index = Math.max(0, (scroll - margin) / SLICE_PIXELS | 0); index < end; index++) {
      const { pattern } = course.slices[index];
      const sunk = index >= course.latestSet ? 72 * rest * rest | 0 : 0;
      if (pattern === 0) continue;
      this.#put(painter, `SurfWave${pattern}`, index * SLICE_PIXELS - scroll, STAGE.horizon + sunk);
    }
  }

  #paintNearest(painter: Painter): void {
    const { stage } = this.#ride;
    const [ticks, middle] = [this.#ticks, CALM_Y - OBJECT_Y];
    const age = ticks - this.#stage.since;
    if (this.shore !== undefined) this.#paintSand(painter, this.shore);
    if (stage === "start") {
      this.#put(painter, `SurfPaddler${(ticks >> 3) % 4 + 1}`, SURFER_X - 16, middle - 12);
    } else if (this.shore === SHORE) {
      const hop = this.isRejoicing ? Math.max(0, ticks % 32 * (16 - ticks % 32) / 4) : 0;
      this.#put(painter, `SurfAshore${(ticks >> 3) % 2 + 1}`, SURFER_X - 12, middle - 12 - hop);
    } else this.#paintSurfer(painter);

    const banner = stage === "race" ? "SurfStart1" : stage === "coast" && "SurfGoal1";
    if (banner && age < BANNER_TICKS) {
      const away = Math.min(0, age - 20) + Math.max(0, age - BANNER_TICKS + 20);
      this.#put(painter, banner, SURFER_X - 24 + away * Math.abs(away) / 2, 44);
    }
    if (stage === "spent") {
      this.#put(painter, "SurfOhNo1", SURFER_X - 24, 44 - Math.max(0, 20 - age) ** 2 / 4);
    }
    const shown = ticks - this.#award.since;
    if (shown >= POINTS_TICKS) return;
    const { x, y } = stageOf(painter.layout);
    painter.centred(
      `+${this.#award.points}`,
      x(SURFER_X),
      y(this.#award.y - 42 - shown / 4),
      POINTS,
    );
  }

  #paintSurfer(painter: Painter): void {
    const { stage, surfer: { state, angle, y, ticks } } = this.#ride;
    const [left, top] = [SURFER_X - 12, (stage === "ashore" ? CALM_Y : y / 256) - OBJECT_Y - 12];
    if (state === "crashed" && stage !== "ashore") {
      if (ticks < 24) this.#put(painter, `SurfSplash${ticks / 3 % 2 + 1 | 0}`, left - 4, top);
      else this.#put(painter, "SurfBoard", left, top + 16 + (ticks >> 4 & 1));
      return;
    }
    if (state !== "jumping" && state !== "stopped" && this.#ticks & 4) {
      this.#put(painter, "SurfSpray1", left - 8, top);
    }
    const pose = `SurfRider${angle}_${(this.#ticks >> 3 & 1) + 1}`;
    this.#put(painter, pose, left, top + (state === "landing" ? DIP[ticks] : 0));
  }

  /** The shore runs away to the horizon, and the foam laps at it. */
  #paintSand(painter: Painter, shore: number): void {
    const { x, y, scale } = stageOf(painter.layout);
    for (let south = STAGE.horizon; y(south) < painter.layout.screen.height; south += 4) {
      const edge = shore - 60 * (104 - Math.min(south, 140)) / (south - 12) + (south >> 2 & 1) * 2;
      const lap = Math.abs((this.#ticks + south) % 96 - 48) / 8;
      if (x(edge + 12) <= 0) continue;
      const band = (reach: number, colour: number) =>
        painter.box(rect(-8, y(south), Math.max(0, x(edge + reach) + 8), 4 * scale), colour);
      band(6 + lap, withAlpha(COLOURS.white, 220));
      band(2 + lap / 2, WET_SAND);
      band(-6, SAND);
    }
  }
}
