/** What is behind all that comes before the field: the home town, and then the professor's room. */

import { secondAt } from "../../../../schema/light.ts";
import { MAP_SLOTS, OPS } from "../../../../schema/ops.ts";
import { TURN_STEPS, turnSteps, ZOOM_STEPS } from "../../../../schema/view.ts";
import type { TitleShot } from "../../../data/pack-data.ts";
import { relight } from "../../../world/light.ts";
import type { WorldContext } from "../../../world/world.ts";

/** For a game that composes no shot. It looks at the middle of the town. */
const PLAIN_SHOT = { height: 40, yaw: 0, pitch: 85, zoom: 1.4, time: [14, 0] } as const;
/** Over the same town, for the shooting star. */
const NIGHT_SKY = { height: 90, pitch: 89, time: [23, 0] } as const;
/** The camera swings this many `TURN_STEPS` to either side, and back, in so many ticks. */
const [SWING_STEPS, SWING_TICKS] = [64, 1024];
const CELL_PIXELS = 16;
const NOON = secondAt(12);

export class Backdrop {
  /** How far the film has turned the camera, in `TURN_STEPS`. */
  orbit = 0;
  readonly #game: WorldContext;
  readonly #shots: Readonly<Record<"title" | "sky" | "fight", TitleShot>>;
  #shot!: TitleShot;
  #ticks = 0;
  #isIndoors = false;

  constructor(game: WorldContext) {
    const { data, world } = this.#game = game;
    const { id, widthBlocks, heightBlocks } = data.map(data.newGame().lastMap);
    const title = data.pack.titleShot ?? { ...PLAIN_SHOT, at: [widthBlocks, heightBlocks] };
    const fight = data.pack.fightShot ?? { ...title };
    this.#shots = { title, fight, sky: { ...title, ...NIGHT_SKY } };
    world.showWithoutPlayer({ map: id, cellX: widthBlocks, cellY: 2 * heightBlocks - 5 });
    relight(game);
    this.cutTo("title");
  }

  cutTo(shot: "title" | "sky" | "fight" | TitleShot): void {
    const { display } = this.#game;
    this.#shot = typeof shot === "string" ? this.#shots[shot] : shot;
    const { at, height, pitch, zoom, time } = this.#shot;
    this.#ticks = this.orbit = 0;
    display.daylight.staged = secondAt(time[0], time[1]);
    display.cameraX = at[0] * CELL_PIXELS;
    display.cameraY = at[1] * CELL_PIXELS;
    display.pitch = pitch;
    display.view.stagedZoom = Math.round(zoom * ZOOM_STEPS);
    display.ops.write(OPS.crane, height);
    display.ops.write(OPS.pitch, pitch, 0);
  }

  /**
   * The town's people draw on the game's dice. So they walk on even while it is out of sight, and
   * stand still during the film.
   */
  tick(): void {
    const { display, world } = this.#game;
    const yaw = turnSteps(this.#shot.yaw) + swingAt(this.#ticks++) + (this.orbit | 0);
    display.view.stagedYaw = this.#isIndoors ? 0 : yaw & TURN_STEPS - 1;
    if (this.#shot === this.#shots.title) world.crowd.update(true);
  }

  /** Makes an arena of the professor's room, or of the town if there is none. Only the core is told. */
  cutToIntroduction(): void {
    const { data, display } = this.#game;
    const { ops } = display;
    const room = data.pack.introduction;
    const map = room && data.find("map", room.map);
    if (map !== undefined) {
      ops.write(OPS.showMap, 0, map, 0, 0);
      for (let slot = 1; slot < MAP_SLOTS; slot++) ops.write(OPS.hideMap, slot);
    }
    const [cellX, cellY] = room && map !== undefined ? room.at : this.#shot.at;
    this.#isIndoors = true;
    display.view.stagedYaw = 0;
    display.daylight.staged = NOON;
    ops.write(OPS.arena, cellX, cellY);
  }

  /** Gives the camera and the light back to the field. */
  close(): void {
    const { display } = this.#game;
    if (this.#isIndoors) display.ops.write(OPS.endArena);
    display.ops.write(OPS.crane, 0);
    display.view.stagedYaw = 0;
    display.view.stagedZoom = ZOOM_STEPS;
    display.pitch = display.daylight.staged = undefined;
  }
}

/** Two parabolas, which are as good as a sine and the same in every engine. */
function swingAt(ticks: number): number {
  const into = ticks % SWING_TICKS;
  const reach = 4 * SWING_STEPS * into * (SWING_TICKS - into) / (SWING_TICKS * SWING_TICKS) | 0;
  return ticks / SWING_TICKS & 1 ? -reach : reach;
}
