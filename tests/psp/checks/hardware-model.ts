/** The hardware model plays the golden tapes truly, and finds the right pages in video memory. */

import assert from "node:assert/strict";
import type { Check } from "../../console/checks/check.ts";
import { assertSameOps } from "../../console/checks/tape.ts";
import { assertSkipsThePagesData, type FileRead } from "../../console/pak-reads.ts";
import { readDump } from "../ge/dump.ts";
import { brokenRules } from "../ge/rules.ts";
import { runOnModel } from "../hardware/machine.ts";
import { placeOf } from "../hardware/memory.ts";
import type { TestPsp } from "../test-psp.ts";

const MARKED_EVERY = 50;
const MOST_TICKS = 600;

export const hardwareModelCheck = ({ folder, game, playedTapes }: TestPsp): Check => ({
  name: "hardware-model",
  async run() {
    const copied = new Set<number>();
    const reads: FileRead[] = [];
    for (const played of playedTapes) {
      const buttons = played.buttons.slice(0, MOST_TICKS);
      const marks = [...buttons.keys()].filter((tick) => (tick + 1) % MARKED_EVERY === 0);
      const run = await runOnModel({ ...folder, ...played.files }, { ...played, buttons, marks });
      assertSameOps(run, played.ops.slice(0, MOST_TICKS));
      reads.push(...run.reads);
      for (const tick of marks) {
        const dump = readDump(run.written[`ge-${tick}.bin`]);
        assert.deepEqual(brokenRules(dump), [], `${played.name}, at tick ${tick}`);
        const { main = [], video = [] } = Object.groupBy(dump.regions, (it) => placeOf(it.address));
        for (const { crcAtEnd } of video) {
          const isTrue = main.some((original) => original.crcAtEnd === crcAtEnd);
          assert.ok(isTrue, `${played.name} has a false copy in video memory at tick ${tick}`);
          copied.add(crcAtEnd);
        }
      }
    }
    assert.ok(copied.size > 1, "Hardly a page was read from video memory");
    assertSkipsThePagesData(game.pak, reads);
    return `${playedTapes.length} tapes; none of the page's data read; ${copied.size} pages read from video memory`;
  },
});
