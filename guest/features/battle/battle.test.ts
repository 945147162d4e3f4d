import assert from "node:assert/strict";
import { demoGen } from "../../../fixtures/demo/mod.ts";
import { decodeCharacters } from "../../../schema/charmap.ts";
import { BUTTONS } from "../../../schema/host.ts";
import { runMonkey } from "../../../tests/support/monkey.ts";
import { type Foe, recordsOf, TestGame } from "../../../tests/support/test-game.ts";
import { playScript } from "../../world/script-state.ts";
import { experienceAt } from "../../rules/party/experience-curve.ts";
import type { Outcome } from "../../rules/battle/events.ts";

const gen = demoGen();
const records = recordsOf(gen);
const GULLET: Foe = { species: "GULLET", level: 2 };

/** A script that has just begun a battle, and notes how it ends if it gets that far. */
function meet(foe: Foe, party: string, bag?: string) {
  const testGame = new TestGame(records, { warp: "GULL_WALK:8,13", party, bag });
  const outcomes: Outcome[] = [];
  playScript(
    testGame.game,
    (function* () {
      outcomes.push(yield* testGame.game.scene.battle(foe));
    })(),
  );
  return { testGame, outcomes, progress: testGame.game.progress };
}

/** Presses A through texts until the named menu waits. */
function readUntil(testGame: TestGame, menu: string): void {
  for (let ticks = 0; testGame.status().menu?.name !== menu; ticks++) {
    assert.ok(ticks < 20_000 && testGame.status().mode === "battle", `No ${menu} menu came`);
    testGame.hold(testGame.status().waiting && ticks % 2 ? BUTTONS.A : 0);
  }
  testGame.hold(0);
}

function onTheBrink({ game: { data, progress } }: TestGame): void {
  const [creature] = progress.party;
  creature.experience =
    experienceAt(data.battleData.species(creature.species), creature.level + 1) -
    1;
}

Deno.test("a battle leaves the field as it found it: no arena, sprite, tile, fade or alarm", () => {
  const { testGame, outcomes } = meet(GULLET, "CINDERKIT:9");
  const ops = testGame.play("fight", "read");
  assert.deepEqual(outcomes, ["won"]);
  assert.equal(testGame.place, "GULL_WALK:8,13");
  const shown = new Set<number>();
  for (const [name, slot, count] of ops) {
    if (name === "sprite") shown.add(slot);
    if (name === "hideSprites") { for (let n = 0; n < count; n++) shown.delete(slot + n); }
  }
  assert.deepEqual([...shown], []);
  const staged = ops.map(([name]) => name).filter((name) => /arena$/i.test(name));
  assert.deepEqual(staged, ["arena", "endArena"]);
  const { display, data, world } = testGame.game;
  assert.equal(testGame.screen, "");
  assert.equal(display.fade, 0);
  const songs = ops.filter(([name]) => name === "music").map(([, song]) => song).slice(-2);
  assert.deepEqual(songs, [data.id("sound", "MUSIC_DEFEATED_WILD_MON"), world.area.map.song]);
});

Deno.test("a catch joins the party under the nickname that is spelled for it", () => {
  const { testGame, outcomes, progress } = meet(GULLET, "CINDERKIT:30", "POKE_BALL:30");
  const asked = () => testGame.status().menu?.name === "dexEntry";
  for (let ticks = 0; !asked(); ticks++) {
    const { menu, waiting } = testGame.status();
    const button = menu?.name === "action" && menu.cursor === 0 ? BUTTONS.DOWN : BUTTONS.A;
    testGame.hold(waiting && ticks % 2 ? button : 0);
  }
  readUntil(testGame, "naming");
  testGame.play("press A", "press RIGHT", "press A", "press START", "read");
  assert.deepEqual(outcomes, ["caught"]);
  assert.equal(decodeCharacters(progress.party[1].nickname), "AB");
});

Deno.test("a black-out ends the script, halves the money and heals the party at home", () => {
  const { testGame, outcomes, progress } = meet(
    { species: "MOSSBACK", level: 60 },
    "GULLET:2,NIPPER:2",
  );
  testGame.play("fight", "read");
  assert.deepEqual(outcomes, []);
  assert.match(testGame.place, /^WICKHAVEN:/);
  assert.equal(progress.money, 1500);
  assert.ok(progress.party.every(({ hp, stats }) => hp === stats.hp));
  assert.equal(testGame.game.display.fade, 0);
});

