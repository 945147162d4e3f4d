/** SAVE on a full or a locked Memory Stick says why it failed, and the last save stays. */

import assert from "node:assert/strict";
import { STORAGE } from "../../../schema/save/storage.ts";
import type { Album, Check } from "../../console/checks/check.ts";
import { compareJourney } from "../../console/checks/journey.ts";
import { bootInV8 } from "../../../headless/tape/engine.ts";
import { parseTape } from "../../../headless/tape/mod.ts";
import { playTape } from "../../../headless/tape/play.ts";
import { bootOptions, storageFor } from "../../../headless/tape/start.ts";
import { TestGame } from "../../support/test-game.ts";
import { fly } from "../flight.ts";
import type { PspRig } from "../rig.ts";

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

export function stickChecks(rig: PspRig, album: Album): Check[] {
  const { game, ppsspp, folder } = rig;
  return REFUSALS.map(({ stick, answer, words }) => ({
    name: `${stick}-stick`,
    skip: ppsspp.hasPadAndSpeaker ? undefined : `${ppsspp.name} cannot refuse a write`,
    async run() {
      const start = { saved: new TestGame(game.record).game.saves.toBytes() };
      const options = bootOptions(start, game.record);
      using guest = bootInV8(game, options, { ...storageFor(start), store: () => answer });
      const played = playTape(parseTape(tapeFor(words), "the stick check"), guest);
      const files = { "game.sav": start.saved };
      const journey = { ...played, name: `${stick}-stick`, options, files, save: start.saved };

      const plan = { ...journey, marks: [played.marks[0].tick], draws: () => false };
      const flight = await fly(ppsspp, { ...folder, ...files }, plan, { stick });
      await compareJourney(rig, album, journey, flight);
      assert.deepEqual(Object.keys(flight.written).filter((file) => file.startsWith("game.")), []);
      assert.ok(flight.names.includes("game.sav"), "The save has gone");
      return `the game says "${words}", and the save is as it was`;
    },
  }));
}
