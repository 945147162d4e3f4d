import assert from "node:assert/strict";
import { demoGen } from "../../../fixtures/demo/mod.ts";
import { fieldFixture } from "../../../fixtures/field-fixture.ts";
import { BUTTONS } from "../../../schema/host.ts";
import { fillLateGame } from "../../../tests/support/saves/late-game.ts";
import { recordsOf, type Story, story, TestGame } from "../../../tests/support/test-game.ts";
import { copyProgress } from "../../rules/progress.ts";
import { delay } from "../../base/script.ts";

const records = recordsOf(fieldFixture());

const exported = ({ game }: TestGame, scripts?: Story) =>
  new TestGame(records, { saved: game.saves.toPlayableBytes() }, scripts);

/** Holds a button until the player has changed map, and gives the place of each tick's export. */
function placesOnTheWay(warp: string, button: number): string[] {
  const testGame = new TestGame(records, { warp });
  const { mapId } = testGame.status();
  const places = new Set<string>();
  while (testGame.status().mapId === mapId || !testGame.status().waiting) {
    testGame.hold(testGame.status().mapId === mapId ? button : 0);
    places.add(exported(testGame).place);
  }
  return [...places];
}

Deno.test("an export is never on a hole, in a doorway or half way over a ledge", () => {
  assert.deepEqual(placesOnTheWay("LOFT:2,0", BUTTONS.LEFT), ["LOFT:2,0", "SHOP:3,3"]);
  assert.deepEqual(placesOnTheWay("TOWN:2,4", BUTTONS.UP), ["TOWN:2,4", "SHOP:1,3"]);

  const testGame = new TestGame(records, { warp: "TOWN:1,5" });
  const places = new Set<string>();
  for (let tick = 0; tick < 60; tick++) {
    testGame.hold(BUTTONS.DOWN);
    places.add(exported(testGame).place);
  }
  assert.deepEqual([...places], ["TOWN:1,5", "TOWN:1,7"]);
});

Deno.test("an export during a scene is from before it, and one just after has its result", () => {
  const scripts = story([["TOWN", {
    triggers: [{
      at: [[5, 4]],
      when: (scene) => scene.stage === 0,
      *play(scene) {
        scene.stage = 1;
        yield* delay(30);
        scene.stage = 2;
      },
    }],
  }]]);
  const testGame = new TestGame(records, { warp: "TOWN:4,4" }, scripts);
  testGame.play("hold RIGHT 30");
  const during = exported(testGame, scripts);
  assert.deepEqual([testGame.game.scene.stage, during.game.scene.stage], [1, 0]);
  assert.equal(during.place, "TOWN:4,4");
  while (!testGame.status().waiting) testGame.hold(0);
  assert.equal(exported(testGame, scripts).game.scene.stage, 2);
});

Deno.test("a copy of the progress is equal, and shares nothing but names", () => {
  const { game } = new TestGame(recordsOf(demoGen()));
  fillLateGame(game, 1);
  const copy = copyProgress(game.progress);
  assert.deepEqual(copy, game.progress);
  const shared = (a: unknown, b: unknown, key: string): string[] => {
    if (typeof a !== "object" || /name$/i.test(key)) return [];
    if (a === b) return [key];
    return Object.entries(a!).flatMap(([key, part]) => shared(part, Object(b)[key], key));
  };
  assert.ok(copy.party.length && copy.box.length && copy.dayCare && copy.pcItems.length);
  assert.deepEqual(shared(copy, game.progress, "progress"), []);
});
