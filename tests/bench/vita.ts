import { FIGURES_DRAWN } from "../../schema/console.ts";
import { PITCHES } from "../../schema/view.ts";
import type { Figures, Plan } from "../console/autopilot.ts";
import { readGen } from "../../tasks/files/gen-folder.ts";
import { bootOptions } from "../../headless/tape/start.ts";
import { TaskError } from "../../schema/task-error.ts";
import { vitaBudgetOf } from "../../headless/tour/budget.ts";
import { fromEveryCell } from "../../headless/tour/every-cell.ts";
import { openTestConsole, runAutopilot } from "../vita/test-vita.ts";
import type { Benchmark } from "./benchmark.ts";

/** 444 MHz, and an assumed two cycles an instruction, to allow for the caches. */
const INSTRUCTIONS_PER_MICRO = 222;
const HARDEST_TICKS = 40;
const DRAWN_EVERY = 32;

const gameMicros = (tick: Figures) =>
  tick.guestMicros + tick.opsMicros + tick.drawListMicros + tick.submitMicros;
const ms = (micros: number) => Number((micros / 1000).toFixed(2));
const ranked = (values: number[], share: number) =>
  values.toSorted((a, b) => a - b)[Math.ceil(values.length * share) - 1];

/** The game's thread, timed by counting instructions: at the hardest view, and through a battle tape. */
export default (async (graph) => {
  const { start, game, render, playedTapes } = await openTestConsole(graph);
  function time(plan: Plan) {
    const run = runAutopilot(start, plan, { instructionsPerMicro: INSTRUCTIONS_PER_MICRO });
    if (run.fault) throw new TaskError(`The game stopped: ${run.fault}`);
    // The first picture loads the map, so it is part of the boot.
    const drawn = run.figures.filter(({ flags }) => flags & FIGURES_DRAWN).slice(1);
    return { ...run, drawn };
  }

  const gen = await readGen(graph.stages.gen.outputs.gen.path);
  const itinerary = { maps: gen.maps, pitches: PITCHES, rung: "vita", ask: "count" } as const;
  const { map, x, y, pitch } = vitaBudgetOf(await fromEveryCell(gen, game, render, itinerary));
  const options = bootOptions({ warp: `${map}:${x},${y}`, pitch, rung: "vita" }, game.record);
  const hardest = time({ options, buttons: Array(HARDEST_TICKS).fill(0), marks: [] });
  const typical = (of: (tick: Figures) => number) => ms(ranked(hardest.drawn.map(of), 0.5));

  const wild = playedTapes.find(({ name }) => name === "wild")!;
  const tape = time({ ...wild, marks: [], draws: (tick) => tick % DRAWN_EVERY === 0 });
  return {
    bootSeconds: Number((hardest.figures[1].startMicros / 1e6).toFixed(2)),
    hardestView: `${map}:${x},${y} at pitch ${pitch}`,
    hardestCpuMs: typical(gameMicros),
    hardestDrawListMs: typical(({ drawListMicros }) => drawListMicros),
    hardestSubmitMs: typical(({ submitMicros }) => submitMicros),
    hardestGpuTriangles: hardest.loads.at(-1)!.triangles,
    hardestGpuDraws: hardest.loads.at(-1)!.draws,
    tapeMedianCpuMs: ms(ranked(tape.drawn.map(gameMicros), 0.5)),
    tapeWorstCpuMs: ms(ranked(tape.drawn.map(gameMicros), 1)),
    peakBytes: Math.max(...[hardest, tape].map(({ figures }) => figures.at(-1)!.peakBytes)),
  };
}) satisfies Benchmark;
