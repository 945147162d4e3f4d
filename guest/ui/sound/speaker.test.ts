import assert from "node:assert/strict";
import { demoGen } from "../../../fixtures/demo/mod.ts";
import { BUTTONS } from "../../../schema/host.ts";
import { FULL_VOLUME } from "../../../schema/sound/format.ts";
import {
  decodeOps,
  type Op,
  recordsOf,
  soundNames,
  TestGame,
} from "../../../tests/support/test-game.ts";
import type { Script } from "../../base/script.ts";

const gen = demoGen();
const record = recordsOf(gen);
const names = soundNames(gen.sounds);
const ticksOf = (name: string) => gen.sounds.banks[0].sounds.find((s) => s.name === name)!.ticks;

function testGameAt(warp: string): TestGame {
  const testGame = new TestGame(record, { warp });
  testGame.play("wait 1");
  return testGame;
}

/** The sounds among some ops, a song with its fade interval. */
function heard(ops: readonly Op[]): string[] {
  return ops.flatMap(([op, sound, fade]) => {
    if (op === "music") return `${names[sound]} ${fade}`;
    return op === "effect" || op === "cry" ? names[sound] : [];
  });
}

function ticksTaken({ game }: TestGame, script: Script): number {
  let ticks = 0;
  for (; !script.next().done; ticks++) game.frame(0);
  return ticks;
}

Deno.test("an effect that would be refused is played once the others have been ended", () => {
  const testGame = testGameAt("WICKHAVEN:10,1");
  const { speaker } = testGame.game;
  const [first, second] = ["SFX_PRESS_AB", "SFX_GET_ITEM_2"] as const;
  speaker.play(first);
  speaker.play(second);
  assert.deepEqual(heard(testGame.play("wait 1")), [first]);
  speaker.endEffects();
  speaker.play(second);
  const ops = testGame.play("wait 1");
  assert.deepEqual([ops[0], heard(ops)], [["catchUp"], [second]]);
});

Deno.test("a game starts its map's song at once, and fades to the next map's", () => {
  const testGame = testGameAt("WICKHAVEN:10,1");
  assert.deepEqual(heard(testGame.ops.flatMap(decodeOps)), ["MUSIC_VILLAGE 0"]);
  assert.deepEqual(heard(testGame.play("walk UP 3")), ["MUSIC_TRAIL 10"]);
});

Deno.test("a door sounds like one, and stairs between maps with one song leave it playing", () => {
  const atDoor = testGameAt("WICKHAVEN:6,7");
  assert.deepEqual(heard(atDoor.play("walk UP 1", "wait 60")), [
    "SFX_GO_INSIDE",
    "MUSIC_HEARTH 10",
  ]);
  const atStairs = testGameAt("KEEPERS_HOUSE_1F:7,2");
  assert.deepEqual(heard(atStairs.play("walk UP 1", "wait 60")), ["SFX_GO_OUTSIDE"]);
});

Deno.test("pushing at a wall bumps again only when the last bump has ended", () => {
  const testGame = testGameAt("WICKHAVEN:9,3");
  const bumps = heard(testGame.play(`hold UP ${3 * ticksOf("SFX_COLLISION")}`));
  assert.deepEqual(bumps, Array(3).fill("SFX_COLLISION"));
});

Deno.test("a ledge has its sound, and so has each button that turns a page", () => {
  assert.deepEqual(heard(testGameAt("GULL_WALK:8,9").play("hold DOWN 4", "wait 40")), [
    "SFX_LEDGE",
  ]);
  const testGame = testGameAt("KEEPERS_HOUSE_1F:3,5");
  testGame.play("hold UP 1", "wait 30", "press A", "wait 200");
  assert.deepEqual(heard(testGame.play("press A")), ["SFX_PRESS_AB"]);
});

Deno.test("a wait lasts as long as the jingle or cry, which a lesser effect cannot cut short", () => {
  const testGame = testGameAt("WICKHAVEN:10,9");
  const { speaker } = testGame.game;
  speaker.play("SFX_GET_ITEM_1");
  speaker.play("SFX_PRESS_AB");
  assert.equal(ticksTaken(testGame, speaker.finish()), ticksOf("SFX_GET_ITEM_1"));
  const [cry] = gen.sounds.cries;
  speaker.cry(cry.species);
  assert.equal(ticksTaken(testGame, speaker.finish()), cry.ticks);
});

Deno.test("nothing is waited for during a fade or the alarm, or when the sound is missing", () => {
  const testGame = testGameAt("WICKHAVEN:10,9");
  const { speaker } = testGame.game;
  const waitFor = (play: () => void) => (play(), ticksTaken(testGame, speaker.finish()));
  assert.equal(waitFor(() => speaker.play("SFX_SS_ANNE_HORN")), 0);
  assert.equal(waitFor(() => speaker.cry("NOBODY")), 0);
  speaker.stop(4);
  assert.equal(waitFor(() => speaker.play("SFX_SAVE")), 0);
  assert.equal(ticksTaken(testGame, speaker.finishMusic()), 8 * 5);
  speaker.setAlarm(true);
  assert.equal(waitFor(() => speaker.play("SFX_SAVE")), 0);
});

Deno.test("SELECT with a shoulder button changes the volume, and not the pitch", () => {
  const testGame = testGameAt("WICKHAVEN:10,9");
  const { game } = testGame;
  const { pitch } = game.settings;
  const volumes = [BUTTONS.R, BUTTONS.L, BUTTONS.L, BUTTONS.R].map((shoulder) => {
    game.frame(BUTTONS.SELECT);
    game.frame(BUTTONS.SELECT | shoulder);
    return game.settings.volume - FULL_VOLUME;
  });
  assert.deepEqual([volumes, game.settings.pitch], [[0, -1, -2, -1], pitch]);
  game.settings.volume = 3;
  assert.deepEqual(testGame.play("wait 2").filter(([op]) => op === "volume"), [["volume", 3]]);
});
