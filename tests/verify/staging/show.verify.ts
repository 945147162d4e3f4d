/** The presentation, with everything that the cartridge can put in it. */

import assert from "node:assert/strict";
import { animate, REARING } from "../../../guest/features/battle/animation/move.ts";
import { BattleView } from "../../../guest/features/battle/view.ts";
import { seededRng } from "../../../guest/base/rng.ts";
import { playScript } from "../../../guest/world/script-state.ts";
import { delay } from "../../../guest/base/script.ts";
import { readGen } from "../../../tasks/files/gen-folder.ts";
import type { TraceTick } from "../../../headless/sim/renderer.ts";
import { openRenderer, readGame } from "../../../tasks/headless.ts";
import { runMonkey } from "../../support/monkey.ts";
import { TestGame } from "../../support/test-game.ts";
import { cooked, graph } from "../reference.ts";
import type { Foe } from "../../../guest/script/verbs/battle.ts";

await cooked();
const [gen, game] = [await readGen(graph.stages.gen.outputs.gen.path), await readGame(graph)];
const render = await openRenderer();
const warp = "ROUTE_1:10,28";
const SAMPLES = 5;

Deno.test("every move changes the picture, whichever side uses it", async () => {
  // Nothing in this room moves by itself.
  const testGame = new TestGame(game.record, { warp: "MT_MOON_1F:14,30" });
  const view = new BattleView(testGame.game);
  // What goes with every move must not count: the lights, the particles and the user's rearing.
  view.dim = () => delay(0);
  view.burst = () => {};
  const fighters = Object.values(view.fighters);
  for (const fighter of fighters) {
    const move = fighter.move.bind(fighter);
    fighter.move = (pose, ticks) => pose === REARING ? delay(0) : move(pose, ticks);
  }
  const plays = gen.moves.flatMap(({ id, name }) =>
    (["player", "enemy"] as const).map((side) => {
      for (const fighter of fighters) {
        fighter.dress({ species: gen.species[0].id, guise: "itself" });
        fighter.restore();
      }
      testGame.hold(0);
      const still = testGame.ops.length - 1;
      playScript(
        testGame.game,
        animate(view, { kind: "animation", side, id, impact: "none", tenths: 10 }),
      );
      while (!testGame.status().waiting) testGame.hold(0);
      const busy = [...testGame.ops.keys()].slice(still + 1).filter((tick) =>
        testGame.ops[tick].length > 0
      );
      const sampled = Array.from({ length: SAMPLES }, (_, n) =>
        busy[Math.floor(n * busy.length / SAMPLES)]);
      return { name: `${name} by the ${side}`, still, sampled };
    })
  );
  const wanted = new Set(plays.flatMap(({ still, sampled }) => [still, ...sampled]));
  async function hashesWithOpsUntil(last: number) {
    const trace = testGame.ops.map((ops, tick): TraceTick => ({
      ops: tick <= last ? ops : new Int32Array(),
      ask: wanted.has(tick) ? ["hash"] : [],
    }));
    const { frames } = await render(game.pak, trace);
    return new Map(frames.map(({ tick, hash }) => [tick, hash]));
  }
  // Fighters breathe and the camera drifts, so each tick is held against the same of an idle battle.
  const [played, idle] = await Promise.all([Infinity, plays[0].still].map(hashesWithOpsUntil));
  const isIdle = (tick: number) => played.get(tick) === idle.get(tick);
  const namesOf = (some: typeof plays) => some.map(({ name }) => name);
  assert.deepEqual(namesOf(plays.filter(({ still }) => !isIdle(still))), []);
  assert.deepEqual(namesOf(plays.filter(({ sampled }) => sampled.every(isIdle))), []);
});

Deno.test("random buttons play random battles to their end, and the core takes every op", async () => {
  const seen = new Set<string>();
  for (let seed = 0; seed < 150; seed++) {
    const rng = seededRng(seed);
    const any = <T>(list: readonly T[]) => list[rng.byte() % list.length];
    const level = 5 + rng.byte() % 50;
    const party = Array.from({ length: 3 }, () => `${any(gen.species).name}:${level}`).join();
    const bag = ["GREAT_BALL", "ETHER", ...Array.from({ length: 6 }, () => any(gen.items).name)];
    const testGame = new TestGame(game.record, {
      warp,
      seed,
      party,
      bag: bag.map((item) => `${item}:3`).join(),
    });
    for (const creature of testGame.game.progress.party) {
      creature.moves = creature.moves.map(() => any(gen.moves).id);
      creature.pp = [9, 9, 9, 9];
    }
    testGame.game.progress.safariBalls = 5;
    const wild = { species: any(gen.species).name, level };
    const [teacher, breaksOut] = [seed % 2 ? "PROF_OAK" : undefined, seed % 3 === 0];
    const foe = any<Foe>([
      ...[wild, wild, { ...wild, ghost: true }, { ...wild, restless: true }],
      ...[{ ...wild, style: "safari" }, { ...wild, style: "lesson", teacher, breaksOut }] as const,
      ...[1, 2, 3].map(() => ({
        trainer: any(gen.trainers.filter(({ parties }) => parties.length > 0)).name,
        party: 1,
      })),
    ]);
    playScript(
      testGame.game,
      (function* () {
        yield* testGame.game.scene.battle(foe);
      })(),
    );
    for (const state of runMonkey(testGame, seed, 1).states) seen.add(state);
    if (seed % 10 > 0) continue;
    await render(
      game.pak,
      testGame.ops.map((ops, tick) => ({ ops, ask: tick % 8 ? [] : ["count"] })),
    );
  }
  const menus = [
    "action",
    "moves",
    "bag",
    "party",
    "fighter",
    "safari",
    "shift",
    "useNext",
    "stats",
    "nickname",
  ];
  assert.deepEqual(menus.filter((menu) => !seen.has(menu)), []);
});
