/** A PSP that is slower than the model falls to an even 30 frames a second, and keeps the game's time. */

import assert from "node:assert/strict";
import { parseTape, runTape } from "../../../headless/tape/mod.ts";
import type { Check } from "../../console/checks/check.ts";
import { FRAME_MICROS, modelFrames } from "../frame-model.ts";
import { runOnModel } from "../hardware/machine.ts";
import type { TestPsp } from "../test-psp.ts";

/** The pacer has noticed by the first, and its first spell lasts beyond the second. */
const [FROM, TO] = [100, 260];

export const halfRateCheck = ({ folder, game }: TestPsp): Check => ({
  name: "half-rate",
  async run() {
    const { options, buttons } = await runTape(game, parseTape(`wait ${TO + 10}`, "waiting"), {});
    async function blanksWith(geDelayMicros: (frame: number) => number) {
      const plan = { options, buttons, marks: [], silent: true };
      const { figures } = await runOnModel(folder, plan, { geDelayMicros });
      const ticks = (figures[TO].startMicros - figures[FROM].startMicros) / FRAME_MICROS;
      assert.ok(Math.abs(ticks - (TO - FROM)) < 2, `${TO - FROM} ticks took as long as ${ticks}`);
      const frames = modelFrames(figures).filter(({ tick }) => tick >= FROM && tick < TO);
      return [...new Set(frames.map(({ blanks }) => blanks))];
    }

    assert.deepEqual(await blanksWith(() => 0), [1]);
    assert.deepEqual(await blanksWith((frame) => frame % 2 * FRAME_MICROS), [2]);
    return "with every other frame late, each lasts two blanks, on the hardware model";
  },
});
