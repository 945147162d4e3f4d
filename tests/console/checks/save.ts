/** A console continues from a save, and its SAVE writes the files that V8's does. */

import assert from "node:assert/strict";
import { fileName, FILES } from "../../../schema/save/storage.ts";
import { fillLateGame } from "../../support/saves/late-game.ts";
import { bootInV8 } from "../../../headless/tape/engine.ts";
import { parseTape } from "../../../headless/tape/mod.ts";
import { playTape } from "../../../headless/tape/play.ts";
import { bootOptions, storageFor } from "../../../headless/tape/start.ts";
import { TestGame } from "../../support/test-game.ts";
import type { TestConsole } from "../test-console.ts";
import type { Check } from "./check.ts";

const TAPE = "press R\nwalk DOWN 1\npress START\nchoose SAVE\nchoose YES\nwait 10";

/** By default the save is found as a power cut leaves it, just before its last rename. */
export function saveCheck(
  { runAutopilot, game }: TestConsole,
  name = "save",
  foundAs = "game.sav.new",
): Check {
  return {
    name,
    async run() {
      const lateGame = new TestGame(game.record).game;
      fillLateGame(lateGame, 1);
      const start = { saved: lateGame.saves.toBytes() };
      const [options, storage] = [bootOptions(start, game.record), storageFor(start)];
      using guest = bootInV8(game, options, storage);
      const { buttons } = playTape(parseTape(TAPE, "the save check"), guest);

      const stick = { [foundAs]: start.saved };
      const plan = { options, buttons, marks: [], draws: () => false, keepsTime: true };
      const { fault, written, figures } = await runAutopilot(plan, stick);
      assert.equal(fault, undefined);
      for (const file of ["save", "previous", "settings"] as const) {
        const expected = storage.load(FILES[file]);
        assert.ok(typeof expected !== "number", `The tape wrote no ${file} file`);
        const name = fileName(file);
        assert.deepEqual(written[name], new Uint8Array(expected), name);
      }
      const slowest = Math.max(...figures.slice(1).map(({ guestMicros }) => guestMicros));
      return `3 files as V8 wrote them; the slowest tick took ${Math.round(slowest / 1000)} ms`;
    },
  };
}
