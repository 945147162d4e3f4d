/** What Cut and a rolled boulder throw up. */

import { NO_FACING } from "../../schema/ops.ts";
import { type Facing, STEP_X, STEP_Y } from "../../schema/records/facing.ts";
import type { Script } from "../base/script.ts";
import type { Ui } from "../ui/context.ts";
import { facingAt } from "./camera/bearings.ts";

type Scenery = Pick<Ui, "data" | "display">;

const CELL_PIXELS = 16;
const CUT_TICKS = 16;
/** What is cut flickers for so many of its last ticks. */
const FLICKER_TICKS = 6;
export const DUST_TICKS = 24;
const DUST_FRAMES = 3;

/** A sprite that flies from a cell. Places are in pixels: `along` a facing, to its right, and up. */
interface Piece {
  readonly sprite: string;
  readonly from: readonly [along: number, right: number, up: number];
  readonly to: readonly [along: number, right: number, up: number];
  /** How far above the straight way it is, half way there. */
  readonly arc: number;
  /** Nothing on a tick when it is not seen. */
  frame(tick: number): number | undefined;
}

const flickering = (frame: (tick: number) => number) => (tick: number) =>
  tick >= CUT_TICKS - FLICKER_TICKS && tick & 2 ? undefined : frame(tick);

/** `AnimCut`: the crown goes to the right of the picture and the trunk to the left. */
const HALVES: readonly Piece[] = [
  { sprite: "CUT_TREE", from: [0, 0, 0], to: [0, 12, -3], arc: 5, frame: flickering(() => 0) },
  { sprite: "CUT_TREE", from: [0, 0, 0], to: [0, -6, 0], arc: 0, frame: flickering(() => 1) },
];

const LEAVES = [[7, 16], [-4, 9], [8, -8], [-3, -17]].map(([along, right], index): Piece => ({
  sprite: "LEAF",
  from: [0, right >> 2, 4],
  to: [along, right, 1],
  arc: 8 + 2 * index,
  frame: flickering((tick) => (tick >> 2) + index & 1),
}));

/** From under the boulder's sides, back the way that it came. */
const PUFFS = [[4, 7], [4, -7], [-4, 6], [-4, -6]].map(([along, right]): Piece => ({
  sprite: "DUST",
  from: [along, right, 0],
  to: [along - 5, 2 * right, 5],
  arc: 0,
  frame: (tick) => Math.max(0, (tick * 2 * DUST_FRAMES / DUST_TICKS | 0) - DUST_FRAMES),
}));

/** What grew on a cell flies apart, across the view whichever way that looks. */
export function fell(game: Scenery, cellX: number, cellY: number, plant: "tree" | "grass"): Script {
  const pieces = plant === "tree" ? HALVES : LEAVES;
  return scatter(game, pieces, cellX, cellY, facingAt(game.display.view.yaw), CUT_TICKS);
}

/** `AnimateBoulderDust`, around a boulder that has just stopped on a cell. */
export function raiseDust(game: Scenery, cellX: number, cellY: number, rolled: Facing): Script {
  return scatter(game, PUFFS, cellX, cellY, rolled, DUST_TICKS);
}

function* scatter(
  { data, display }: Scenery,
  pieces: readonly Piece[],
  cellX: number,
  cellY: number,
  facing: Facing,
  ticks: number,
): Script {
  const east = STEP_X[facing], south = STEP_Y[facing];
  const billboards = pieces.map(() => display.takeBillboard());
  for (let tick = 0; tick < ticks; tick++) {
    // Quick at first, and then slowing.
    const share = 1 - (1 - tick / ticks) * (1 - tick / ticks);
    pieces.forEach(({ sprite, from, to, arc, frame }, index) => {
      const [along, right, up] = from.map((start, axis) => start + (to[axis] - start) * share);
      const pose = frame(tick);
      if (pose === undefined) return billboards[index].hide();
      billboards[index].show(data.find("sprite", sprite) ?? 0, NO_FACING, pose);
      billboards[index].move(
        cellX * CELL_PIXELS + Math.round(along * east - right * south),
        cellY * CELL_PIXELS + Math.round(along * south + right * east),
        Math.round(up + 4 * arc * share * (1 - share)),
      );
    });
    yield;
  }
  for (const billboard of billboards.reverse()) display.releaseBillboard(billboard);
}
