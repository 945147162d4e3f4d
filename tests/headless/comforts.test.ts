import assert from "node:assert/strict";
import { demoGen } from "../../fixtures/demo/mod.ts";
import { demoSounds } from "../../fixtures/demo/sound/mod.ts";
import { demoStory } from "../../fixtures/demo/story/mod.ts";
import { STATUS } from "../../guest/rules/party/status.ts";
import { soundPak } from "../../headless/sound/cues.ts";
import { hashOfSamples } from "../../headless/sound/level.ts";
import { listen } from "../../headless/sound/listen.ts";
import { playLines } from "../../headless/tape/lines.ts";
import { readTape } from "../../headless/tape/parse.ts";
import { BUTTONS } from "../../schema/host.ts";
import { OPS } from "../../schema/ops.ts";
import { settingsFrom } from "../../schema/settings.ts";
import { openRenderer } from "../../tasks/headless.ts";
import { runMonkey } from "../support/monkey.ts";
import {
  assertFastForwardSavesTheSame,
  assertRunningMeetsTheSame,
  isHurried,
  withPeopleStanding,
} from "../support/pacing.ts";
import { decodeOps, recordsOf, type Start, TestGame } from "../support/test-game.ts";

const { B, DOWN, FAST, LEFT } = BUTTONS;
const [records, standing] = [recordsOf(demoGen()), withPeopleStanding(demoGen())];
const adventure = await readTape(`${import.meta.dirname}/../../fixtures/tapes/demo/adventure.tape`);
const { rung: _, ...AS_A_PLAYER } = settingsFrom("initial");

const boot = (start: Start) => new TestGame(records, start, demoStory);

/** Holds buttons for sixtieths of a second, as a host does, and counts the game's ticks. */
function holdInTime(testGame: TestGame, buttons: number, sixtieths: number): number {
  const from = testGame.ops.length;
  for (let left = sixtieths; left > 0; left--) {
    do testGame.hold(buttons); while (isHurried(testGame.ops.at(-1)!));
  }
  return testGame.ops.length - from;
}

Deno.test("a walk taken running meets the same creatures, and poison takes as much", () => {
  for (let seed = 0; seed < 3; seed++) {
    const { met, party: [, poisoned] } = assertRunningMeetsTheSame(() => {
      const start = {
        warp: "GULL_WALK:11,15",
        party: "CINDERKIT:60,GULLET:50",
        seed,
        running: true,
      };
      const testGame = new TestGame(standing, start, demoStory);
      testGame.game.progress.party[1].status = STATUS.poison;
      return testGame;
    }, 120);
    // The count of four starts again after each battle.
    const ends = [-1, ...met.map(({ step }) => step), 119];
    const points = ends.slice(1).reduce((sum, end, at) => sum + (end - ends[at] >> 2), 0);
    assert.ok(points < 30);
    assert.equal(poisoned.stats.hp - poisoned.hp, points);
  }
});

Deno.test("B does not hurry a bicycle or a tape", () => {
  const cellsGone = (running: boolean, travel: "walk" | "bike", held: number) => {
    const testGame = boot({ warp: "WICKHAVEN:14,8", running });
    testGame.game.progress.travel = travel;
    testGame.hold(LEFT | held, 34);
    return 14 - testGame.status().x;
  };
  assert.deepEqual([cellsGone(true, "walk", 0), cellsGone(true, "walk", B)], [2, 4]);
  assert.deepEqual([cellsGone(false, "walk", B), cellsGone(true, "bike", B)], [2, 4]);
});

Deno.test("the adventure played fast-forwarded ends in the same save", () => {
  for (const speed of [2, 8]) {
    const gain = assertFastForwardSavesTheSame(
      (set) => boot({ title: true, set }),
      adventure,
      speed,
    );
    assert.ok(gain > speed / 2 && gain <= speed, `×${speed} went ${gain} times as fast`);
  }
});

