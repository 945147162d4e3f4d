import assert from "node:assert/strict";
import { playLines } from "../../../headless/tape/lines.ts";
import { runTape } from "../../../headless/tape/mod.ts";
import { readGame } from "../../../tasks/headless.ts";
import { cooked, graph } from "../reference.ts";
import { isYellow } from "../pack.ts";
import { Playthrough, storyTape } from "./kanto.ts";

const TICKS_A_MINUTE = 3600;

for (const starter of isYellow ? ["pikachu"] : ["bulbasaur", "charmander", "squirtle"]) {
  Deno.test(`buttons alone play from the title to the Boulder Badge with ${starter}`, async () => {
    const played = new Playthrough({ title: true });
    playLines(await storyTape(starter), played);
    assert.equal(played.game.progress.badges, 1);

    const replayed = new Playthrough({ title: true });
    for (const buttons of played.buttons) replayed.hold(buttons);
    assert.deepEqual(replayed.game.saves.toBytes(), played.game.saves.toBytes());
    console.log(`${Math.round(played.buttons.length / TICKS_A_MINUTE)} minutes of play`);
  });
}

Deno.test("every scene gives the same ops under QuickJS, within a console's heap", async () => {
  await cooked();
  const [game, tape] = [await readGame(graph), await storyTape("tour")];
  // Yellow's professor gives no Pokédex to a player with two species.
  const start = { party: isYellow ? "PIKACHU:32" : "MEWTWO:70" };
  const { ops } = await runTape(game, tape, start, "v8");
  const { ops: theirs } = await runTape(game, tape, start, "quickjs");
  assert.equal(theirs.length, ops.length);
  assert.equal(ops.findIndex((words, tick) => words.join() !== theirs[tick].join()), -1);
});
