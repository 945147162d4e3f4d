import assert from "node:assert/strict";
import { demoGen } from "../../fixtures/demo/mod.ts";
import { BUTTONS } from "../../schema/host.ts";
import { recordsOf, TestGame } from "../../tests/support/test-game.ts";
import { STATUS } from "../rules/party/status.ts";

Deno.test("the game waits for no button while poison holds up the end of a step", () => {
  const testGame = new TestGame(recordsOf(demoGen()), { party: "GULLET:9" });
  const { field, progress, stack } = testGame.game;
  progress.party[0].status = STATUS.poison;
  let ticksHeldUp = 0;
  for (let tick = 0; tick < 600; tick++) {
    testGame.hold(tick & 32 ? BUTTONS.LEFT : BUTTONS.RIGHT);
    if (!field.arrivalIsDue || stack.depth > 1) continue;
    ticksHeldUp++;
    assert.equal(testGame.status().waiting, false);
  }
  assert.ok(ticksHeldUp > 0);
});
