import assert from "node:assert/strict";
import { demoGen } from "../../fixtures/demo/mod.ts";
import { recordsOf, TestGame } from "../../tests/support/test-game.ts";
import { story } from "./mod.ts";
import { playScript } from "../world/script-state.ts";

const records = recordsOf(demoGen());
const SHUT = 1;

function beforeADoor() {
  const testGame = new TestGame(
    records,
    { warp: "WICKHAVEN:9,9" },
    story([["WICKHAVEN", {
      doors: [{
        at: [4, 3],
        shut: SHUT,
        isOpen: (scene) => scene.has("GOT_CANDLE"),
        *examine(scene) {
          scene.set("GOT_CANDLE", scene.pay(1));
          yield* scene.moveDoors();
        },
      }],
    }]]),
  );
  const { area } = testGame.game.world;
  const own = area.map.blocks[3 * area.map.widthBlocks + 4];
  assert.notEqual(own, SHUT);
  return { testGame, own, block: () => area.blockAt(8, 6) };
}

Deno.test("a door is shut on arrival, and opens and shuts as its event changes", () => {
  const { testGame, own, block } = beforeADoor();
  const { game } = testGame;
  assert.equal(block(), SHUT);
  for (const [on, before, after] of [[true, SHUT, own], [false, own, SHUT]] as const) {
    game.scene.set("GOT_CANDLE", on);
    playScript(game, game.scene.moveDoors());
    assert.equal(block(), before);
    testGame.play("read");
    assert.equal(block(), after);
  }
});

Deno.test("the shut block slides down through the open one, and up again", () => {
  const { testGame, own } = beforeADoor();
  const { game } = testGame;
  const move = (open: boolean) => {
    game.scene.set("GOT_CANDLE", open);
    playScript(game, game.scene.moveDoors());
    return testGame.play("read").filter(([name]) =>
      name === "sinkBlock" || name === "replaceBlock"
    );
  };
  testGame.play("wait 1");
  const slide = Array.from({ length: 31 }, (_, tick) => ["sinkBlock", 4, 3, SHUT, tick + 1]);
  const ended = (block: number) => ["sinkBlock", 4, 3, block, 0];
  assert.deepEqual(move(true), [["replaceBlock", 0, 4, 3, own], ...slide, ended(own)]);
  assert.deepEqual(move(false), [...slide.reverse(), ended(SHUT), ["replaceBlock", 0, 4, 3, SHUT]]);
});

Deno.test("moving doors takes no time when none has to move", () => {
  const { game } = beforeADoor().testGame;
  assert.equal(playScript(game, game.scene.moveDoors()), false);
});

Deno.test("A examines a door from in front of it, and only while it is shut", () => {
  const { testGame, own, block } = beforeADoor();
  testGame.play("press UP", "press A", "read");
  assert.equal(block(), SHUT);
  testGame.play("walk UP 1", "press A", "read", "press A", "read");
  assert.deepEqual([block(), testGame.game.progress.money], [own, 2999]);
});
