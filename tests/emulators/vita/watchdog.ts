/// <reference lib="deno.worker" />
/** A worker that stops a CPU which has made no call for a long time, since its own thread cannot. */

import { unicorn } from "./unicorn.ts";

export interface Watch {
  readonly engine: bigint;
  /** Counts each start and each end of a run, so it is odd during one. */
  readonly pulse: Int32Array;
  readonly seconds: number;
}

self.onmessage = ({ data: { engine, pulse, seconds } }: MessageEvent<Watch>) => {
  let before = 0;
  setInterval(() => {
    const now = Atomics.load(pulse, 0);
    if (now === before && now % 2 === 1) unicorn().uc_emu_stop(Deno.UnsafePointer.create(engine));
    before = now;
  }, seconds * 1000);
};
