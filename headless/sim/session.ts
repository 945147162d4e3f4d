/** The native sim, kept running and played a few ticks at a time, with sources for its video plane. */

import { setTimeout as delay } from "node:timers/promises";
import { ByteReader } from "../byte-reader.ts";
import {
  failureOf,
  readRendering,
  type Renderer,
  type Rendering,
  simInput,
  traceOf,
  type TraceTick,
} from "./renderer.ts";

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
  const child = new Deno.Command(program, {
    ...{ args, stdin: "piped", stdout: "piped", stderr: "piped" },
  }).spawn();
  const [input, output] = [child.stdin.getWriter(), new ByteReader(child.stdout)];
  const stderr = new Response(child.stderr).text();
  // A sim that has stopped reading has stopped writing too, and that is where it is reported.
  const write = (bytes: Uint8Array) => input.write(bytes).catch(() => {});
  async function take(count: number): Promise<Uint8Array> {
    const bytes = await output.take(count);
    if (!bytes) throw failureOf({ code: (await child.status).code, stderr: await stderr });
    return bytes;
  }

  await write(simInput(pak, []));
  return {
    async play(ticks) {
      const asking = ticks.map(({ ops, ask = [] }) => ({ ops, ask: [...ask, "video" as const] }));
      const [rendering] = await Promise.all([readRendering(take, asking), write(traceOf(asking))]);
      return rendering;
    },
    async [Symbol.asyncDispose]() {
      await Promise.all([input.close().catch(() => {}), output.cancel(), stderr, child.status]);
    },
  };
}

/** While the plane is on a `remote`, each tick takes a sixtieth of a second, for the sender's sake. */
export function sessionRenderer(program: string, sources: Sources): Renderer {
  return async (pak, ticks) => {
    await using session = await openSession(program, pak, sources);
    const all: Rendering = { frames: [], samples: [], registers: [], videos: [] };
    let due = 0;
    for (const tick of ticks) {
      const { frames, samples, registers, videos: [video] } = await session.play([tick]);
      all.frames.push(...frames);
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
