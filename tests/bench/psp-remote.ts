import { Sender } from "../../desktop/sender.ts";
import { MOST_UNSHOWN_PACKETS, VIDEO_STATES } from "../../schema/video.ts";
import { serve } from "../../tasks/commands/desktop/broadcast.ts";
import { openRingTransport } from "../../tasks/commands/desktop/ring-transport.ts";
import { planAtThePc } from "../support/desktop/bedroom.ts";
import { speckles } from "../support/desktop/pictures.ts";
import { MEMORY_STICK } from "../psp/frame-model.ts";
import { runWithRing } from "../psp/remote-autopilot.ts";
import { openTestConsole } from "../psp/test-psp.ts";
import { videoFigures } from "../psp/video-figures.ts";
import { scratchFolder } from "../../tasks/files/scratch.ts";
import { TaskError } from "../../schema/task-error.ts";
import type { Benchmark } from "./benchmark.ts";

const SCREENS = [1, 2, 3].map((seed) => speckles(seed).pixels);

/**
 * Every pixel changing, from a sender that keeps the ring full, so that the PSP is what limits `fps`.
 * USB is given the Memory Stick's pace, for want of a figure of its own.
 */
export default (async (graph) => {
  await using device = await openTestConsole(graph);
  const plan = { ...planAtThePc(device, "wait 900"), blind: true, pace: MEMORY_STICK };
  await using scratch = await scratchFolder();
  await using ring = await openRingTransport(scratch.path);
  const sender = new Sender(Infinity);
  let [time, sent] = [0, 0];
  const { fault, figures } = await runWithRing(device, plan, scratch.path, () => {
    for (let left = MOST_UNSHOWN_PACKETS; left > 0; left--, time++) {
      serve(ring, sender, { time, plane: () => SCREENS[sent++ % SCREENS.length] }, time);
    }
  });
  const live = figures.findIndex(({ videoState }) => VIDEO_STATES[videoState] === "live");
  if (fault || live < 0) throw new TaskError(`The game showed no picture. ${fault ?? ""}`);
  return { ...videoFigures(figures.slice(live)), emulator: device.emulator };
}) satisfies Benchmark;
