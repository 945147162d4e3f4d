import assert from "node:assert/strict";
import { teach } from "../../../guest/rules/party/moves.ts";
import {
  assertFastForwardSavesTheSame,
  assertRunningMeetsTheSame,
  withPeopleStanding,
} from "../../support/pacing.ts";
import { TestGame } from "../../support/test-game.ts";
import { cartridgeStory } from "../pack.ts";
import { gen, OPENING, Playthrough, storyTape } from "../story/kanto.ts";

const standing = withPeopleStanding(gen);
const runnerAt = (warp: string) =>
  new TestGame(standing, { warp, party: "MEWTWO:70", running: true }, cartridgeStory);

Deno.test("a walk taken running meets the same creatures, on Route 1 and in the Safari Zone", () => {
  assertRunningMeetsTheSame(() => runnerAt("ROUTE_1:14,24"), 200);
  const { safariSteps } = assertRunningMeetsTheSame(() => {
    const testGame = runnerAt("SAFARI_ZONE_CENTER:8,23");
    testGame.game.scene.set("IN_SAFARI_ZONE");
    Object.assign(testGame.game.progress, { safariSteps: 500, safariBalls: 30 });
    return testGame;
  }, 100);
  assert.equal(safariSteps, 400);
});

Deno.test("the way to the Boulder Badge, fast-forwarded, ends in the same save", async () => {
  const boot = (set: string[]) => new Playthrough({ title: true, set });
  const gain = assertFastForwardSavesTheSame(boot, await storyTape(OPENING), 4);
  assert.ok(gain > 3, `It went ${gain} times as fast`);
});

Deno.test("B is still the brake on Cycling Road", () => {
  const testGame = runnerAt("ROUTE_17:8,20");
  testGame.game.progress.travel = "bike";
  testGame.play("hold B 60", "expect at ROUTE_17 8 20", "wait 60", "expect not at ROUTE_17 8 20");
});

Deno.test("Surf is offered at a shore, but not at furniture that has a shore's tile", () => {
  const isOffered = (warp: string, turn: string) => {
    const testGame = new Playthrough({ warp, party: "LAPRAS:40", offerMoves: true });
    const { data, progress } = testGame.game;
    progress.badges = 0xff;
    teach(data.battleData, progress.party[0], 0, data.id("move", "SURF"));
    testGame.play(`press ${turn}`, "wait 4", "press A", "read");
    return testGame.status().menu?.name === "yesNo";
  };
  assert.ok(isOffered("PALLET_TOWN:5,13", "DOWN") && isOffered("PALLET_TOWN:3,15", "RIGHT"));
  assert.ok(!isOffered("SS_ANNE_1F:27,4", "RIGHT"));
});
