/** Joins FFmpeg's frames to a transport. */

import { setTimeout as delay } from "node:timers/promises";
import type { Capture, Sender } from "../../../desktop/sender.ts";
import { planeOf } from "../../../desktop/view.ts";
import { framesOf, type Input } from "./ffmpeg.ts";

/** A way to the game. Neither call waits for it. */
export interface Transport extends AsyncDisposable {
  /** The game's latest wish, or nothing while it cannot be reached. Throws if it never will be. */
  wish(): Uint8Array | undefined;
  send(packet: Uint8Array): void;
}

const POLL_MS = 4;
/** A screen this wide has its text at twice the size, and would flood the pipe. */
const HALVE_IF_HUGE = "scale=w='if(gt(iw,2560),iw/2,iw)':h=-1:flags=area";

/** Hears the game, and sends it a packet if one is due. */
export function serve(
  transport: Transport,
  sender: Sender,
  capture: Capture | undefined,
  now: number,
): void {
  const wish = transport.wish();
  if (!wish) return;
  sender.hear(wish, now);
  const packet = capture && sender.next(capture, now);
  if (packet) transport.send(packet);
}

/** Sends until the input ends or `stop` is aborted. `filters` come before the broadcast's own. */
export async function broadcast(
  input: Input,
  filters: readonly string[],
  transport: Transport,
  sender: Sender,
  stop: AbortSignal,
): Promise<void> {
  const over = new AbortController();
  const ended = AbortSignal.any([stop, over.signal]);
  let capture: Capture | undefined;

  async function watch() {
    for await (const screen of framesOf(input, [...filters, HALVE_IF_HUGE].join(), ended)) {
      capture = { time: performance.now(), plane: (view) => planeOf(screen, view) };
      serve(transport, sender, capture, capture.time);
    }
  }
  async function poll() {
    for (; !ended.aborted; await delay(POLL_MS)) {
      serve(transport, sender, capture, performance.now());
    }
  }
  const both = [watch(), poll()].map((work) => work.finally(() => over.abort()));
  await Promise.allSettled(both);
  await Promise.all(both);
}
