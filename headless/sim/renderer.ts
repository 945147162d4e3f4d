/** Runs the Rust sim over a trace. Neither the trace nor the answers are ever in memory whole. */

import { Spool } from "../spool.ts";
import { startSim } from "./native.ts";
import {
  failureOf,
  type FrameKeeper,
  readRendering,
  type Rendering,
  simInput,
  type TraceTick,
} from "./trace.ts";

export type { Frame, FrameKeeper, Rendering, TraceTick, Video } from "./trace.ts";

export type Backend = "native" | "wasi";

/** It may go through `ticks` twice. */
export type Renderer = (
  pak: Uint8Array,
  ticks: Iterable<TraceTick>,
  keep?: FrameKeeper,
) => Promise<Rendering>;

/** The renderer throws `InputError` on a damaged pak or a bad op. */
export function simRenderer(program: string, backend: Backend): Renderer {
  return backend === "native" ? nativeRenderer(program) : wasiRenderer(program);
}

function nativeRenderer(program: string): Renderer {
  return async (pak, ticks, keep) => {
    await using sim = startSim(program);
    const played = sim.write(simInput(pak, ticks)).then(sim.finish);
    return (await Promise.all([readRendering(sim.take, ticks, keep), played]))[0];
  };
}

/** The module runs to its end without a pause, so its answers wait in a file. */
function wasiRenderer(program: string): Renderer {
  return async (pak, ticks, keep) => {
    const { runWasi } = await import("./wasi.ts");
    using answers = new Spool();
    const { code, stderr } = await runWasi(
      program,
      simInput(pak, ticks),
      (bytes) => answers.append(bytes),
    );
    if (code !== 0) throw failureOf(code, stderr);
    return await readRendering(answers.reader(), ticks, keep);
  };
}
