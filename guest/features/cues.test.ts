/** What is heard in a few scenes, in the cartridge's order. `./run verify` compares the rest with it. */

import assert from "node:assert/strict";
import { itemFixture } from "../../fixtures/item-fixture.ts";
import type { Gen } from "../../schema/gen/mod.ts";
import { BUTTONS } from "../../schema/host.ts";
import {
  decodeOps,
  type Foe,
  playScript,
  recordsOf,
  TestGame,
} from "../../tests/support/test-game.ts";
import type { Script } from "../base/script.ts";
import { experienceAt } from "../rules/party/experience-curve.ts";
import { showTrade } from "./screens/trade-animation.ts";

const TRADE_TEXTS = "WentTo For Sends WavesFarewell Transferred TakeCare".split(" ");
const BATTLE_SONG = /^MUSIC_(DEFEATED|.*_BATTLE$)/;
const WILD: Foe = { species: "GULLET", level: 2 };

/** With a trade's words and sound, an X item, and a bank for battles that has a level's fanfare. */
function cueFixture(): Gen {
  const gen = itemFixture();
  for (const text of TRADE_TEXTS) gen.texts[`Trade${text}Text`] = text;
  gen.texts.TrainerCharText = "TRADER";
  gen.items.push({
    ...gen.items.at(-1)!,
    id: 0xf0,
    name: "X_ACCURACY",
    displayName: "AIM",
    key: false,
  });
  const [bank] = gen.sounds.banks;
  const renamed = (from: string, to: string) =>
    bank.sounds.map((sound) => sound.name === from ? { ...sound, name: to } : sound);
  const field = renamed("SFX_TURN_ON_PC", "SFX_TRADE_MACHINE");
  const battle = renamed("SFX_GET_ITEM_1", "SFX_LEVEL_UP");
  gen.sounds.banks = [
    { ...bank, isBattle: false, sounds: field.filter(({ name }) => !BATTLE_SONG.test(name)) },
    {
      ...bank,
      sounds: battle.filter(({ name }) => name.startsWith("SFX") || BATTLE_SONG.test(name)),
    },
  ];
  return gen;
}

const records = recordsOf(cueFixture());

function start(party: string, bag?: string): TestGame {
  const testGame = new TestGame(records, { warp: "GULL_WALK:8,13", party, bag });
  testGame.play("wait 1");
  return testGame;
}

function begin({ game }: TestGame, script: Script<unknown>): void {
  playScript(
    game,
    (function* () {
      yield* script;
    })(),
  );
}

/** What lines of a tape sound like, without the buttons' blips. Every cry is `cry`. */
function heard(testGame: TestGame, ...lines: string[]): string[] {
  const { data } = testGame.game;
  const cries = testGame.game.progress.party.map(({ species }) => data.cry(species)?.sound);
  return testGame.play(...lines)
    .filter(([op]) => op === "music" || op === "effect" || op === "cry")
    .map(([, sound]) => data.sound(sound)!)
    .map(({ name, number }) => cries.includes(number) || name.includes("CRY") ? "cry" : name)
    .filter((name) => name !== "SFX_PRESS_AB" && name !== "SFX_START_MENU");
}

Deno.test("a fanfare's number means a new level in a battle, and an item outside it", () => {
  const testGame = start("CINDERKIT:20", "RARE_CANDY:1");
  const { data, progress: { party: [first] }, scene } = testGame.game;
  first.experience = experienceAt(data.battleData.species(first.species), first.level + 1) - 1;
  begin(testGame, scene.battle(WILD));
  const fanfares = (cues: string[]) => cues.filter((name) => /LEVEL_UP|GET_ITEM_1/.test(name));
  assert.deepEqual(fanfares(heard(testGame, "fight", "read")), ["SFX_LEVEL_UP"]);
  assert.deepEqual(fanfares(heard(testGame, "use RARE_CANDY CINDERKIT")), ["SFX_GET_ITEM_1"]);
});

Deno.test("with instant text, a blip does not swallow the fanfare that follows it", () => {
  const testGame = start("CINDERKIT:20");
  const { scene, settings, speaker, textBox } = testGame.game;
  settings.instantText = true;
  textBox.blank();
  speaker.play("SFX_PRESS_AB");
  begin(testGame, scene.say("ItemUseBallText05"));
  assert.deepEqual(heard(testGame, "read"), ["SFX_CAUGHT_MON"]);
});

Deno.test("a move is forgotten with a swap", () => {
  const testGame = start("SPRIGLET:9", "TM_CUT:1");
  const [{ moves }] = testGame.game.progress.party;
  moves.fill(moves[0]);
  assert.deepEqual(heard(testGame, "teach TM_CUT SPRIGLET"), ["SFX_SWAP", "SFX_GET_ITEM_1"]);
});

Deno.test("an evolution starts with a tink and a pause, and then the cry", () => {
  const testGame = start("SPRIGLET:5", "LEAF_STONE:1");
  const cues = heard(testGame, "use LEAF_STONE SPRIGLET");
  assert.deepEqual(cues.slice(0, 3), ["SFX_HEAL_AILMENT", "SFX_TINK", "cry"]);
  const { data } = testGame.game;
  const tickOf = (sound: number) =>
    testGame.ops.findIndex((words) =>
      decodeOps(words).some(([op, first]) => (op === "effect" || op === "cry") && first === sound)
    );
  const pause = tickOf(data.cry(data.id("species", "SPRIGLET"))!.sound) -
    tickOf(data.id("sound", "SFX_TINK"));
  assert.equal(pause, 50);
});

Deno.test("a trade has the machine, the bounces, and one cry from each creature", () => {
  const testGame = start("SPRIGLET:5,GULLET:5");
  const { game } = testGame;
  const [given, received] = game.progress.party;
  begin(testGame, showTrade(game, given.species, received.species));
  assert.deepEqual(heard(testGame, "read"), [
    ...["cry", "SFX_HEAL_HP", "SFX_TRADE_MACHINE", ...Array(15).fill("SFX_TINK")],
    ...["SFX_HEAL_HP", ...Array(3).fill("SFX_SWAP"), "cry"],
  ]);
});

Deno.test("an X item's text waits for a button after its sound", () => {
  const testGame = start("CINDERKIT:20", "X_ACCURACY:1");
  begin(testGame, testGame.game.scene.battle(WILD));
  for (let ticks = 0; testGame.status().menu?.name !== "action"; ticks++) {
    testGame.hold(ticks % 2 && testGame.status().waiting ? BUTTONS.A : 0);
  }
  const cues = heard(testGame, "wait 2", "press DOWN", "press A", "wait 30", "press A", "wait 600");
  assert.deepEqual(cues, ["SFX_HEAL_AILMENT"]);
  assert.deepEqual([testGame.talk[1], testGame.status().waiting], ["AIM!", true]);
});
