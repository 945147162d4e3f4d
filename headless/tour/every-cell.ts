import type { GameMap } from "../../schema/gen/map.ts";
import type { Gen } from "../../schema/gen/mod.ts";
import type { RungName } from "../../schema/view.ts";
import type { Frame, Renderer } from "../sim/renderer.ts";
import { type CookedGame, parseTape, runTape, type Start } from "../tape/mod.ts";
import { type Cell, walkableCells } from "./cells.ts";
import { type Angle, type Angles, anglesOf, type Stop, tour } from "./mod.ts";

export interface CellView extends Stop {
  readonly map: string;
  readonly frame: Frame;
}

export type TourPlan = Itinerary & (Angles | { readonly angles: readonly Angle[] });

interface Itinerary extends Pick<Start, "time" | "weather"> {
  readonly maps: readonly GameMap[];
  readonly rung: RungName;
  /** `count` only builds each draw list; `probe` also counts pixels. */
  readonly ask: "count" | "probe";
  /** Each angle takes only one cell in this many, and the next angle the cells after those. */
  readonly stride?: number;
  /** What is shown at each stop, if not the player. */
  readonly show?: typeof tour;
}

/** Frames for each run of the sim: enough to pay for starting it, and few enough to share out. */
const BATCH_STOPS = 4000;

/** Those that a gate, closed as the map is entered, does not stand on. */
async function openCells(gen: Gen, game: CookedGame, map: GameMap): Promise<Cell[]> {
  const [first] = walkableCells(gen, map);
  if (!first) return [];
  const warp = `${map.name}:${first.x},${first.y}`;
  const { observation: { blocks } } = await runTape(game, parseTape("wait 1", "a tour"), { warp });
  return walkableCells(gen, { ...map, blocks: [...blocks] });
}

/** The frame from every walkable cell of some maps at some angles, on all the machine's cores. */
export async function fromEveryCell(
  gen: Gen,
  game: CookedGame,
  render: Renderer,
  { maps, rung, time, weather, ask, stride = 1, show = tour, ...seen }: TourPlan,
): Promise<CellView[]> {
  const angles = "angles" in seen ? seen.angles : anglesOf(seen);
  const waiting = [...maps.entries()];
  const views: CellView[][] = [];

  const work = async () => {
    while (waiting.length > 0) {
      const batch: { index: number; map: GameMap; stops: Stop[] }[] = [];
      for (let count = 0; count < BATCH_STOPS && waiting.length > 0;) {
        const [index, map] = waiting.shift()!;
        const cells = await openCells(gen, game, map);
        const stops = angles.flatMap((angle, turn) =>
          cells.filter((_, cell) => cell % stride === turn % stride).map((cell) => ({
            ...cell,
            ...angle,
          }))
        );
        batch.push({ index, map, stops });
        count += stops.length;
      }
      const tours = [];
      for (const { map, stops } of batch) {
        tours.push(await show(game, map, stops, [ask], { rung, time, weather }));
      }
      const frames = (await render(game.pak, tours.flat())).frames.values();
      for (const { index, map, stops } of batch) {
        views[index] = stops.map((stop) => ({
          ...stop,
          map: map.name,
          frame: frames.next().value!,
        }));
      }
    }
  };
  await Promise.all(Array.from({ length: navigator.hardwareConcurrency }, work));
  return views.flat();
}
