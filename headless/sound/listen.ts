/** What the sim's core plays for a run of ticks: its samples, or its writes to the registers. */

import { joinBytes } from "../../schema/struct.ts";
import {
  type Backend,
  BACKENDS,
  openRenderer,
  type Renderer,
  type TraceTick,
} from "../sim/renderer.ts";

/** The op words of each tick. */
export type Ticks = readonly ArrayLike<number>[];

export interface ListenOptions {
  readonly backend?: Backend;
  /** The ticks after which to render. There must be one in every 16. */
  readonly rendersAt?: (tick: number) => boolean;
}

/** Checks play hundreds of short sounds, so each sim is brought up to date only once. */
const opened: { [Name in Backend]?: Promise<Renderer> } = {};
const renderer = (backend = BACKENDS[0]) => opened[backend] ??= openRenderer(backend);

/** A trace that asks for all the samples of these ticks. */
export function listeningTrace(ticks: Ticks, rendersAt = (_tick: number) => true): TraceTick[] {
  const asks = (tick: number) => rendersAt(tick) || tick === ticks.length - 1;
  return ticks.map((ops, tick) => ({ ops, ask: asks(tick) ? ["samples"] : [] }));
}

/** Interleaved stereo samples at `TRACE_SAMPLE_RATE`. */
export async function listen(
  pak: Uint8Array,
  ticks: Ticks,
  { backend, rendersAt }: ListenOptions = {},
): Promise<Int16Array> {
  const render = await renderer(backend);
  const { samples } = await render(pak, listeningTrace(ticks, rendersAt));
  return new Int16Array(joinBytes(samples).buffer);
}

/** For each tick, pairs of a register's low address byte and the value written to it. */
export async function registerWrites(pak: Uint8Array, ticks: Ticks): Promise<Uint8Array[]> {
  const render = await renderer();
  return (await render(pak, ticks.map((ops) => ({ ops, ask: ["registers"] })))).registers;
}
