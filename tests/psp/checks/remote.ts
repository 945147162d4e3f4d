/** A real X display reaches the bedroom, through FFmpeg, `remote` and the ring file. */

import assert from "node:assert/strict";
import { setTimeout as delay } from "node:timers/promises";
import { planeOf } from "../../../desktop/view.ts";
import { PAN_STEPS, VIDEO_STATES, ZOOMS } from "../../../schema/video.ts";
import type { Check, ReportFolder } from "../../console/checks/check.ts";
import { planAtThePc, planeIn } from "../../support/desktop/bedroom.ts";
import { isSame, speckles } from "../../support/desktop/pictures.ts";
import { startRemote } from "../../support/desktop/remote.ts";
import { startXvfb } from "../../support/desktop/xvfb.ts";
import { exists } from "../../../tasks/runner/missing.ts";
import { scratchFolder } from "../../../tasks/files/scratch.ts";
import { RING, runWithRing } from "../remote-autopilot.ts";
import type { TestPsp } from "../test-psp.ts";

export function remoteCheck(device: TestPsp, reports: ReportFolder): Check {
  return {
    name: "remote",
    skip: device.ppsspp.hasPadAndSpeaker ? undefined : `${device.emulator} cannot share its files`,
    async run() {
      // FFmpeg draws the pointer, in the middle, and the view is panned clear of it.
      const screen = speckles(3, 1000, 400);
      await using xvfb = await startXvfb(screen);
      xvfb.paint(screen);
      const lines = ["mark waiting", "press A", "press A", "hold LEFT 64", "wait 300", "mark live"];
      const plan = planAtThePc(device, ...lines);
      await using scratch = await scratchFolder();
      await using remote = startRemote(scratch.path, [], xvfb.display);
      while (!await exists(scratch.at(RING))) {
        const ending = await Promise.race([remote.ending, delay(100)]);
        assert.ok(!ending, `remote ended early: ${ending?.stderr}`);
      }
      const { fault, figures, written } = await runWithRing(
        device,
        { ...plan, blind: true },
        scratch.path,
      );
      assert.equal(fault, undefined);
      const frames = plan.marks.map((tick) => written[`frame-${tick}.rgba`]);
      await reports.keepFrames("remote", frames);

      const states = figures.map(({ videoState }) => VIDEO_STATES[videoState]);
      assert.deepEqual([...new Set(states)], ["closed", "waiting", "live"]);
      const expected = planeOf(screen, { zoom: ZOOMS - 1, x: 0, y: PAN_STEPS / 2 });
      assert.ok(isSame(planeIn(frames[1]), expected), "The picture is not the display's");
      const ticks = states.indexOf("live") - states.indexOf("waiting");
      return `live after ${ticks} ticks; zoomed and panned, every pixel is the display's`;
    },
  };
}
