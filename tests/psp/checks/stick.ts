/** SAVE on a full or a locked Memory Stick says why it failed, and the last save stays. */

import assert from "node:assert/strict";
import { STORAGE } from "../../../schema/save/storage.ts";
import type { Check, ReportFolder } from "../../console/checks/check.ts";
import { compareTape } from "../../console/checks/tape.ts";
import { bootInV8 } from "../../../headless/tape/engine.ts";
import { parseTape } from "../../../headless/tape/mod.ts";
import { playTape } from "../../../headless/tape/play.ts";
import { bootOptions, storageFor } from "../../../headless/tape/start.ts";
import { TestGame } from "../../support/test-game.ts";
import { runAutopilot } from "../autopilot.ts";
import type { TestPsp } from "../test-psp.ts";

const REFUSALS = [
  { stick: "full", answer: STORAGE.full, words: "no room" },
  { stick: "locked", answer: STORAGE.blocked, words: "locked" },
] as const;

const tapeFor = (words: string) =>
  `press START
  choose SAVE
  press A
  until screen ${words}
    wait 10
  end
  mark refused`;

export function stickChecks(device: TestPsp, reports: ReportFolder): Check[] {
  const { game, ppsspp, folder } = device;
  return REFUSALS.map(({ stick, answer, words }) => ({
    name: `${stick}-stick`,
    skip: ppsspp.hasPadAndSpeaker ? undefined : `${ppsspp.name} cannot refuse a write`,
    async run() {
      const start = { saved: new TestGame(game.record).game.saves.toBytes() };
      const options = bootOptions(start, game.record);
      using guest = bootInV8(game, options, { ...storageFor(start), store: () => answer });
      const playback = playTape(parseTape(tapeFor(words), "the stick check"), guest);
      const files = { "game.sav": start.saved };
      const played = { ...playback, name: `${stick}-stick`, options, files, save: start.saved };

      const plan = { ...played, marks: [played.marks[0].tick], draws: () => false };
      const run = await runAutopilot(ppsspp, { ...folder, ...files }, plan, { stick });
      await compareTape(device, reports, played, run);
      assert.deepEqual(Object.keys(run.written).filter((file) => file.startsWith("game.")), []);
      assert.ok(run.names.includes("game.sav"), "The save has gone");
      return `the game says "${words}", and the save is as it was`;
    },
  }));
}
