/** Tours: traces that put the player on cell after cell, to look at the diorama or measure it. */

import type { GameMap } from "../../schema/gen/map.ts";
import { CELL_PIXELS } from "../../schema/gen/picture.ts";
import { ENTITIES, type OpName, OPS } from "../../schema/ops.ts";
import type { TraceTick } from "../sim/renderer.ts";
import { type CookedGame, parseTape, runTape, type Start } from "../tape/mod.ts";
import type { Cell } from "./cells.ts";

export interface Stop extends Cell {
  readonly pitch: number;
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
  const lit = [...op("uiClear"), ...op("fade", 0), ...start.time ? [] : op("tint", 256, 256, 256)];
  return [
    { ops: op("reset") },
    ...ops.map((words) => ({ ops: words })),
    { ops: lit },
    // A probe measures what the scenery hides, and people move.
    ...ask?.includes("probe") ? [{ ops: NOBODY_ELSE }] : [],
    ...stops.map(({ x, y, pitch }) => ({
      ask,
      ops: [
        ...op("pitch", pitch, 0),
        ...op("camera", x * CELL_PIXELS, y * CELL_PIXELS),
        ...op("moveEntity", 0, x * CELL_PIXELS, y * CELL_PIXELS, 0),
      ],
    })),
  ];
}
