import assert from "node:assert/strict";
import { outing } from "../../fixtures/outing.ts";
import { recordsOf, Trial } from "../../tasks/tape/trial.ts";
import { NO_TINT } from "../display/display.ts";
import { teach } from "../party/moves.ts";
import { BADGES } from "../party/player.ts";

const records = recordsOf(outing());

/** A game whose first creature knows a move, and a way to use it. */
function knowing(move: string, warp: string, badges = 0xff) {
  const trial = new Trial(records, { warp, party: "SPRIGLET:30,GULLET:30" });
  const { data, progress } = trial.game;
  progress.badges = badges;
  teach(data.almanac, progress.party[0], 0, data.id("move", move));
  const use = (...more: string[]) => {
    trial.play("press START", "choose CREW", "choose SPRIGLET", `choose ${move}`, ...more, "read");
    trial.play(...Array(4).fill("press B\nread"));
  };
  return { trial, use, ...trial.game };
}

Deno.test("Cut needs its badge and a plant ahead, which grows back", () => {
  const { trial, use, world, progress } = knowing("CUT", "WICKHAVEN:10,6", ~BADGES.cascade & 0xff);
  const isClear = () => world.area.isWalkable(9, 6);
  trial.play("press LEFT");
  use();
  progress.badges = BADGES.cascade;
  trial.play("press RIGHT");
  use();
  assert.ok(!isClear());
  trial.play("walk LEFT 1");
  use();
  assert.ok(isClear());
  trial.play("goto CHANDLERY", "goto WICKHAVEN");
  assert.ok(!isClear());
});

Deno.test("Surf steps onto water, and the shore ends it", () => {
  const { trial, use, progress } = knowing("SURF", "WICKHAVEN:12,8", BADGES.soul);
  use();
  trial.play("walk DOWN 3");
  assert.deepEqual([trial.place, progress.travel], ["WICKHAVEN:12,9", "walk"]);
  use();
  trial.play("walk DOWN 1");
  use();
  assert.deepEqual([trial.place, progress.travel], ["WICKHAVEN:12,11", "surf"]);
  trial.play("walk RIGHT 1");
  assert.deepEqual([trial.place, progress.travel], ["WICKHAVEN:13,11", "walk"]);
});

Deno.test("Strength rolls a boulder as far as the ground allows, until the next warp", () => {
  const { trial, use, world, field } = knowing("STRENGTH", "WICKHAVEN:9,8", BADGES.rainbow);
  const boulder = world.crowd.at(8, 8)!;
  trial.play("hold LEFT 100");
  assert.equal(boulder.cellX, 8);
  use();
  trial.play("hold LEFT 900");
  assert.deepEqual([boulder.cellX, trial.place], [2, "WICKHAVEN:3,8"]);
  trial.play("goto CHANDLERY");
  assert.equal(field.isStrong, false);
});

Deno.test("Flash lights a dark cave until it is left", () => {
  const { trial, use, display } = knowing("FLASH", "KEEPERS_HOUSE_2F:3,3", BADGES.boulder);
  assert.notEqual(display.tint, NO_TINT);
  use();
  assert.equal(display.tint, NO_TINT);
  trial.play("goto KEEPERS_HOUSE_1F", "goto KEEPERS_HOUSE_2F");
  assert.notEqual(display.tint, NO_TINT);
});

const [OUTDOORS, CAVE] = ["GULL_WALK:8,16", "KEEPERS_HOUSE_2F:3,3"];

for (const [move, works, fails] of [["DIG", CAVE, OUTDOORS], ["TELEPORT", OUTDOORS, CAVE]]) {
  Deno.test(`${move} needs no badge, and returns from ${works} but not from ${fails}`, () => {
    const places = [works, fails].map((warp) => {
      const { trial, use } = knowing(move, warp, 0);
      use();
      return trial.place;
    });
    assert.deepEqual(places, ["WICKHAVEN:13,7", fails]);
  });
}

Deno.test("Fly lands on foot in a town that has been visited", () => {
  const { trial, use, progress, world } = knowing("FLY", "WICKHAVEN:10,1", BADGES.thunder);
  progress.travel = "bike";
  use("press A");
  assert.deepEqual(
    [trial.place, progress.travel, trial.status().facing, world.player.visible],
    ["WICKHAVEN:13,7", "walk", "down", true],
  );
});

Deno.test("Softboiled gives a fifth of its user's health, if it helps and can be spared", () => {
  const { use, progress: { party: [giver, patient] } } = knowing("SOFTBOILED", OUTDOORS, 0);
  const fifth = Math.floor(giver.stats.hp / 5);
  use("choose GULLET");
  assert.equal(giver.hp, giver.stats.hp);
  [giver.hp, patient.hp] = [2 * fifth, 1];
  use("choose GULLET");
  use("choose GULLET");
  assert.deepEqual([giver.hp, patient.hp], [fifth, 1 + fifth]);
});
