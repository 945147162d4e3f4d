/** The PSP has one stick, which is the camera's while SQUARE is down. PPSSPP here has none. */

import assert from "node:assert/strict";
import { parseTape, runTape } from "../../../headless/tape/mod.ts";
import type { Check } from "../../console/checks/check.ts";
import { readDump } from "../ge/dump.ts";
import { drawsOf } from "../ge/machine.ts";
import { type Pad, runOnModel } from "../hardware/machine.ts";
import type { TestPsp } from "../test-psp.ts";

const [SQUARE, RIGHT, DOWN] = [0x8000, 0x20, 0x40];
const PUSH_TICKS = 10;
const TAPE = `hold CAMERA+RIGHT ${PUSH_TICKS}\nhold CAMERA+DOWN ${PUSH_TICKS}\nwait 60`;

export const cameraCheck = ({ folder, game }: TestPsp): Check => ({
  name: "camera",
  async run() {
    const { options, buttons: taped } = await runTape(game, parseTape(TAPE, "the camera"), {});
    const [idle, last] = [taped.map(() => 0), taped.length - 1];
    async function viewAfter(buttons: readonly number[], pushes: readonly Pad[] = []) {
      const plan = { options, buttons, marks: [last], draws: () => false, silent: true };
      const padAt = (tick: number) => pushes[Math.floor(tick / PUSH_TICKS)];
      const { written } = await runOnModel(folder, plan, { padAt });
      const draws = drawsOf(readDump(written[`ge-${last}.bin`]).words);
      return [...new Set(draws.map(({ matrices: [, view] }) => view.join()))];
    }

    const turned = await viewAfter(taped);
    assert.notDeepEqual(await viewAfter(idle), turned);
    const byStick: Pad[] = [
      { buttons: SQUARE, stick: [255, 128] },
      { buttons: SQUARE, stick: [128, 255] },
    ];
    assert.deepEqual(await viewAfter(idle, byStick), turned, "The stick gives another view");
    const byPad = [{ buttons: SQUARE | RIGHT }, { buttons: SQUARE | DOWN }];
    assert.deepEqual(await viewAfter(idle, byPad), turned, "The d-pad gives another view");
    return "with SQUARE, the stick and the d-pad turn and zoom the view, on the hardware model";
  },
});
