import assert from "node:assert/strict";
import { demoGen } from "../../../fixtures/demo/mod.ts";
import { MOTIONS, SHOTS } from "../../../schema/arena.ts";
import { SUBSTITUTE_PICTURE, WASHES } from "../../../schema/pictures.ts";
import { recordsOf, TestGame } from "../../../tests/support/test-game.ts";
import { delay } from "../../base/script.ts";
import { playScript } from "../../world/script-state.ts";
import { play } from "./events.ts";
import { BattleView } from "./view.ts";

const records = recordsOf(demoGen());
const WILD = { opponent: { kind: "wild" }, enemy: { hp: 9 } };

/** Plays events between two standing fighters. Gives the ops, and the plates that each shot had. */
function filmed(eventsOf, { guise = "itself", battleAnimations = true } = {}) {
  const testGame = new TestGame(records, { warp: "GULL_WALK:8,13", party: "CINDERKIT:9" });
  const { game } = testGame;
  game.settings.battleAnimations = battleAnimations;
  const { species, nickname } = game.progress.party[0];
  const portrait = { species, guise, name: nickname, level: 9, hp: 9, maxHp: 9, status: 0 };
  const events = eventsOf({ ...portrait, experience: 0 }, game.data);
  const view = new BattleView(game);
  for (const side of ["player", "enemy"]) {
    view.fighters[side].dress(portrait);
    view.huds[side].show({ ...portrait, experience: 0 });
  }
  testGame.play("wait 1");
  let isOver = false;
  playScript(
    game,
    (function* () {
      for (const [index, event] of events.entries()) {
        view.director.prepare(events, index);
        if (event.kind === "say") yield* delay(2);
        else yield* play(view, WILD, event);
      }
      isOver = true;
    })(),
  );
  const [ops, shots] = [[], []];
  while (!isOver) {
    const tick = testGame.play("wait 1");
    const plates = game.display.screen.views.filter(({ name }) => name.endsWith("Plate")).length;
    const shot = tick.findLast(([name]) => name === "shot");
    if (shot) shots.push(`${SHOTS[shot[1]]} ${plates}`);
    ops.push(...tick);
  }
  return { ops, shots, data: game.data, species };
}

const say = (label) => ({ kind: "say", labels: [label], values: {} });
const attack = (data, side, ...after) => [
  say("UsedMoveText"),
  { kind: "animation", side, id: data.id("move", "CINDERS"), impact: "hit", tenths: 10 },
  { kind: "hp", side: side === "player" ? "enemy" : "player", from: 9, to: 4, maxHp: 9 },
  ...after,
];

Deno.test("an attack cuts to whoever makes it, with no plates, and back for its animation", () => {
  const { shots, ops } = filmed((_, data) => attack(data, "player"));
  assert.deepEqual(shots, ["nearLow 0", "close 2", "waiting 2"]);
  const bursts = ops.filter(([name]) => name === "burst");
  assert.deepEqual(bursts.map(([, side, wash, motion]) => [side, wash, MOTIONS[motion]]), [
    [0, WASHES.flame, "gather"],
    [1, WASHES.flame, "rise"],
  ]);
});

Deno.test("a critical hit and a faint each cut to the one who suffers it", () => {
  const events = (_, data) =>
    attack(data, "enemy", say("CriticalHitText"), { kind: "faint", side: "player" }, say("Next"));
  assert.deepEqual(filmed(events).shots, [
    ...["farLow 0", "close 2", "near 0", "waiting 2"],
    ...["near 0", "waiting 1"],
  ]);
  const still = filmed(events, { battleAnimations: false }).shots;
  assert.deepEqual(still.filter((shot) => !/^(close|waiting)/.test(shot)), []);
});

/** The pictures that a mark wears, one after another. */
const worn = (ops, mark) =>
  ops.filter(([name, at, picture]) => name === "actor" && at === mark && picture !== 0)
    .map(([, , picture]) => picture).filter((picture, at, all) => picture !== all[at - 1]);

Deno.test("a substitute steps aside for its maker's move, and comes back", () => {
  const { ops, data, species } = filmed((_, data) => attack(data, "player"), {
    guise: "substitute",
  });
  assert.deepEqual(worn(ops, 0), [
    data.likeness(species, "front"),
    data.picture(SUBSTITUTE_PICTURE),
  ]);
});

Deno.test("a ghost is unveiled in a shot of its own, and nobody else is", () => {
  const change = (portrait) => [
    { kind: "portrait", side: "enemy", portrait: { ...portrait, guise: "itself" } },
    say("Next"),
  ];
  assert.deepEqual(filmed(change, { guise: "ghost" }).shots, ["farLow 0", "waiting 2"]);
  assert.deepEqual(filmed(change, { guise: "minimized" }).shots, ["waiting 2"]);
});
