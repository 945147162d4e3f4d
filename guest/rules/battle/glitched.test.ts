import assert from "node:assert/strict";
import { battleFixture } from "../../../fixtures/battle-fixture.ts";
import { Dice } from "../../../tests/support/battle/dice.ts";
import { randomChoice } from "../../../tests/support/battle/random-choice.ts";
import { armEnemies, Scenarios } from "../../../tests/support/battle/scenario.ts";
import {
  battleData,
  creature,
  is,
  ScriptedBattle,
  STRIKE,
} from "../../../tests/support/battle/scripted-battle.ts";
import type { Creature } from "../party/creature.ts";
import { refreshStats } from "../party/growth.ts";
import { statsFrom } from "../party/stats.ts";
import { seededRng } from "../../base/rng.ts";
import { startBattle, update } from "./mod.ts";

const UNKNOWN = 0xfe;
const BATTLES = 1500;
const CHOICES = 60;
const MOST_ROLLS = 5000;

const GLITCHES: Partial<Creature>[] = [
  { species: UNKNOWN },
  { types: [UNKNOWN, 0xff] },
  { moves: [0, 0, 0, 0] },
  { moves: [0, 1, 0, 2], pp: [9, 9, 9, 9] },
  { moves: [1, 0, 2, 0], pp: [0, 9, 9, 9] },
  { moves: [UNKNOWN, 0xff, 0, 0], pp: [9, 9, 9, 9] },
  { moves: [UNKNOWN, 1, 0xff, 2], pp: [0xff, 0xff, 0xff, 0xff] },
  { stats: statsFrom(() => 0) },
  { stats: statsFrom(() => 0xffff) },
  { hp: 0xffff },
  { status: 0xff },
  { level: 0 },
  { level: 255, experience: 0xffffff },
];

Deno.test("random battles of glitched parties throw nothing, and never roll for ever", () => {
  const scenarios = new Scenarios(battleFixture(), battleData);
  for (let seed = 0; seed < BATTLES; seed++) {
    const [scenario, dice, source] = [scenarios.make(seed), new Dice(~seed), seededRng(seed)];
    const { owner, opponent, options } = scenario;
    for (const one of owner.party) {
      Object.assign(one, structuredClone({ ...dice.pick(GLITCHES), ...dice.pick(GLITCHES) }));
    }
    owner.bag.push({ item: UNKNOWN, count: 0 });
    let rolls = 0;
    const rng = {
      byte: () => ++rolls > MOST_ROLLS ? assert.fail(`Battle ${seed} hangs`) : source.byte(),
    };
    const { battle } = startBattle(owner, opponent, options, battleData, rng);
    armEnemies(battleData, battle, scenario);
    for (let made = 0; made < CHOICES && battle.request!.kind !== "over"; made++, rolls = 0) {
      update(battle, randomChoice(battleData, battle, dice), battleData, rng);
      assert.ok(owner.party.every(({ hp }) => Number.isInteger(hp) && hp >= 0 && hp <= 0xffff));
      if (battle.request!.kind === "next") assert.ok(owner.party.some(({ hp }) => hp > 0));
    }
  }
});

Deno.test("a glitch move cannot be chosen, and one that knows no other struggles", () => {
  const knowing = (moves: number[]) =>
    new ScriptedBattle({ party: [{ ...creature(), moves, pp: [9, 9, 9, 9] }] });
  is(knowing([UNKNOWN, 1, 0, 0]).choose({ kind: "fight", slot: 0 }), ["MoveDisabled"]);
  for (const moves of [[UNKNOWN, 0, 0, 0], [0, 0, 0, 0], [0, 1, 0, 0]]) {
    is(knowing(moves).battle.request, { kind: "action", picksMove: false });
  }
});

Deno.test("HP above the most is lost only as fast as it is hit", () => {
  const sparring = new ScriptedBattle({ party: [{ ...creature(), hp: 60_000 }] });
  sparring.move(sparring.enemy, "NO_ADDITIONAL_EFFECT", ...STRIKE);
  is(sparring.player.hp, 60_000 - 24);
});

Deno.test("a fall in level leaves a creature standing", () => {
  const one = { ...creature("NEWT", 200), hp: 5, level: 100 };
  refreshStats(battleData, one);
  is(one.hp, 1);
});
