import assert from "node:assert/strict";
import { MADE_UP_SURFING } from "../../../../fixtures/surfing-fixture.ts";
import { BUTTONS } from "../../../../schema/host.ts";
import { SAVE_BYTES } from "../../../../schema/save/layout.ts";
import { CALM_Y, TILES } from "./course.ts";
import { highScoreIn, setHighScore } from "./high-score.ts";
import { Ride } from "./ride.ts";
import { Surfer } from "./surfer.ts";

const { LEFT, RIGHT } = BUTTONS;
const CALM = { y: CALM_Y, tile: 0, phase: 0 };

function rideOn(roll: number): Ride {
  const { sets, patterns } = MADE_UP_SURFING;
  const slices = sets.flatMap((slices, set) => slices.map((slice) => ({ set, ...slice })));
  return new Ride({ slices, tiles: Uint8Array.from(patterns.flat()) }, { byte: () => roll });
}

/** Leaves a crest at full speed and at angle 5, makes some turns, and comes down on a tile. */
function jump(turns: number[], tile = 0): Surfer {
  const surfer = new Surfer();
  surfer.speed = 0x200;
  surfer.step({ y: CALM_Y - 40, tile: TILES.crest, phase: 3 }, 0, false);
  assert.deepEqual([surfer.state, surfer.angle], ["jumping", 5]);
  while (surfer.state === "jumping") surfer.step({ ...CALM, tile }, turns.shift() ?? 0, false);
  return surfer;
}

const turns = (button: number, count: number): number[] => Array(count).fill(button);

Deno.test("flips score by their count, and more if they go both ways", () => {
  const points = (...parts: number[][]) => jump(parts.flat()).points;
  assert.equal(points([]), 0);
  assert.equal(points(turns(LEFT, 12)), 50);
  assert.equal(points(turns(RIGHT, 14)), 50);
  assert.equal(points(turns(RIGHT, 28)), 150);
  assert.equal(points(turns(LEFT, 41)), 350);
  assert.equal(points(turns(LEFT, 12), turns(RIGHT, 14)), 180);
  assert.equal(points(turns(LEFT, 12), turns(RIGHT, 28)), 500);
  // A turn the other way starts the count again.
  assert.equal(points(turns(LEFT, 11), [RIGHT], turns(LEFT, 3)), 0);
});

Deno.test("a landing costs speed by how far the board is from the slope, and a crash all of it", () => {
  const landed = (turned: number[], tile?: number) => {
    const { state, speed } = jump(turned, tile);
    return [state, speed];
  };
  assert.deepEqual(landed([RIGHT]), ["landing", 0x200]);
  assert.deepEqual(landed([]), ["landing", 0x1c0]);
  assert.deepEqual(landed([LEFT]), ["landing", 0x180]);
  assert.deepEqual(landed([LEFT], TILES.rising), ["landing", 0x200]);
  assert.deepEqual(landed([], TILES.falling), ["crashed", 0x40]);
  assert.equal(jump(turns(LEFT, 16)).points, 0);
});

Deno.test("a slow surfer is not thrown", () => {
  const surfer = new Surfer();
  surfer.speed = 0x13f;
  surfer.step({ ...CALM, tile: TILES.crest, phase: 3 }, 0, false);
  assert.equal(surfer.state, "riding");
});

Deno.test("a ride costs an HP a tick, and ends at the beach or with the last of them", () => {
  const [calm, stalled] = [rideOn(0), rideOn(0)];
  let ticks = 0;
  for (; calm.stage !== "coast"; ticks++) calm.step(0);
  assert.equal(calm.hp, 6000 - (ticks - 2));
  for (let tick = 0; tick < 193; tick++) calm.step(0);
  assert.equal(calm.stage, "ashore");
  for (let tick = 0; tick < 6002; tick++) {
    stalled.surfer.speed = 0x40;
    stalled.step(0);
  }
  assert.deepEqual([stalled.stage, stalled.hp, stalled.surfer.state], ["spent", 0, "stopped"]);
});

Deno.test("the high score is kept as four decimal digits, the low pair first", () => {
  const image = new Uint8Array(SAVE_BYTES);
  setHighScore(image, 4091);
  assert.deepEqual([...image.filter(Boolean)], [0x91, 0x40]);
  assert.equal(highScoreIn(image), 4091);
});
