/** What the sim's core plays for a run of ticks: its samples, or its writes to the registers. */

import { joinBytes } from "../../schema/struct.ts";
import type { Renderer, TraceTick } from "../sim/renderer.ts";

/** The op words of each tick. */
export type Ticks = readonly ArrayLike<number>[];

/** A trace that asks for all the samples of these ticks. It must render once in every 16. */
export function listeningTrace(ticks: Ticks, rendersAt = (_tick: number) => true): TraceTick[] {
  const asks = (tick: number) => rendersAt(tick) || tick === ticks.length - 1;
  return ticks.map((ops, tick) => ({ ops, ask: asks(tick) ? ["samples"] : [] }));
}

/** Interleaved stereo samples at `TRACE_SAMPLE_RATE`. */
export async function listen(
  render: Renderer,
  pak: Uint8Array,
  ticks: Ticks,
  rendersAt?: (tick: number) => boolean,
): Promise<Int16Array> {
  const { samples } = await render(pak, listeningTrace(ticks, rendersAt));
  return new Int16Array(joinBytes(samples).buffer);
}

/** For each tick, pairs of a register's low address byte and the value written to it. */
export async function registerWrites(render: Renderer, pak: Uint8Array, ticks: Ticks) {
  return (await render(pak, ticks.map((ops) => ({ ops, ask: ["registers"] })))).registers;
}
