/** What a glitched save must survive: every screen that could meet its entries, at random. */

import assert from "node:assert/strict";
import { battle, wakeAtLastHealing } from "../../../guest/world/battles.ts";
import type { BoxedCreature } from "../../../guest/rules/party/creature.ts";
import { seededRng } from "../../../guest/base/rng.ts";
import { readSave, writeSave } from "../../../guest/rules/save/mod.ts";
import { bagMenu } from "../../../guest/features/screens/bag.ts";
import { partyMenu } from "../../../guest/features/screens/party.ts";
import { startMenu } from "../../../guest/features/screens/start-menu.ts";
import { showSummary } from "../../../guest/features/screens/summary.ts";
import type { Story } from "../../../guest/script/mod.ts";
import { playScript } from "../../../guest/world/script-state.ts";
import type { Script } from "../../../guest/base/script.ts";
import { visitNurse } from "../../../guest/features/services/center.ts";
import { storeCreatures } from "../../../guest/features/services/creature-storage.ts";
import { storeItems } from "../../../guest/features/services/item-storage.ts";
import { visitMart } from "../../../guest/features/services/mart.ts";
import type { Host } from "../../../schema/host.ts";
import { type Game, TestGame } from "../test-game.ts";
import { playRandomly } from "./random-play.ts";

/** How to start something that a walk would seldom reach, and how many presses it is given. */
export type Activity = readonly [start: (game: Game) => Script<unknown>, presses: number];

/** The activities in which a creature may come or go. */
const HANDING_OVER = ["box PC", "day care", "fossil"];

function* nothing(): Script {}

function wildBattle(game: Game): Script<unknown> {
  const { species } = game.progress.box.findLast((one) => !isPlaceholder(game, one))!;
  return battle(game, { kind: "wild", species, level: 30 });
}

export const ACTIVITIES: Record<string, Activity> = {
  walk: [nothing, 100],
  "START menu": [startMenu, 30],
  party: [partyMenu, 30],
  summary: [(game) => showSummary(game, game.progress.party[0]), 15],
  bag: [bagMenu, 40],
  "box PC": [(game) => (game.progress.party.splice(2), storeCreatures(game)), 60],
  "item PC": [storeItems, 50],
  mart: [(game) => visitMart(game, new Uint8Array()), 40],
  nurse: [(game) => visitNurse(game, undefined), 30],
  battle: [wildBattle, 250],
  "black-out": [wakeAtLastHealing, 20],
};

/** Plays each activity from the save, and returns the save that each ends with. */
export function playGlitched(
  { record, story }: { record: Host["record"]; story: Story },
  saved: Uint8Array,
  seed: number,
  activities = ACTIVITIES,
): Record<string, Uint8Array> {
  const rng = seededRng(seed);
  return Object.fromEntries(
    Object.entries(activities).map(([name, [start, presses]]) => {
      try {
        const testGame = new TestGame(record, { saved, seed }, story);
        const { game } = testGame;
        const before = placeholdersOf(game);
        playScript(game, start(game) as Script);
        playRandomly(testGame, rng, presses);
        const after = game.saves.toBytes();
        assert.deepEqual(writeSave(readSave(after, game.data), game.data), after);
        if (!HANDING_OVER.includes(name)) {
          assert.deepEqual(placeholdersOf(new TestGame(record, { saved: after }).game), before);
        }
        return [name, after];
      } catch (cause) {
        throw new Error(`Random play failed in the activity "${name}"`, { cause });
      }
    }),
  );
}

function isPlaceholder({ data }: Game, { species }: BoxedCreature): boolean {
  return !data.has("species", species);
}

/** What no play changes of each placeholder, in an order of its own. */
function placeholdersOf(game: Game): string[] {
  const { party, box } = game.progress;
  return [...party, ...box].filter((one) => isPlaceholder(game, one))
    .map(({ species, level, experience, moves, types, dvs, statExperience, trainerId }) =>
      JSON.stringify([species, level, experience, moves, types, dvs, statExperience, trainerId])
    ).sort();
}
