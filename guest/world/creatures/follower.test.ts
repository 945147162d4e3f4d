import assert from "node:assert/strict";
import { demoGen } from "../../../fixtures/demo/mod.ts";
import { demoStory } from "../../../fixtures/demo/story/mod.ts";
import { watchCreatures } from "../../../tests/support/creatures/watch.ts";
import { recordsOf, TestGame } from "../../../tests/support/test-game.ts";

const records = recordsOf(demoGen());

/** `play` gives the cell that the follower ends on, if it is out. Every tick is watched. */
function followedFrom(warp: string) {
  const party = "CINDERKIT:30,DEWDAB:30";
  const testGame = new TestGame(records, { warp, party, follower: true }, demoStory);
  const { creatures: { follower: { figure: { billboard } } }, progress } = testGame.game;
  const { check } = watchCreatures(testGame.game);
  const [hold, hops] = [testGame.hold.bind(testGame), [0]];
  progress.repelSteps = 250;
  testGame.hold = (buttons, ticks = 1) => {
    for (; ticks > 0; ticks--) {
      hold(buttons);
      check();
      hops.push(billboard.hop);
    }
  };
  const play = (...lines: string[]) => {
    hops.length = 0;
    testGame.play(...lines, "wait 40");
    return billboard.sprite === 0 ? undefined : `${billboard.x / 16},${billboard.y / 16}`;
  };
  return { ...testGame.game, testGame, billboard, hops, play };
}

Deno.test("the follower treads in the player's steps, and changes places when they turn back", () => {
  const { testGame, play } = followedFrom("WICKHAVEN:11,8");
  assert.equal(play(), "11,7");
  assert.equal(play("walk RIGHT 3"), "13,8");
  assert.equal(play("walk UP 1"), "14,8");
  assert.equal(play("walk DOWN 1"), "14,7");
  assert.equal(testGame.place, "WICKHAVEN:14,8");
});

Deno.test("it waits above a ledge, and hops down after the player's next step", () => {
  const { testGame, hops, play } = followedFrom("GULL_WALK:8,8");
  assert.equal(play("walk DOWN 2"), "8,9");
  assert.equal(testGame.place, "GULL_WALK:8,11");
  assert.equal(play("walk DOWN 1"), "8,11");
  assert.equal(Math.max(...hops), 12);
});

Deno.test("it comes through a door, and never stands in one", () => {
  const { testGame, play } = followedFrom("WICKHAVEN:13,8");
  assert.equal(play("walk UP 2"), `${testGame.status().x + 1},${testGame.status().y}`);
  assert.match(testGame.place, /^CHANDLERY/);
  assert.equal(play("walk DOWN 1"), "14,7");
  assert.equal(testGame.place, "WICKHAVEN:13,7");
});

Deno.test("it crosses to the next map a step behind", () => {
  const { testGame, play } = followedFrom("WICKHAVEN:10,1");
  assert.equal(play("walk UP 2"), "8,18");
  assert.equal(testGame.place, "GULL_WALK:8,17");
  assert.equal(play("walk UP 1"), "8,17");
});

Deno.test("it gives its cell up to a person", () => {
  const { scene, play } = followedFrom("WICKHAVEN:11,8");
  assert.equal(play(), "11,7");
  scene.place("WickhavenCat", [11, 7]);
  assert.equal(play(), "12,8");
});

Deno.test("it is the first of the party that has not fainted, until the setting is turned off", () => {
  const { billboard, data, progress: { party }, settings, play } = followedFrom("WICKHAVEN:11,8");
  const shown = () => play() && billboard.sprite;
  const [first, second] = party.map(({ species }) => data.likeness(species, "front"));
  assert.equal(shown(), first);
  party[0].hp = 0;
  assert.equal(shown(), second);
  settings.follower = false;
  assert.equal(shown(), undefined);
});

Deno.test("it hops when the player faces it and presses A", () => {
  const { hops, play } = followedFrom("WICKHAVEN:11,8");
  play("walk RIGHT 2");
  play("press A");
  assert.equal(Math.max(...hops), 0);
  assert.equal(play("press LEFT", "press A"), "12,8");
  assert.equal(Math.max(...hops), 6);
});
