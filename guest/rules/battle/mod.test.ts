import assert from "node:assert/strict";
import * as fc from "fast-check";
import { battleFixture } from "../../../fixtures/battle-fixture.ts";
import { Dice } from "../../../tests/support/battle/dice.ts";
import { randomChoice } from "../../../tests/support/battle/random-choice.ts";
import { armEnemies, Scenarios } from "../../../tests/support/battle/scenario.ts";
import { battleData, id } from "../../../tests/support/battle/scripted-battle.ts";
import { STAT_NAMES } from "../party/stats.ts";
import { seededRng } from "../../base/rng.ts";
import { type Battle, startBattle, update } from "./mod.ts";
import { MOST_LOCKED_TURNS } from "./turn.ts";
import type { BattleEvent, Outcome } from "./events.ts";

const BATTLES = 10_000;
const FAIR_CHOICES = 100;
const MOST_CHOICES = 1000;
const MOST_ROLLS = 2000;
const STATUSES = [0, 1, 2, 3, 4, 5, 6, 7, 8, 16, 32, 64];

const scenarios = new Scenarios(battleFixture(), battleData);

function within(what: string, value: number, least: number, most: number): void {
  if (!Number.isInteger(value) || value < least || value > most) assert.fail(`${what} is ${value}`);
}

function checkRanges({ owner, player, enemy, damage, lockedTurns }: Battle): void {
  const fighters = player.slot < 0 ? [enemy] : [player, enemy];
  for (const { hp, stats, level, status, pp } of [...fighters, ...owner.party]) {
    within("HP", hp, 0, stats.hp);
    within("A level", level, 1, 100);
    assert.ok(STATUSES.includes(status));
    for (const points of pp) within("PP", points, 0, 0xff);
    // Lowering a stat that stands far above its base can leave it at up to 3.5 times 999.
    for (const stat of STAT_NAMES) within(stat, stats[stat], 1, 3496);
  }
  for (const { stages } of fighters) {
    for (const stage of Object.values(stages)) within("A stage", stage, -6, 6);
  }
  for (const { count } of owner.bag) within("A stack", count, 1, 99);
  within("Damage", damage, 0, 0xffff);
  within("Money", owner.money, 0, 999_999);
  within("The party", owner.party.length, 1, 6);
  within("The box", owner.box.length, 0, 20);
  within("The run of turns without a menu", lockedTurns, 0, MOST_LOCKED_TURNS);
}

/** Follows the HP bars by the events alone, as a screen does. */
function follow(bars: Record<string, number | undefined>, events: readonly BattleEvent[]): void {
  for (const event of events) {
    if (event.kind === "appear") bars.enemy = event.portrait.hp;
    else if (event.kind === "sendOut" || event.kind === "portrait") {
      bars[event.side] = event.portrait.hp;
    } else if (event.kind === "faint" || event.kind === "withdraw") bars[event.side] = undefined;
    else if (event.kind === "hp") {
      assert.equal(bars[event.side], event.from);
      bars[event.side] = event.to;
    }
  }
}

/**
 * Two that cannot hurt each other, such as ghosts down to Struggle, go on for ever, as they do on
 * the cartridge. That is no lock if a player who is handed a deadly move can then end it.
 */
function breakStalemate({ player }: Battle): void {
  Object.assign(player, { status: 0, moves: [id("move", "DOOM"), 0, 0, 0], pp: [5, 0, 0, 0] });
  player.stats.speed = 999;
  player.volatile.xAccuracy = true;
}

function play(seed: number): Outcome {
  const scenario = scenarios.make(seed);
  const [dice, source, bars] = [new Dice(~seed), seededRng(seed), {} as Record<string, number>];
  let rolls = 0;
  const rng = {
    byte: () => ++rolls > MOST_ROLLS ? assert.fail("It rolls for ever") : source.byte(),
  };
  const { battle, events } = startBattle(
    scenario.owner,
    scenario.opponent,
    scenario.options,
    battleData,
    rng,
  );
  armEnemies(battleData, battle, scenario);
  follow(bars, events);
  for (let choices = 0; choices < MOST_CHOICES; choices++) {
    const request = battle.request!;
    if (request.kind === "over") return request.outcome;
    if (request.kind === "action") {
      assert.ok(bars.player === battle.player.hp && bars.enemy === battle.enemy.hp);
    }
    if (request.kind === "action" && choices > FAIR_CHOICES) {
      breakStalemate(battle);
    }
    rolls = 0;
    follow(bars, update(battle, randomChoice(battleData, battle, dice), battleData, rng));
    checkRanges(battle);
  }
  return assert.fail("It does not end");
}

Deno.test(`${BATTLES} random battles all end, throw nothing, and keep every value in range`, async () => {
  const outcomes = new Set<Outcome>();
  await fc.assert(fc.property(fc.noBias(fc.nat()), (seed) => void outcomes.add(play(seed))), {
    numRuns: BATTLES,
    seed: 1,
    endOnFailure: true,
  });
  assert.equal(outcomes.size, 6);
});

Deno.test("a battle is plain data: a copy goes on exactly as the original does", () => {
  const { owner, opponent, options } = scenarios.make(4);
  const { battle } = startBattle(owner, opponent, options, battleData, seededRng(1));
  const dice = new Dice(1);
  for (let step = 0; battle.request?.kind !== "over"; step++) {
    const [copy, choice] = [structuredClone(battle), randomChoice(battleData, battle, dice)];
    assert.deepEqual(
      update(copy, choice, battleData, seededRng(step)),
      update(battle, choice, battleData, seededRng(step)),
    );
    assert.deepEqual(copy, battle);
  }
});
