/** TRIANGLE shows the figures, and the HOME menu's Exit ends the program. */

import assert from "node:assert/strict";
import { FIGURES_BUTTON } from "../../../schema/console.ts";
import { SCREEN_WIDTH } from "../../../schema/view.ts";
import type { Album, Check } from "../../console/checks/check.ts";
import { compareFrames } from "../../console/likeness.ts";
import { framesAt } from "../../../headless/tape/frames.ts";
import type { PspRig } from "../rig.ts";
import { EXITED } from "../../emulators/ppsspp/session.ts";

const TICKS = 64;
const PANEL = { width: 176, height: 68 };

export function mannersCheck(
  { fly, game, render, journeys: [journey] }: PspRig,
  album: Album,
): Check {
  return {
    name: "manners",
    async run() {
      const buttons = journey.buttons.slice(0, TICKS).map((held, tick) =>
        tick ? held : held | FIGURES_BUTTON
      );
      const mark = TICKS - 1;
      const flight = await fly({ ...journey, buttons, marks: [mark], blind: true, leaves: true });
      assert.equal(flight.fault, undefined);
      assert.ok(flight.log.some((line) => EXITED.test(line)), "The program did not exit");

      const frame = flight.written[`frame-${mark}.rgba`];
      await album.keepFrames("figures", [frame]);
      const [sim] = await framesAt(render, game.pak, journey, [mark], "pixels");
      const { blots } = compareFrames(frame, sim.rgba!);
      const panel = Array.from({ length: PANEL.height }, (_, row) => {
        return [...new Uint32Array(frame.slice().buffer, row * SCREEN_WIDTH * 4, PANEL.width)];
      });
      const inked = panel.flat().filter((pixel) => pixel === 0xffffffff).length;
      assert.ok(blots > PANEL.width * PANEL.height / 2 && inked > 500, "The figures are not shown");
      return "TRIANGLE shows the figures; the exit callback ends the program";
    },
  };
}
