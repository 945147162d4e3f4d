import assert from "node:assert/strict";
import { FIGURES_DRAWN, FIGURES_FADING, TickFigures } from "../../schema/console.ts";
import type { Figures } from "../console/autopilot.ts";
import { modelFrames } from "./frame-model.ts";
import { summarise, trianglesAllowed } from "./summary.ts";

const tick = (figures: Partial<Figures>): Figures => ({
  ...TickFigures.decode(new Uint8Array(TickFigures.bytes), 0),
  flags: FIGURES_DRAWN,
  ...figures,
});
const fading = (guestMicros: number) =>
  tick({ guestMicros, flags: FIGURES_DRAWN | FIGURES_FADING });
const microsOf = (...ticks: Figures[]) =>
  modelFrames(ticks).map(({ micros }) => Math.round(micros));

Deno.test("a frame takes the longer of the GE and the guest with its draw list, and then the rest", () => {
  const previous = tick({ triangles: 9900, draws: 500 });
  const after = { drawListMicros: 2000, submitMicros: 300, audioMicros: 400 };
  assert.deepEqual(microsOf(previous, tick({ ...after, guestMicros: 4000 })), [10_000 + 700]);
  assert.deepEqual(microsOf(previous, tick({ ...after, guestMicros: 12_000 })), [14_000 + 700]);
});

Deno.test("the GE's own time is part of the frame, and not of the CPU's time", () => {
  const waiting = tick({ guestMicros: 1000, gpuMicros: 14_000, drawListMicros: 2000 });
  const [{ micros, cpuMicros }] = modelFrames([tick({ triangles: 5000 }), waiting]);
  assert.deepEqual([micros, cpuMicros], [14_000, 3000]);
});

Deno.test("neither a late picture nor one that is dropped to catch up is on time", () => {
  const [late, dropped] = [tick({ guestMicros: 40_000 }), tick({ flags: 0 })];
  const { onTimePercent, worstShownMs } = summarise([
    [tick({}), late, tick({ missedBlanks: 1 }), dropped, tick({})],
  ]);
  assert.deepEqual([onTimePercent, worstShownMs], [50, 33.333]);
});

Deno.test("a long frame that misses no blank is on time, unless its triangles alone cannot fit", () => {
  const of = (middle: Figures) => summarise([[tick({}), middle, tick({})]]);
  const { longFrames, lateFrames } = of(tick({ guestMicros: 20_000 }));
  assert.deepEqual([longFrames, lateFrames], [1, 0]);
  assert.equal(of(tick({ triangles: 19_000 })).lateFrames, 1);
});

Deno.test("a frame allows the triangles that would fill it, at the same cost each", () => {
  // 5,000 µs grow with the 3,300 triangles, and 6,667 do not: there is room for twice as many.
  const busy = tick({ triangles: 3300, draws: 250, submitMicros: 1500, gpuMicros: 10_166.6 });
  assert.equal(trianglesAllowed([[busy, busy, tick({ triangles: 10 })]]), 6600);
});

Deno.test("ticks that catch up count towards the picture that follows them", () => {
  const unseen = tick({ flags: 0, guestMicros: 5000, collectMicros: 1000 });
  assert.deepEqual(microsOf(tick({}), unseen, unseen, tick({ guestMicros: 700 })), [12_700]);
});

Deno.test("the first tick counts as boot, and waiting for a read is not CPU time", () => {
  const { bootSeconds, guestMs, cpuP99Ms, worstFrameMs, longFrames } = summarise([[
    tick({ guestMicros: 90_000 }),
    tick({ startMicros: 500_000, guestMicros: 1000 }),
    tick({ guestMicros: 3000, drawListMicros: 20_000, ioMicros: 18_000 }),
  ]], 200_000);
  assert.deepEqual([bootSeconds, guestMs, cpuP99Ms, worstFrameMs, longFrames], [
    0.717,
    2,
    5,
    23,
    1,
  ]);
});

Deno.test("a door's delay is all that the frames of one fade overrun by", () => {
  const { doorSeconds, worstFrameMs, worstFadeFrameMs } = summarise([
    [
      tick({}),
      fading(116_667),
      fading(0),
      fading(66_667),
      tick({ guestMicros: 9000 }),
      fading(126_667),
    ],
  ]);
  assert.deepEqual([doorSeconds, worstFrameMs, worstFadeFrameMs], [0.15, 9, 126.667]);
});
