import { CLIP_SAMPLE_RATE, PLANE_HEIGHT } from "../../schema/video.ts";
import type { Figures } from "../console/autopilot.ts";
import { beepsIn, isPlaying, speedOf } from "../console/checks/clip.ts";
import { planAtThePc } from "../support/desktop/bedroom.ts";
import { packed, testCard } from "../support/desktop/pictures.ts";
import { MEMORY_STICK } from "../psp/frame-model.ts";
import { openTestConsole } from "../psp/test-psp.ts";
import { rounded, secondsOf, videoFigures } from "../psp/video-figures.ts";
import { TaskError } from "../../schema/task-error.ts";
import type { Benchmark } from "./benchmark.ts";

const CLIP_SECONDS = 15;
const SOAK_SECONDS = 600;

function queuedMs(ticks: readonly Figures[]): number {
  const frames = ticks.reduce((sum, tick) => sum + tick.clipSoundFrames, 0) / ticks.length;
  return rounded(1000 * frames / CLIP_SAMPLE_RATE);
}

/** A clip in which nearly every pixel changes, looped for ten minutes. It takes at least as long. */
export default (async (graph) => {
  await using device = await openTestConsole(graph);
  const plan = planAtThePc(
    device,
    "press SELECT",
    "wait 10",
    "press A",
    `wait ${60 * SOAK_SECONDS + 90}`,
  );
  const { fault, figures, audio } = await device.runAutopilot(
    { ...plan, blind: true, heard: true, pace: MEMORY_STICK },
    { "clips/storm.vxclip": packed(testCard(60 * CLIP_SECONDS, PLANE_HEIGHT - 3)) },
  );
  if (fault) throw new TaskError(`The game stopped: ${fault}`);
  const ticks = figures.filter(isPlaying).slice(2);
  const [early, late] = [ticks.slice(600, 1200), ticks.slice(-600)];

  // The beeps that the speaker gave, against the ticks that showed their pictures.
  const settled = <Item>(items: Item[]) => items.slice(10, SOAK_SECONDS - 1);
  const shown = settled(ticks.filter(({ videoSequence }) => videoSequence % 60 === 0));
  const heard = settled(audio ? beepsIn(audio) : []);
  return {
    ...videoFigures(ticks),
    speedPercent: rounded(100 * speedOf(ticks)),
    soundBehindAtFirstMs: queuedMs(early),
    soundBehindAtLastMs: queuedMs(late),
    soundDriftAtSpeakerMs: rounded(1000 * (heard.at(-1)! - heard[0] - secondsOf(shown))),
    soundBreaks: ticks.at(-1)!.clipSoundBreaks,
    heapGrowthBytes: late.at(-1)!.heapBytes - early[0].heapBytes,
    peakGrowthBytes: late.at(-1)!.peakBytes - early[0].peakBytes,
    emulator: device.emulator,
  };
}) satisfies Benchmark;
