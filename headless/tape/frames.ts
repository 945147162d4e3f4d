import type { TRACE_FLAGS } from "../../schema/trace.ts";
import type { Frame, Renderer } from "../sim/renderer.ts";
import type { Playback } from "./play.ts";

/** Draws some ticks of a playback, and returns their frames in the order asked for. */
export async function framesAt(
  render: Renderer,
  pak: Uint8Array,
  { ops }: Pick<Playback, "ops">,
  ticks: readonly number[],
  ask: keyof typeof TRACE_FLAGS = "hash",
): Promise<Frame[]> {
  const drawn = [...new Set(ticks)].sort((a, b) => a - b);
  const trace = ops.map((ops, tick) => ({ ops, ask: drawn.includes(tick) ? [ask] : undefined }));
  const { frames } = await render(pak, trace);
  return ticks.map((tick) => frames[drawn.indexOf(tick)]);
}

/** A frame's hash as it is shown: eight hexadecimal digits. */
export function hashOf(frame: Frame): string {
  return frame.hash.toString(16).padStart(8, "0");
}
