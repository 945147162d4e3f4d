import { Sender } from "../../desktop/sender.ts";
import { MOST_UNSHOWN_PACKETS, VIDEO_STATES } from "../../schema/video.ts";
import { serve } from "../../tasks/desktop/broadcast.ts";
import { openRingLine } from "../../tasks/desktop/ring-line.ts";
import { planAtThePc } from "../support/desktop/bedroom.ts";
import { speckles } from "../support/desktop/pictures.ts";
import { MEMORY_STICK } from "../psp/frame-model.ts";
import { flyWithRing } from "../psp/remote-flight.ts";
import { openRig } from "../psp/rig.ts";
import { videoFigures } from "../psp/video-figures.ts";
import { scratchFolder } from "../../tasks/scratch.ts";
import { TaskError } from "../../tasks/task-error.ts";
import type { Benchmark } from "./benchmark.ts";

const SCREENS = [1, 2, 3].map((seed) => speckles(seed).pixels);

/**
 * Every pixel changing, from a sender that keeps the ring full, so that the PSP is what limits `fps`.
 * USB is given the Memory Stick's pace, for want of a figure of its own.
 */
export default (async (graph) => {
  await using rig = await openRig(graph);
  const plan = { ...planAtThePc(rig, "wait 900"), blind: true, pace: MEMORY_STICK };
  await using scratch = await scratchFolder();
  await using ring = await openRingLine(scratch.path);
  const sender = new Sender(Infinity);
  let [time, sent] = [0, 0];
  const { fault, figures } = await flyWithRing(rig, plan, scratch.path, () => {
    for (let left = MOST_UNSHOWN_PACKETS; left > 0; left--, time++) {
      serve(ring, sender, { time, plane: () => SCREENS[sent++ % SCREENS.length] }, time);
    }
  });
  const live = figures.findIndex(({ videoState }) => VIDEO_STATES[videoState] === "live");
  if (fault || live < 0) throw new TaskError(`The game showed no picture. ${fault ?? ""}`);
  return { ...videoFigures(figures.slice(live)), emulator: rig.emulator };
}) satisfies Benchmark;
