/** The native sim, kept running and played a few ticks at a time, with sources for its video plane. */

import { setTimeout as delay } from "node:timers/promises";
import { startSim } from "./native.ts";
import type { Renderer } from "./renderer.ts";
import { readRendering, type Rendering, simInput, traceOf, type TraceTick } from "./trace.ts";

export interface Sources {
  /** The folder that a sender keeps its ring in. */
  readonly remote?: string;
  /** In place of that, listen on loopback as a Vita does on its network. */
  readonly listen?: boolean;
  readonly clips?: string;
}

export interface SimSession extends AsyncDisposable {
  /** Every tick also asks for `video`. */
  play(ticks: readonly TraceTick[]): Promise<Rendering>;
}

export const TICK_MS = 1000 / 60;

export async function openSession(
  program: string,
  pak: Uint8Array,
  sources: Sources = {},
): Promise<SimSession> {
  const args = [
    ...sources.remote === undefined ? [] : ["--remote", sources.remote],
    ...sources.listen ? ["--listen"] : [],
    ...sources.clips === undefined ? [] : ["--clips", sources.clips],
  ];
  const sim = startSim(program, args);
  await sim.write(simInput(pak, []));
  return {
    async play(ticks) {
      const asking = ticks.map(({ ops, ask = [] }) => ({ ops, ask: [...ask, "video" as const] }));
      const [rendering] = await Promise.all([
        readRendering(sim.take, asking),
        sim.write(traceOf(asking)),
      ]);
      return rendering;
    },
    [Symbol.asyncDispose]: sim[Symbol.asyncDispose],
  };
}

/** While the plane is on a `remote`, each tick takes a sixtieth of a second, for the sender's sake. */
export function sessionRenderer(program: string, sources: Sources): Renderer {
  return async (pak, ticks, keep = (frame) => frame) => {
    await using session = await openSession(program, pak, sources);
    const all: Rendering = { frames: [], samples: [], registers: [], videos: [] };
    let due = 0;
    for (const tick of ticks) {
      const { frames, samples, registers, videos: [video] } = await session.play([tick]);
      for (const frame of frames) all.frames.push(await keep(frame));
      all.samples.push(...samples);
      all.registers.push(...registers);
      if (tick.ask?.includes("video")) all.videos.push(video);
      if (sources.remote === undefined || !["waiting", "live"].includes(video.state)) continue;
      due = Math.max(due + TICK_MS, performance.now());
      await delay(Math.max(0, due - performance.now()));
    }
    return all;
  };
}
