import assert from "node:assert/strict";
import { lapFloors } from "./soak.ts";

Deno.test("a lap's floor shows a leak, and not a cache that fills and empties", () => {
  const swinging = Array.from({ length: 400 }, (_, tick) => 1000 + 50 * (tick % 7));
  const laps = [99, 199, 299, 399];
  assert.deepEqual(lapFloors(swinging, laps), [1000, 1000, 1000]);
  const leaking = swinging.map((heap, tick) => heap + tick);
  assert.deepEqual(lapFloors(leaking, laps), [1105, 1203, 1301]);
});
