import assert from "node:assert/strict";
import { OP_BUFFER_WORDS } from "../../schema/host.ts";
import { OpLog } from "./op-log.ts";

Deno.test("a log gives back every tick across its chunks, to two readers at once", () => {
  // Words of -1 look like the end of a chunk.
  const ticks = Array.from({ length: 300 }, (_, tick) => {
    const length = [0, 1, OP_BUFFER_WORDS, tick][tick % 4];
    return Int32Array.from({ length }, (_, at) => at % 2 ? tick : -1);
  });
  using log = new OpLog();
  for (const ops of ticks) log.add(0, ops);
  const second = log[Symbol.iterator]();
  assert.deepEqual(
    Array.from(log, (ops) => [ops, second.next().value]),
    ticks.map((ops) => [ops, ops]),
  );
  assert.equal(log.length, ticks.length);
});
