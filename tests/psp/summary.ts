/** The figures of some runs, as the few numbers that the budget is stated in. */

import { FIGURES_FADING } from "../../schema/console.ts";
import type { Figures } from "../console/autopilot.ts";
import { type Frame, FRAME_MICROS, modelFrames, submittedMicros } from "./frame-model.ts";

const most = (values: readonly number[]) => values.reduce((a, b) => Math.max(a, b), 0);
const total = (values: readonly number[]) => values.reduce((a, b) => a + b, 0);
const percentile = (values: readonly number[], percent: number) =>
  values.toSorted((a, b) => a - b)[Math.ceil(values.length * percent / 100) - 1];
const rounded = (value: number) => Number(value.toFixed(3));
const ms = (micros: number) => rounded(micros / 1000);

/** The most that any one fade outlasts its ticks, were none of the time made up afterwards. */
function longestDelayInFade(frames: readonly Frame[]): number {
  let delay = 0;
  return most(frames.map(({ isFading, micros }) => {
    return delay = isFading ? delay + Math.max(0, micros - FRAME_MICROS) : 0;
  }));
}

/** Each run is one boot. `loadMicros` is what the firmware takes to read the program. */
export function summarise(runs: readonly (readonly Figures[])[], loadMicros = 0) {
  const ticks = runs.flatMap((run) => run.slice(1));
  const frames = runs.flatMap(modelFrames);
  const all = (figure: keyof Figures) => ticks.map((tick) => tick[figure]);
  const meanMs = (figure: keyof Figures) => ms(total(all(figure)) / ticks.length);
  const atEnd = (figure: keyof Figures) => total(runs.map((run) => run.at(-1)![figure]));
  const worst = (some: readonly Frame[]) => ms(most(some.map(({ micros }) => micros)));
  const seen = frames.filter(({ isFading }) => !isFading);
  const lateFrames = frames.filter(({ blanks }) => blanks > 1).length;
  const longFrames = frames.filter(({ micros }) => micros > FRAME_MICROS).length;
  const firstPicture = most(runs.map((run) => run[1].startMicros + FRAME_MICROS));
  return {
    bootSeconds: rounded((loadMicros + firstPicture) / 1e6),
    doorSeconds: rounded(most(runs.map((run) => longestDelayInFade(modelFrames(run)))) / 1e6),
    guestMs: meanMs("guestMicros"),
    cpuP99Ms: ms(percentile(frames.map(({ cpuMicros }) => cpuMicros), 99)),
    worstFrameMs: worst(seen),
    worstShownMs: ms(most(seen.map(({ blanks }) => blanks * FRAME_MICROS))),
    worstFadeFrameMs: worst(frames.filter(({ isFading }) => isFading)),
    frames: frames.length,
    longFrames,
    lateFrames,
    onTimePercent: rounded(100 * (frames.length - lateFrames) / ticks.length),
    onTimeOutsideFadesPercent: rounded(
      100 * seen.filter(({ blanks }) => blanks === 1).length /
        ticks.filter(({ flags }) => !(flags & FIGURES_FADING)).length,
    ),
    audioUnderruns: atEnd("audioUnderruns"),
    audioHeldMs: atEnd("audioHeldMillis"),
    peakBytes: most(all("peakBytes")),
    collections: atEnd("collections"),
    opsMs: meanMs("opsMicros"),
    drawListMs: meanMs("drawListMicros"),
    submitMs: meanMs("submitMicros"),
    audioMs: meanMs("audioMicros"),
    mostIoMs: ms(most(all("ioMicros"))),
    mostTriangles: most(all("triangles")),
    mostDraws: most(all("draws")),
  };
}

/**
 * How many triangles fit in a frame. Each of the busiest tenth of the frames is scaled up until it is
 * full, with its draws and their encoding; its pixels and the rest stay as they are.
 * Nine in ten of those frames then hold this many.
 */
export function trianglesAllowed(runs: readonly (readonly Figures[])[]): number {
  const frames = runs.flatMap((run) =>
    modelFrames(run).filter(({ isFading }) => !isFading).map(({ tick, micros }) => {
      const { triangles, submitMicros } = run[tick];
      const growing = submittedMicros(run[tick]) + submitMicros;
      return { triangles, allowed: triangles * (1 + (FRAME_MICROS - micros) / growing) };
    })
  );
  const least = percentile(frames.map(({ triangles }) => triangles), 90);
  const busiest = frames.filter(({ triangles }) => triangles >= least);
  return Math.floor(percentile(busiest.map(({ allowed }) => allowed), 10));
}
