/** Each way that a copy of the game can be broken gives a screen that says so, and leaves the save alone. */

import assert from "node:assert/strict";
import { assertShowsMessage, brokenPaks, flipped } from "../../console/broken-paks.ts";
import { runAutopilot } from "../autopilot.ts";
import type { Folder } from "../../console/test-console.ts";
import type { TestPsp } from "../test-psp.ts";
import type { Check, ReportFolder } from "../../console/checks/check.ts";

export function faultChecks(
  { ppsspp, folder, playedTapes }: TestPsp,
  reports: ReportFolder,
): Check[] {
  const { "EBOOT.PBP": eboot, "game.vxpak": pak } = folder;
  type Case = [name: string, folder: Folder, message: RegExp];
  const cases: Case[] = [
    ...brokenPaks(pak).map(({ name, pak, message }): Case => {
      return [name, { "EBOOT.PBP": eboot, ...pak && { "game.vxpak": pak } }, message];
    }),
    ["damaged-eboot", { ...folder, "EBOOT.PBP": flipped(eboot, -1) }, /EBOOT\.PBP is damaged/],
  ];
  return cases.map(([name, broken, message]) => ({
    name,
    async run() {
      const { fault, written } = await runAutopilot(ppsspp, {
        ...broken,
        "game.sav": playedTapes[0].save,
      }, {
        options: playedTapes[0].options,
        buttons: [0],
        marks: [],
      });
      assert.match(fault ?? "no fault", message);
      assert.deepEqual(Object.keys(written).filter((file) => file.startsWith("game.")), []);
      await reports.keepFrames(name, [written["fault.rgba"]]);
      assertShowsMessage(written["fault.rgba"]);
      return fault!.split("\n")[0];
    },
  }));
}
