/** What the video plane achieved and cost over some ticks. Times are emulated, and frames modelled. */

import type { Figures } from "../console/autopilot.ts";
import { FRAME_MICROS, modelFrames } from "./frame-model.ts";

export const rounded = (value: number): number => Number(value.toFixed(2));

export function secondsOf(ticks: readonly Figures[]): number {
  return (ticks.at(-1)!.startMicros - ticks[0].startMicros) / 1e6;
}

export function videoFigures(ticks: readonly Figures[]) {
  const frames = modelFrames(ticks);
  const pictures = ticks.at(-1)!.videoPictures - ticks[0].videoPictures;
  return {
    seconds: rounded(secondsOf(ticks)),
    fps: rounded(pictures / secondsOf(ticks)),
    worstFrameMs: rounded(frames.reduce((most, { micros }) => Math.max(most, micros), 0) / 1000),
    lateFrames: frames.filter(({ micros }) => micros > FRAME_MICROS).length,
  };
}
