/** A short self-test shows the console's own figures, logs them, and leaves the player's game alone. */

import assert from "node:assert/strict";
import { decodeFigures } from "../autopilot.ts";
import { playSelfTest, SELF_TEST_FILE } from "../self-test.ts";
import type { TestConsole } from "../test-console.ts";
import type { Check, ReportFolder } from "./check.ts";
import { compareTape } from "./tape.ts";

const SECONDS = 5;

export function selfTestCheck(device: TestConsole, reports: ReportFolder): Check {
  return {
    name: "self-test",
    async run() {
      const { marks, during, ...planned } = playSelfTest(device, SECONDS);
      const plan = { ...planned, marks: marks.map(({ tick }) => tick), blind: true };
      const run = await device.runAutopilot(plan);
      const played = playSelfTest(device, SECONDS, run.figures);
      const compared = await compareTape(device, reports, played, run);

      assert.deepEqual(decodeFigures(run.written[SELF_TEST_FILE]), run.figures.slice(...during));
      assert.deepEqual(Object.keys(run.written).filter((name) => /\.(sav|json)$/.test(name)), []);
      const [before, after] = [marks[0], marks.at(-1)!].map(({ tick }) => run.figures[tick]);
      assert.equal(after.triangles, before.triangles, "The player's scene did not come back");
      return `${compared}; ${during[1] - during[0]} ticks logged, and no save written`;
    },
  };
}
