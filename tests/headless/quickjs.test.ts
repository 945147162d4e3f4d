import assert from "node:assert/strict";
import type { RecordSource } from "../../cooker/records/mod.ts";
import { demoGen } from "../../fixtures/demo/mod.ts";
import { fieldFixture } from "../../fixtures/field-fixture.ts";
import { BUTTONS } from "../../schema/host.ts";
import { memoryStorage, type Storage } from "../../schema/save/storage.ts";
import { CAMERAS } from "../../schema/view.ts";
import { DEMO } from "../../tasks/cartridge.ts";
import { graphFor } from "../../tasks/graph.ts";
import { build } from "../../tasks/runner/build.ts";
import { silentReporter } from "../../tasks/runner/progress.ts";
import { parseTape } from "../../headless/tape/parse.ts";
import { playTape } from "../../headless/tape/play.ts";
import { bootInQuickJs } from "../../headless/tape/quickjs.ts";
import { bootOptions, type Start } from "../../headless/tape/start.ts";
import { recordsOf } from "../support/test-game.ts";

const { UP, DOWN, LEFT, RIGHT, A, CAMERA } = BUTTONS;

async function bootFixture(
  warp: string,
  storage?: Storage,
  start: Start = {},
  gen: RecordSource = fieldFixture(),
) {
  const { guest: bundle } = graphFor(DEMO).stages;
  await build([bundle], silentReporter);
  const record = recordsOf(gen);
  const script = await Deno.readTextFile(bundle.outputs.script.path);
  const options = bootOptions({ warp, resuming: true, ...start }, record);
  return bootInQuickJs({ script, record }, options, storage);
}

/** Gives a function that holds buttons for some ticks each, and says whether that made an object. */
function watchAllocations({ vm }: Awaited<ReturnType<typeof bootFixture>>) {
  // The loop runs inside the engine, so that only the guest can allocate while it does.
  const hold = vm.evalCode(`(buttons, ticks) => {
    while (ticks-- > 0) voxelmon.frame(buttons);
  }`);
  return (moves: number[][]) => {
    const calls = moves.map((move) => move.map((number) => vm.newNumber(number)));
    // Making any object, array or closure now starts a collection, which moves the threshold.
    vm.gcThreshold = 1;
    for (const args of calls) vm.callFunction(hold, vm.undefined, ...args);
    return vm.gcThreshold !== 1;
  };
}

Deno.test("going in and out of a door leaves nothing for the collector", async () => {
  using guest = await bootFixture("TOWN:2,4");
  const visit = parseTape("walk UP 1\nwalk DOWN 1\n".repeat(20), "visits");
  const objects = () => {
    playTape(visit, guest);
    return guest.vm.getMemoryUsage().objCount;
  };
  guest.vm.gcThreshold = 2 ** 30;
  assert.equal(objects(), objects());
});

Deno.test("walking, turning, bumping and hopping among people make no object", async () => {
  const points = new Map();
  using guest = await bootFixture("TOWN:4,4", memoryStorage(points));

  const allocates = watchAllocations(guest);
  const lap = [[LEFT, 50], [DOWN, 90], [RIGHT, 50], [UP, 48], [0, 600]];

  // The first lap reads the records of its sounds, which are then kept.
  allocates(lap);
  assert.equal(allocates(lap.slice(0, 2)), false);
  assert.deepEqual([guest.status().x, guest.status().y], [1, 7], "the ledge was hopped");
  assert.equal(allocates(lap.slice(2)), false);
  assert.equal(points.size, 1);
  assert.equal(allocates(lap), true, "the half minute's resume point does allocate");
  assert.equal(points.size, 2);
  assert.equal(allocates([[A, 1]]), true, "looking for someone to talk to does allocate");
});

Deno.test("nor does walking by any camera, or turning it", async () => {
  for (const camera of CAMERAS) {
    using guest = await bootFixture("SHOP:3,2", undefined, { camera, mapDirections: false });
    const allocates = watchAllocations(guest);
    const lap = [[DOWN, 60], [UP, 60], [CAMERA | RIGHT, 64], [0, 30], [UP, 60], [DOWN, 60]];
    allocates(lap);
    assert.equal(allocates(lap), false, camera);
  }
});

Deno.test("nor does a follower, or wildlife that comes and goes", async () => {
  const start = { party: "GULLET:5", follower: true, wildlife: true, resuming: false };
  using guest = await bootFixture("GULL_WALK:8,13", undefined, start, demoGen());
  const allocates = watchAllocations(guest);
  const lap = [[LEFT, 120], [RIGHT, 120], [0, 600]];
  // Each species is looked up when it is first seen.
  for (let laps = 0; laps < 20; laps++) allocates(lap);
  const before = guest.observation().wildlife;
  assert.equal(allocates([...lap, ...lap, ...lap]), false);
  const { follower, wildlife } = guest.observation();
  assert.ok(follower && wildlife.length > 0);
  assert.notDeepEqual(wildlife, before);
});

Deno.test("nor does the partner, as it follows, gets in the way and fidgets", async () => {
  const start = { party: "PUFFLING:5", resuming: false };
  using guest = await bootFixture("CHANDLERY:3,3", undefined, start, demoGen());
  const allocates = watchAllocations(guest);
  const lap = [[LEFT, 60], [0, 4], [RIGHT, 64], [0, 700]];
  allocates(lap);
  assert.equal(allocates([...lap, ...lap]), false);
  assert.ok(guest.observation().partner);
});