Deno.test("losing a friendly match is no black-out", () => {
  const { testGame, outcomes } = meet({ trainer: "RIVAL1", party: 2, friendly: true }, "NIPPER:1");
  testGame.play("fight", "read");
  assert.deepEqual([outcomes, testGame.place], [["lost"], "GULL_WALK:8,13"]);
});

Deno.test("medicine works on the party's screen, and then the enemy has its turn", () => {
  const { testGame, progress } = meet(GULLET, "CINDERKIT:20,DEWDAB:20", "POTION:1");
  progress.party[1].hp = 5;
  testGame.play(
    "fight opening",
    "press DOWN",
    "press A",
    "press A",
    "press DOWN",
    "press A",
    "wait 150",
  );
  assert.equal(testGame.talk[0], "DEWDAB perks");
  assert.match(testGame.screen, /^25\/\d+$/m);
  testGame.play("press A", "wait 90");
  assert.match(testGame.talk[0], /GULLET/);
  assert.deepEqual(progress.bag, []);
});

Deno.test("the alarm sounds while the bar is red, and ends with the battle", () => {
  const testGame = new TestGame(records, { warp: "GULL_WALK:10,15", party: "CINDERKIT:40" });
  testGame.game.progress.party[0].hp = 9;
  const ops = testGame.play("prowl RIGHT", "fight", "read");
  assert.deepEqual(ops.filter(([name]) => name === "alarm"), [["alarm", 1], ["alarm", 0]]);
});

Deno.test("a new level can bring a fifth move and an evolution", () => {
  const { testGame, progress } = meet(GULLET, "SPRIGLET:9");
  onTheBrink(testGame);
  testGame.play("fight", "read");
  const { battleData } = testGame.game.data;
  const [{ species, moves }] = progress.party;
  assert.equal(battleData.species(species).name, "MOSSBACK");
  assert.deepEqual(moves.map((move) => battleData.move(move).name), [
    "BUMP",
    "TAPROOT",
    "NETTLE",
    "SQUAWK",
  ]);
});

Deno.test("the box of a new level's stats goes at the press of a button", () => {
  const { testGame } = meet(GULLET, "DEWDAB:7");
  onTheBrink(testGame);
  testGame.play("fight", "read", "expect level 8");
  assert.deepEqual(testGame.observation().views, []);
});

Deno.test("a tape can ask what it is fighting", () => {
  const { testGame } = meet(GULLET, "CINDERKIT:20");
  testGame.play("fight opening", "expect foe GULLET");
  assert.throws(() => testGame.play("expect foe DEWDAB"), /the foe is GULLET/);
  testGame.play("fight", "read");
  assert.throws(() => testGame.play("expect foe GULLET"), /there is no battle/);
});

Deno.test("B stops an evolution", () => {
  const { testGame, progress } = meet(GULLET, "SPRIGLET:12");
  onTheBrink(testGame);
  testGame.play("fight opening", "press A", "press DOWN");
  readUntil(testGame, "stats");
  testGame.play("press A", "hold B 900", "fight", "read");
  assert.equal(testGame.game.data.battleData.species(progress.party[0].species).name, "SPRIGLET");
  assert.equal(progress.party[0].level, 13);
});

Deno.test("random buttons meet no missing text and no lock in the demo's battles", () => {
  const seen = new Set<string>();
  for (let seed = 0; seed < 16; seed++) {
    const { species } = gen;
    const foe: Foe = seed % 4 === 0
      ? { trainer: "RAMBLER", party: 1 }
      : { species: species[seed % species.length].name, level: 6 + seed % 9 };
    const party = [1, 4, 6].map((step) => `${species[(seed + step) % species.length].name}:9`);
    const { testGame } = meet(foe, party.join(), "POKE_BALL:9,POTION:3,ANTIDOTE:1");
    for (const state of runMonkey(testGame, seed, 1).states) seen.add(state);
  }
  for (const menu of ["action", "moves", "bag", "party", "fighter"]) {
    assert.ok(seen.has(menu), menu);
  }
});

Deno.test("the lesson in catching names its teacher, and leaves the player's name alone", () => {
  const { testGame, outcomes, progress } = meet({ ...GULLET, style: "lesson" }, "NIPPER:5");
  const { playerName } = progress;
  const lines = new Set<string>();
  for (let ticks = 0; outcomes.length === 0 && ticks < 5000; ticks++) {
    testGame.hold(ticks % 2 ? BUTTONS.A : 0);
    assert.equal(progress.playerName, playerName);
    lines.add(testGame.talk[0] ?? "");
  }
  assert.deepEqual(outcomes, ["caught"]);
  assert.ok([...lines].some((line) => line.startsWith("OLD MAN")));
});
