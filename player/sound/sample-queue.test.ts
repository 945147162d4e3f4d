import assert from "node:assert/strict";
import { SampleQueue } from "./sample-queue.ts";

/** At this rate the cushion is 60 frames and the queue holds 350. */
const RATE = 1000;

const run = (from: number, count: number) => Array.from({ length: count }, (_, i) => from + i);
const pairs = (levels: number[]) => Int16Array.from(levels.flatMap((level) => [level, -level]));

function pull(queue: SampleQueue, frames: number): number[] {
  const [left, right] = [new Float32Array(frames), new Float32Array(frames)];
  queue.pull(left, right);
  assert.ok(left.every((level, frame) => level === -right[frame]), "the channels are kept apart");
  return [...left].map((level) => level * 0x8000);
}

Deno.test("sound waits for its cushion, then comes out in order however it is divided", () => {
  const queue = new SampleQueue(RATE);
  queue.push(pairs(run(1, 59)));
  assert.deepEqual(pull(queue, 2), [0, 0]);
  const heard = [];
  for (let next = 60; next < 1060; next += 20) {
    queue.push(pairs(run(next, 20)));
    heard.push(...pull(queue, 7), ...pull(queue, 13));
  }
  assert.deepEqual(heard, run(1, 1000));
});

Deno.test("a gap fades instead of clicking, and a backlog is dropped instead of lagging", () => {
  const queue = new SampleQueue(RATE);
  queue.push(pairs(run(1000, 60)));
  const gap = pull(queue, 2060).slice(60);
  assert.ok(gap[0] > 1050 && gap.at(-1)! < 1);
  queue.push(pairs(run(1, 400)));
  assert.deepEqual(pull(queue, 60), run(341, 60));
});
