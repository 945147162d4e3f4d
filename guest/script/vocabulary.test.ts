import assert from "node:assert/strict";
import { demoGen } from "../../fixtures/demo/mod.ts";
import { recordsOf, TestGame } from "../../tests/support/test-game.ts";
import { BAG_STACKS } from "../rules/party/bag.ts";
import { BOX_SIZE, PARTY_SIZE } from "../rules/party/player.ts";
import { type Scene, type Script, story } from "./mod.ts";
import { playScript } from "../world/script-state.ts";

const records = recordsOf(demoGen());

/** Starts a script, whose result is there once it has ended. */
function perform(script: (scene: Scene) => Script<unknown>, testGame = onTheCobbles()) {
  const outcome = { testGame, result: undefined as unknown };
  playScript(
    testGame.game,
    function* () {
      outcome.result = yield* script(testGame.game.scene);
    }(),
  );
  return outcome;
}

const onTheCobbles = () => new TestGame(records, { warp: "WICKHAVEN:9,9" });
const catOf = ({ game }: TestGame) =>
  game.world.area.people.find(({ entry }) => entry.cellX === 11)!;

Deno.test("a trigger starts on its cells, and only while its condition holds", () => {
  const testGame = new TestGame(
    records,
    { warp: "WICKHAVEN:10,9" },
    story([["WICKHAVEN", {
      triggers: [{
        at: [[10, 7]],
        when: (scene) => scene.progress.money > 2998,
        *play(scene) {
          scene.pay(1);
          yield* scene.turnAway("down");
        },
      }],
    }]]),
  );
  testGame.play("goto WICKHAVEN 10 8", "expect money 3000", "goto WICKHAVEN 10 7");
  testGame.play("expect at WICKHAVEN 10 8", "goto WICKHAVEN 10 7", "goto WICKHAVEN 10 7");
  assert.deepEqual([testGame.place, testGame.game.progress.money], ["WICKHAVEN:10,7", 2998]);
});

Deno.test("a follower steps out of the guide's way, and is never on the guide's cell", () => {
  const testGame = new TestGame(records, { warp: "WICKHAVEN:10,9" });
  perform((scene) => scene.follow("WickhavenCat", ["left 2", "up"]), testGame);
  const [cat, { player }] = [catOf(testGame), testGame.game.world];
  while (!testGame.status().waiting) {
    testGame.hold(0);
    assert.notDeepEqual([player.cellX, player.cellY], [cat.cellX, cat.cellY]);
  }
  assert.deepEqual([testGame.place, cat.cellX, cat.cellY], ["WICKHAVEN:9,9", 9, 8]);
});

Deno.test("walkTo goes round the player", () => {
  const testGame = new TestGame(records, { warp: "WICKHAVEN:10,9" });
  perform((scene) => scene.walkTo("WickhavenCat", 9, 9), testGame);
  const cat = catOf(testGame);
  while (!testGame.status().waiting) {
    testGame.hold(0);
    assert.ok(!cat.occupies(10, 9));
  }
  assert.deepEqual([cat.cellX, cat.cellY], [9, 9]);
});

Deno.test("a gift that finds the bag full leaves no trace", () => {
  const gift = { received: "GotKeepsake", noRoom: "NoRoom", onReceipt: "GOT_CANDLE" };
  for (const stacks of [BAG_STACKS - 1, BAG_STACKS]) {
    const testGame = onTheCobbles();
    const { scene, progress } = testGame.game;
    while (progress.bag.length < stacks) scene.addItem("POTION", 99);
    const given = perform((scene) => scene.give("CANDLE", gift), testGame);
    testGame.play("read");
    const fits = stacks < BAG_STACKS;
    assert.deepEqual([given.result, scene.has("GOT_CANDLE"), scene.take("CANDLE")], [
      fits,
      fits,
      fits,
    ]);
  }
});

Deno.test("creatures go to the party, then to the box, and are then refused", () => {
  const testGame = onTheCobbles();
  const results = Array.from({ length: PARTY_SIZE + BOX_SIZE + 1 }, () => {
    const given = perform((scene) => scene.giveCreature("NIPPER", 7), testGame);
    testGame.play("read", "if mode menu", "choose NO", "end");
    return given.result;
  });
  const { party, box } = testGame.game.progress;
  assert.deepEqual([party.length, box.length, box[0].level], [PARTY_SIZE, BOX_SIZE, 7]);
  assert.deepEqual(results.slice(-2), [true, false]);
});

Deno.test("ask gives the answer that a tape chooses, and choose lists a menu that lacks it", () => {
  for (const answer of ["YES", "NO"]) {
    const asked = perform((scene) => scene.ask("BeaconAsks"));
    assert.throws(() => asked.testGame.play("choose MAYBE"), /no entry "MAYBE". It has: YES, NO\./);
    asked.testGame.play(`choose ${answer}`);
    assert.equal(asked.result, answer === "YES");
    assert.throws(() => asked.testGame.play("choose YES"), /No menu is open/);
  }
});

Deno.test("choose gives the item that is picked, and none for B", () => {
  for (const [line, picked] of [["choose PEARL", "NUGGET"], ["press B", undefined]] as const) {
    const offered = perform(function* (scene) {
      yield* scene.say("BeaconAsks");
      return [yield* scene.choose(["POTION", "NUGGET"])];
    });
    offered.testGame.play("read", line, "read");
    assert.deepEqual(offered.result, [picked]);
  }
});

Deno.test("a vessel gathers speed, ends where it was sent, and gives its smoke's entities back", () => {
  const voyage = { east: -100, ticks: 50, funnels: [[0, 0, 40]] } as const;
  const testGame = onTheCobbles();
  for (let crossing = 0; crossing < 6; crossing++) {
    perform((scene) => scene.sail(voyage), testGame);
    const places = testGame.play("read").filter(([name]) => name === "sail").map(([, east]) =>
      east
    );
    assert.deepEqual([places.slice(0, 2), places.slice(-2)], [[-1, -2], [-96, -100]]);
  }
});
