import assert from "node:assert/strict";
import { demoGen } from "../../../fixtures/demo/mod.ts";
import { demoPack, demoStory } from "../../../fixtures/demo/story/mod.ts";
import { BUTTONS } from "../../../schema/host.ts";
import {
  type Op,
  recordsOf,
  soundNames,
  type Start,
  TestGame,
} from "../../../tests/support/test-game.ts";
import { STATUS } from "../../rules/party/status.ts";

const gen = demoGen();
const records = Object.assign(recordsOf(gen), { pack: demoPack });
const SOUNDS = soundNames(gen.sounds);

function walkingFrom(warp: string, start: Start = {}) {
  const guest = new TestGame(
    records,
    { warp, party: "CINDERKIT:30,PUFFLING:5", ...start },
    demoStory,
  );
  const { progress, creatures } = guest.game;
  progress.repelSteps = 250;
  guest.hold(0);
  /** Plays some lines, and gives the cell that its figure is then seen on. */
  const play = (...lines: string[]) => {
    guest.play(...lines, "wait 20");
    const { sprite, x, y } = creatures.partner!.figure.billboard;
    return sprite === 0 ? undefined : `${x / 16},${y / 16}`;
  };
  return { guest, progress, play };
}

const peeps = (ops: readonly Op[]) =>
  ops.flatMap(([name, sound]) => name === "effect" ? SOUNDS[sound] : [])
    .filter((sound) => sound.startsWith("PEEP"));

Deno.test("the partner follows whatever the setting says, and the follower only stands in for it", () => {
  const { guest, progress, play } = walkingFrom("WICKHAVEN:11,8", { follower: true });
  assert.equal(play(), undefined);
  assert.equal(play("walk RIGHT 3"), "13,8");
  assert.equal(guest.observation().follower, undefined);
  progress.party[1].hp = 0;
  assert.equal(play("walk LEFT 1"), undefined);
  assert.ok(guest.observation().follower);

  const plain = walkingFrom("GULL_WALK:8,8");
  assert.equal(plain.play("walk DOWN 2"), "8,9");
  assert.equal(plain.play("walk DOWN 1"), "8,11");
  plain.progress.party[1].trainerId ^= 1;
  assert.equal(plain.play(), undefined);
});

Deno.test("it is in the way for seven pushes after a turn, unless B is held", () => {
  const ticksToPass = (buttons: number) => {
    const { guest, play } = walkingFrom("WICKHAVEN:11,8");
    play("walk RIGHT 1");
    let ticks = 0;
    for (; guest.game.world.player.pace === 0; ticks++) guest.hold(buttons);
    return ticks;
  };
  assert.equal(ticksToPass(BUTTONS.LEFT) - ticksToPass(BUTTONS.LEFT | BUTTONS.B), 7 * 2);
});

Deno.test("it answers as it feels, with a portrait that a button cuts short", () => {
  const { guest, progress, play } = walkingFrom("WICKHAVEN:11,8");
  const isShown = () => guest.observation().views.some(({ name }) => name === "portrait");
  const answer = () => peeps(guest.play("press A", "wait 4", "read"));
  play("walk RIGHT 1", "press LEFT");
  assert.deepEqual(answer(), ["PEEP"]);
  progress.partner.happiness = 200;
  assert.deepEqual(answer(), ["PEEP_GLAD"]);
  progress.party[1].status = 2;
  assert.deepEqual(answer(), ["PEEP_SNORE"]);

  guest.play("press A", "wait 60");
  assert.ok(isShown());
  guest.play("press B");
  assert.ok(!isShown() && guest.status().waiting);
});

Deno.test("its feelings and its place outlast a save, and so does a nap", () => {
  const { guest, progress, play } = walkingFrom("CHANDLERY_CELLAR:4,2", { party: "GULLET:5" });
  play("talk Nest", "choose YES", "read", "choose NO", "read");
  assert.equal(play("talk Nest", "goto CHANDLERY_CELLAR 6 2"), "3,2");
  Object.assign(progress.partner, { happiness: 7, mood: 200, impression: "stone" });

  const later = new TestGame(records, { saved: guest.game.saves.toBytes() }, demoStory);
  later.hold(0);
  assert.deepEqual(later.game.progress.partner, progress.partner);
  later.play("walk LEFT 4");
  assert.equal(later.place, "CHANDLERY_CELLAR:4,2");
  assert.deepEqual(peeps(later.play("press A", "wait 4", "read", "walk RIGHT 1")), ["PEEP_SNORE"]);
  assert.deepEqual(later.observation().partner, { x: 4, y: 2, isStaying: false });
});

Deno.test("poison brings it down, and a healer has it back on the counter", () => {
  const { guest, progress, play } = walkingFrom("CHANDLERY:4,3");
  Object.assign(progress.party[1], { hp: 1, status: STATUS.poison });
  assert.deepEqual(peeps(guest.play("walk LEFT 4", "read")), ["PEEP_GLUM"]);
  assert.deepEqual([play(), progress.partner.happiness, progress.partner.mood], [
    undefined,
    85,
    98,
  ]);
  assert.equal(play("press UP", "press A", "read", "press A", "read"), "0,2");
  assert.equal(play("walk RIGHT 1"), "0,3");
  assert.equal(progress.partner.mood, 99);
});

Deno.test("in a battle it runs in and speaks, and a level pleases it", () => {
  const { guest, progress } = walkingFrom("WICKHAVEN:11,8", { party: "PUFFLING:9" });
  progress.party[0].experience = 10 ** 3 - 1;
  guest.game.scene.set("SAW_MOTH");
  const ops = guest.play("talk WickhavenGull");
  assert.deepEqual(peeps(ops), ["PEEP_GLAD"]);
  assert.ok(!ops.some(([name]) => name === "toss"));
  assert.ok(progress.partner.happiness === 95 && progress.partner.mood === 0x8a);
});