Deno.test("fast-forward is held or latched, at the chosen speed", () => {
  const ticksFor = (start: Start) => {
    const testGame = boot({ fastSpeed: 3, ...start });
    return [FAST, 0, FAST, 0].map((buttons) => holdInTime(testGame, buttons, 10));
  };
  assert.deepEqual(ticksFor({}), [10, 10, 10, 10]);
  assert.deepEqual(ticksFor({ fastForward: "hold" }), [30, 10, 30, 10]);
  assert.deepEqual(ticksFor({ fastForward: "latch" }), [30, 30, 10, 10]);
  assert.deepEqual(ticksFor({ fastForward: "on" }), [10, 30, 10, 30]);
});

Deno.test("in fast-forward a tap is one step, and a press of Down is one row", () => {
  const testGame = boot({ warp: "WICKHAVEN:14,8", fastForward: "on", fastSpeed: 8 });
  holdInTime(testGame, LEFT, 8);
  holdInTime(testGame, 0, 10);
  assert.equal(testGame.status().x, 13);
  testGame.play("press START", "read");
  holdInTime(testGame, DOWN, 25);
  assert.equal(testGame.status().menu?.cursor, 1);
});

Deno.test("in fast-forward the music keeps its tempo, and each effect is heard", async () => {
  const [render, pak] = [await openRenderer(), soundPak(demoSounds())];
  const hear = async (
    fastForward: "off" | "on",
    play: (testGame: TestGame) => void,
    without = "",
  ) => {
    const testGame = boot({ warp: "WICKHAVEN:14,8", fastForward, fastSpeed: 8 });
    play(testGame);
    const ticks = testGame.ops.map((words) =>
      decodeOps(words)
        .filter(([name]) => name !== without && /^(music|effect|cry|catchUp|hurry)$/.test(name))
        .flatMap(([name, ...args]) => [OPS[name].code | args.length << 16, ...args])
    );
    return hashOfSamples(await listen(render, pak, ticks));
  };
  const stand = (testGame: TestGame) => holdInTime(testGame, 0, 120);
  assert.equal(await hear("on", stand), await hear("off", stand));

  // The cry is over in the game's time but not in the speaker's, and would refuse the blip.
  const cryThenBlip = (testGame: TestGame) => {
    const { speaker } = testGame.game;
    speaker.cry("GULLET");
    for (const _ of speaker.finish()) testGame.hold(0);
    speaker.play("SFX_PRESS_AB");
    stand(testGame);
  };
  assert.notEqual(await hear("on", cryThenBlip), await hear("on", cryThenBlip, "effect"));
});

Deno.test("instant text shows a page at once, and the same pages", () => {
  const read = (instantText: boolean) => {
    const testGame = boot({ warp: "WICKHAVEN:12,12", instantText });
    testGame.play("press A");
    const ticks: number[] = [];
    while (testGame.status().mode === "text") {
      const from = testGame.ops.length;
      while (!testGame.status().waiting) testGame.hold(0);
      ticks.push(testGame.ops.length - from);
      testGame.play("press A", "wait 1");
    }
    return ticks;
  };
  const [instant, typed] = [read(true), read(false)];
  assert.equal(instant.length, typed.length);
  assert.ok(Math.max(...instant) < 20 && Math.max(...typed) > 60, `${instant} and ${typed}`);
});

Deno.test("with a player's comforts the adventure ends, and a monkey finds no lock", () => {
  const played = boot({ ...AS_A_PLAYER, title: true });
  playLines(adventure, played);
  assert.ok(played.game.scene.has("BOATS_HOME"));
  [...played.saves.values()].slice(-3).forEach((saved, seed) => {
    const testGame = boot({ ...AS_A_PLAYER, saved, seed, title: seed === 0 });
    testGame.game.saves.registeredItem = testGame.game.progress.bag.at(-seed)?.item;
    runMonkey(testGame, seed, 3000);
  });
});
