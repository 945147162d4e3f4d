/** Tours: traces that put the player on cell after cell, to look at the diorama or measure it. */

import type { Shot } from "../../schema/arena.ts";
import type { GameMap } from "../../schema/gen/map.ts";
import { CELL_PIXELS } from "../../schema/gen/picture.ts";
import { ENTITIES, type OpName, OPS } from "../../schema/ops.ts";
import {
  type CameraKind,
  CAMERAS,
  DEFAULT_PITCH,
  turnSteps,
  ZOOM_STEPS,
} from "../../schema/view.ts";
import type { TraceTick } from "../sim/renderer.ts";
import { type CookedGame, parseTape, runTape, type Start } from "../tape/mod.ts";
import type { Cell } from "./cells.ts";

/** How a place is seen. By default it is the diorama's camera, facing north at zoom 1. */
export interface Angle {
  readonly pitch: number;
  readonly camera?: CameraKind;
  readonly yaw?: number;
  readonly zoom?: number;
  /** For a tour of battles. */
  readonly shot?: Shot;
}

export interface Stop extends Cell, Angle {}

export interface Angles {
  readonly pitches: readonly number[];
  readonly cameras?: readonly CameraKind[];
  readonly yaws?: readonly number[];
  readonly zooms?: readonly number[];
}

/** Every combination. Only the diorama has a pitch and a zoom. */
export function anglesOf({ pitches, cameras = ["diorama"], yaws = [0], zooms = [1] }: Angles) {
  const lenses = (camera: CameraKind) =>
    camera === "diorama"
      ? zooms.flatMap((zoom) => pitches.map((pitch) => ({ pitch, zoom })))
      : [{ pitch: DEFAULT_PITCH, zoom: 1 }];
  return cameras.flatMap((camera) =>
    lenses(camera).flatMap((lens) => yaws.map((yaw): Angle => ({ camera, ...lens, yaw })))
  );
}

/** Such as `pitch 35` or `third yaw 90`. */
export function nameOf({ pitch, camera = "diorama", yaw = 0, zoom = 1, shot }: Angle): string {
  const parts = [shot ?? (camera === "diorama" ? `pitch ${pitch}` : camera)];
  return [...parts, ...yaw ? [`yaw ${yaw}`] : [], ...zoom === 1 ? [] : [`zoom ${zoom}`]].join(" ");
}

/** The ops that cut to an angle. */
export function opsOf({ pitch, camera = "diorama", yaw = 0, zoom = 1 }: Angle): number[] {
  return [
    ...op("useCamera", CAMERAS.indexOf(camera), 0),
    ...op("pitch", pitch, 0),
    ...op("yaw", turnSteps(yaw), 0),
    ...op("zoom", Math.round(zoom * ZOOM_STEPS), 0),
  ];
}

/** The words of one op. */
export const op = (
  name: OpName,
  ...args: number[]
) => [OPS[name].code | args.length << 16, ...args];

/** Hides everyone but the player. */
const NOBODY_ELSE = Array.from({ length: ENTITIES - 1 }, (_, n) => op("hideEntity", n + 1))
  .flat();

/** The guest sets a map up, with its people; then each stop is one tick, which `ask`s for a frame. */
export async function tour(
  game: CookedGame,
  map: GameMap,
  stops: readonly Stop[],
  ask: TraceTick["ask"],
  start: Start,
): Promise<TraceTick[]> {
  if (stops.length === 0) return [];
  const warp = `${map.name}:${stops[0].x},${stops[0].y}`;
  const { ops } = await runTape(game, parseTape("wait 1", "a tour"), { ...start, warp });
  // A dark cave is lit, unless the tour is to show the light.
  const lit = [...op("uiStack"), ...op("fade", 0), ...start.time ? [] : op("darkness", 0, 0)];
  return [
    { ops: op("reset") },
    ...ops.map((words) => ({ ops: words })),
    { ops: lit },
    // A probe measures what the scenery hides, and people move.
    ...ask?.includes("probe") ? [{ ops: NOBODY_ELSE }] : [],
    ...stops.map(({ x, y, ...angle }) => ({
      ask,
      ops: [
        ...opsOf(angle),
        ...op("camera", x * CELL_PIXELS, y * CELL_PIXELS),
        ...op("moveEntity", 0, x * CELL_PIXELS, y * CELL_PIXELS, 0),
      ],
    })),
  ];
}
