import type { TRACE_FLAGS } from "../../schema/trace.ts";
import type { Frame, FrameKeeper, Renderer } from "../sim/renderer.ts";

/** Draws some ticks of a playback, and returns their frames in the order asked for. */
export async function framesAt(
  render: Renderer,
  pak: Uint8Array,
  { ops }: { readonly ops: Iterable<Int32Array> },
  ticks: readonly number[],
  ask: keyof typeof TRACE_FLAGS = "hash",
  keep?: FrameKeeper,
): Promise<Frame[]> {
  const drawn = new Set(ticks);
  const trace = {
    *[Symbol.iterator]() {
      let tick = 0;
      for (const words of ops) yield { ops: words, ask: drawn.has(tick++) ? [ask] : undefined };
    },
  };
  const { frames } = await render(pak, trace, keep);
  const byTick = new Map(frames.map((frame) => [frame.tick, frame]));
  return ticks.map((tick) => byTick.get(tick)!);
}

/** A frame's hash as it is shown: eight hexadecimal digits. */
export function hashOf(frame: Frame): string {
  return frame.hash.toString(16).padStart(8, "0");
}
