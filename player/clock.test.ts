import assert from "node:assert/strict";
import { Clock, TICK_MS } from "./clock.ts";

Deno.test("a minute is 3,600 ticks at any refresh rate", () => {
  for (const hertz of [10, 30, 50, 59.94, 60, 75, 120, 144, 165, 240]) {
    const clock = new Clock();
    clock.ticksDue(0);
    let ticks = 0;
    for (let frame = 1; frame <= hertz * 60; frame++) ticks += clock.ticksDue(frame * 1000 / hertz);
    assert.ok(Math.abs(ticks - 3600) <= 1, `${ticks} ticks at ${hertz} Hz`);
  }
});

Deno.test("a 60 Hz display with coarse timestamps gets exactly one tick a frame", () => {
  const clock = new Clock();
  for (let frame = 0; frame < 600; frame++) {
    assert.equal(clock.ticksDue(Math.round(frame * TICK_MS)), 1);
  }
});

Deno.test("a stall is caught up by a quarter second at most, and a pause not at all", () => {
  const clock = new Clock();
  clock.ticksDue(0);
  assert.equal(clock.ticksDue(5000), 15);
  assert.equal(clock.ticksDue(5000 + TICK_MS), 1);
  clock.stop();
  assert.equal(clock.ticksDue(60_000), 1);
});
