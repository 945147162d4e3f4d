/** A clip in the console's folder is listed, and replays exactly, at speed and with its sound. */

import assert from "node:assert/strict";
import { VIDEO_STATES } from "../../../schema/video.ts";
import { planAtThePc, planeIn } from "../../support/desktop/bedroom.ts";
import { BEEP, isSame, packed, testCard, testCardAt } from "../../support/desktop/pictures.ts";
import type { Figures } from "../autopilot.ts";
import type { AutopilotRun, TestConsole } from "../test-console.ts";
import type { Check, ReportFolder } from "./check.ts";

const CLIP_TICKS = 120;
/** As many as can change in every frame without one being skipped. */
const ROWS = 90;
const LEAST_SPEED = 0.998;

export const isPlaying = ({ videoState }: Figures) => VIDEO_STATES[videoState] === "playing";

/** The clip's time that passed over some ticks, as a share of the console's. */
export function speedOf(ticks: readonly Figures[]): number {
  const moved = ticks.filter((tick, at) =>
    at > 0 && tick.videoSequence !== ticks[at - 1].videoSequence
  );
  return moved.length / 60 / ((ticks.at(-1)!.startMicros - ticks[0].startMicros) / 1e6);
}

/** When each of `testCard`'s beeps started, in seconds of the speaker's time. */
export function beepsIn(
  { samples, samplesPerSecond }: NonNullable<AutopilotRun["audio"]>,
): number[] {
  const loud = BEEP.level / 32768 / 2;
  const starts = [];
  for (let at = 0, quiet = 0; at < samples.length; at++) {
    const isLoud = Math.abs(samples[at]) > loud;
    if (isLoud && quiet > 0.8 * samplesPerSecond) starts.push(at / samplesPerSecond);
    quiet = isLoud ? 0 : quiet + 1;
  }
  return starts;
}

export function clipCheck(device: TestConsole, reports: ReportFolder): Check {
  return {
    name: "clip",
    async run() {
      const watching = [100, 101, 101].flatMap((
        ticks,
        index,
      ) => [`wait ${ticks}`, `mark m${index}`]);
      const plan = planAtThePc(
        device,
        "press SELECT",
        "wait 10",
        "press DOWN",
        "mark list",
        "press A",
        ...watching,
        "wait 9",
      );
      const { fault, figures, written, audio } = await device.runAutopilot({
        ...plan,
        blind: true,
        heard: true,
      }, {
        "clips/a damaged one.vxclip": new Uint8Array(9),
        "clips/card.vxclip": packed(testCard(CLIP_TICKS, ROWS)),
      });
      assert.equal(fault, undefined);
      const frames = plan.marks.map((tick) => written[`frame-${tick}.rgba`]);
      await reports.keepFrames("clip", frames);
      for (const [index, tick] of [...plan.marks.entries()].slice(1)) {
        const expected = testCardAt(figures[tick].videoSequence, ROWS);
        assert.ok(isSame(planeIn(frames[index]), expected), `The picture differs at tick ${tick}`);
        assert.deepEqual(device.inspect?.(written[`ge-${tick}.bin`]) ?? [], []);
      }

      // Writing a marked frame takes time, so the speed is that before the first.
      const speed = speedOf(figures.slice(0, plan.marks[1]).filter(isPlaying).slice(2));
      assert.ok(speed >= LEAST_SPEED, `It played at ${speed} of its speed`);
      assert.equal(figures[plan.marks[1]].clipSoundBreaks, 0);
      const beeps = audio && beepsIn(audio).length;
      assert.ok(beeps === undefined || beeps >= 4, `${beeps} beeps were heard`);
      return `3 frames exact, at ${(100 * speed).toFixed(1)}% of its speed, ${
        beeps ?? "no"
      } beeps heard`;
    },
  };
}
