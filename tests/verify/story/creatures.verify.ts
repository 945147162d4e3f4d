import assert from "node:assert/strict";
import { playLines } from "../../../headless/tape/lines.ts";
import { assertCreaturesSaveTheSame } from "../../support/creatures/watch.ts";
import { isYellow } from "../pack.ts";
import { Playthrough, storyTape } from "./kanto.ts";

const whole = await storyTape("whole");
const boot = (set: string[]) => new Playthrough({ title: true, set });
const percent = (share: number) => `${Math.round(100 * share)}%`;

Deno.test("the whole story ends in the same save with a follower and wildlife as without", () => {
  const plain = boot([]);
  playLines(whole, plain);
  const seen = assertCreaturesSaveTheSame(boot, plain.buttons, plain.game.saves.toBytes());
  console.log(
    `Of ${plain.buttons.length} ticks, the follower was out for ${percent(seen.follower)} and ` +
      `wildlife for ${percent(seen.wildlife)}`,
  );
  // In Yellow the follower stays in while Pikachu is out.
  assert.ok(isYellow ? seen.follower < 0.5 : seen.follower > 0.5);
  assert.ok(seen.wildlife > 0.2);
});

Deno.test("the story can be finished with touch encounters, whatever else is shown", () => {
  const bootByTouch = (set: string[]) => boot(["touchEncounters=on", ...set]);
  const played = bootByTouch([]);
  const { creatures: { wildlife }, hooks, progress, saves } = played.game;
  const { fight } = hooks;
  let touched = 0;
  hooks.fight = (opponent, lastWords) => {
    if (wildlife.met) touched++;
    return fight(opponent, lastWords);
  };
  playLines(whole, played);
  assert.deepEqual([progress.badges, progress.hallOfFameTeams], [0xff, 1]);
  assert.ok(touched > 100);
  assertCreaturesSaveTheSame(bootByTouch, played.buttons, saves.toBytes());
  console.log(`${touched} creatures were touched in ${played.buttons.length} ticks`);
});
