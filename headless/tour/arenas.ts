/** Tours of battles: the arena that each cell would be given, with the largest fighter on both sides. */

import { drawBattleHud, GameData } from "../../guest/mod.ts";
import { CLOSE_PITCH, type Shot, SHOTS } from "../../schema/arena.ts";
import type { GameMap } from "../../schema/gen/map.ts";
import type { Gen } from "../../schema/gen/mod.ts";
import { OP_BUFFER_WORDS } from "../../schema/host.ts";
import { INPUT_WORDS } from "../../schema/input.ts";
import { TURN_STEPS } from "../../schema/view.ts";
import type { CookedGame } from "../tape/mod.ts";
import { bootOptions, storageFor } from "../tape/start.ts";
import { isOverBudget } from "./budget.ts";
import { tilesetOf } from "./cells.ts";
import { largestSpecies } from "./creatures.ts";
import type { CellView } from "./every-cell.ts";
import { type Angle, op, tour } from "./mod.ts";

/** Every shot, and the waiting one steered as far as it goes to either side. */
export const EVERY_SHOT: readonly Angle[] = [
  ...SHOTS.map((shot) => ({ pitch: CLOSE_PITCH, shot })),
  ...[-1, 1].map((yaw) => ({ pitch: CLOSE_PITCH, shot: "waiting" as const, yaw })),
];

/** Maps with wildlife, water to fish in, or anyone who fights. The rival's scenes are scripted. */
export function hostsBattles(gen: Gen, map: GameMap): boolean {
  const { blocks, water } = tilesetOf(gen, map);
  return gen.encounters.maps.some((wildlife) => wildlife.map === map.name) ||
    map.people.some(({ trainer, creature, sprite }) => trainer || creature || sprite === "BLUE") ||
    map.blocks.some((block) => blocks[block].some((tile) => water.includes(tile)));
}

/** A change to the interface, and the ticks in which its views slide to their places. */
const settled = (ops: number[]) => [{ ops }, ...Array.from({ length: 8 }, () => ({ ops: [] }))];

/** The marks of the fighters that a shot is of. Only a shot of both has the plates. */
const subjectsOf = (shot: Shot) =>
  shot.startsWith("near") ? [0] : shot.startsWith("far") ? [1] : [0, 1];

/** A probe of a close-up leaves out the other fighter, which may be anywhere. */
export function battleTour(gen: Gen, game: CookedGame): typeof tour {
  const giant = largestSpecies(gen);
  const data = new GameData(game);
  const [fighter, trainer] = [data.likeness(giant.id, "front"), data.picture("RedPicFront")];
  const words = new Int32Array(OP_BUFFER_WORDS);
  const input = new Int32Array(INPUT_WORDS).buffer;
  const host = { ops: words.buffer, input, record: game.record, storage: storageFor({}) };
  const hud = [...words.subarray(0, drawBattleHud(host, bootOptions({}, game.record), giant.id))];
  const hasPlates = (shot?: Shot) => shot === "close" || shot === "waiting";

  return async (game, map, stops, ask, start) => [
    ...await tour(game, map, stops.slice(0, 1), undefined, start),
    ...stops.flatMap(({ x, y, shot = "close", yaw = 0 }, index) => [
      ...index > 0 && hasPlates(shot) === hasPlates(stops[index - 1].shot ?? "close")
        ? []
        : settled(hasPlates(shot) ? hud : op("uiStack")),
      {
        ask,
        ops: [
          ...op("arena", x, y),
          ...op("shot", SHOTS.indexOf(shot), 0),
          ...op("steer", yaw * TURN_STEPS),
          ...[0, 1].flatMap((mark) => {
            const isShown = subjectsOf(shot).includes(mark) || !ask?.includes("probe");
            return op("actor", mark, isShown ? fighter : 0, 0);
          }),
          ...[2, 3].flatMap((
            mark,
          ) => [...op("actor", mark, trainer, 0), ...op("retreat", mark, 1, 0)]),
        ],
      },
    ]),
  ];
}

/** Sorts out the battles in which something is wrong with the picture. */
export function inspectArenas(views: readonly CellView[]) {
  return {
    /** Any pixel of either fighter is behind something, or nobody is there. */
    hidden: views.filter(({ frame }) => frame.playerVisible < Math.max(1, frame.playerPixels)),
    overBudget: views.filter(({ frame }) => isOverBudget(frame)),
  };
}
