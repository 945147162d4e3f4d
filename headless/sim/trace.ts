/** What goes to the Rust sim and what comes back, as schema/trace.ts describes them. */

import { InputError } from "../../schema/input-error.ts";
import type { Values } from "../../schema/struct.ts";
import { FrameReport, TRACE_COUNT_MASK, TRACE_FLAGS } from "../../schema/trace.ts";
import { VIDEO_STATES, VideoFigures } from "../../schema/video.ts";
import { TaskError } from "../../schema/task-error.ts";

/** One tick's ops, and what to send back after it. */
export interface TraceTick {
  readonly ops: ArrayLike<number>;
  readonly ask?: readonly (keyof typeof TRACE_FLAGS)[];
}

export type Frame = Values<typeof FrameReport> & { readonly rgba?: Uint8Array };

export type Video = Omit<Values<typeof VideoFigures>, "state"> & {
  readonly state: typeof VIDEO_STATES[number];
  readonly advice: string;
};

export interface Rendering {
  /** One for each tick that asked for a frame in any form. */
  readonly frames: Frame[];
  /** One for each tick that asked for them. */
  readonly samples: Uint8Array[];
  readonly registers: Uint8Array[];
  readonly videos: Video[];
}

/** Is given each frame as it comes, and says what to keep of it, so that pixels need not pile up. */
export type FrameKeeper = (frame: Frame) => Frame | Promise<Frame>;

const BAD_INPUT = 2;
/** Any one tick fits. */
const CHUNK_WORDS = 1 + TRACE_COUNT_MASK;

export function failureOf(code: number, stderr: string): Error {
  if (code === BAD_INPUT) return new InputError(stderr.trim());
  return new TaskError(`The sim failed with code ${code}:\n${stderr}`);
}

/** The sim's standard input, a piece at a time. */
export function* simInput(pak: Uint8Array, ticks: Iterable<TraceTick>): Generator<Uint8Array> {
  yield new Uint8Array(Uint32Array.of(pak.length).buffer);
  for (let at = 0; at < pak.length; at += 4 * CHUNK_WORDS) {
    yield pak.subarray(at, at + 4 * CHUNK_WORDS);
  }
  yield* traceOf(ticks);
}

export function* traceOf(ticks: Iterable<TraceTick>): Generator<Uint8Array> {
  const words = new Int32Array(CHUNK_WORDS);
  let next = 0;
  const written = () => new Uint8Array(words.buffer.slice(0, 4 * next));
  for (const { ops, ask } of ticks) {
    if (next + 1 + ops.length > CHUNK_WORDS) {
      yield written();
      next = 0;
    }
    words[next] = ask?.reduce((header, flag) => header | TRACE_FLAGS[flag], ops.length) ??
      ops.length;
    words.set(ops, next + 1);
    next += 1 + ops.length;
  }
  yield written();
}

const FRAME_FLAGS: TraceTick["ask"] & object = ["count", "hash", "pixels", "probe"];

/** Reads what some ticks asked for. `take` gives the next bytes of the sim's output. */
export async function readRendering(
  take: (bytes: number) => Uint8Array | Promise<Uint8Array>,
  ticks: Iterable<TraceTick>,
  keep: FrameKeeper = (frame) => frame,
): Promise<Rendering> {
  const counted = async () => take(new Uint32Array((await take(4)).slice().buffer)[0]);

  const rendering: Rendering = { frames: [], samples: [], registers: [], videos: [] };
  for (const { ask } of ticks) {
    if (!ask) continue;
    if (ask.some((flag) => FRAME_FLAGS.includes(flag))) {
      const report = FrameReport.decode(await take(FrameReport.bytes), 0);
      const pixelBytes = report.width * report.height * 4;
      const rgba = ask.includes("pixels") ? await take(pixelBytes) : undefined;
      rendering.frames.push(await keep({ ...report, rgba }));
    }
    if (ask.includes("samples")) rendering.samples.push(await counted());
    if (ask.includes("registers")) rendering.registers.push(await counted());
    if (ask.includes("video")) rendering.videos.push(videoOf(await counted()));
  }
  return rendering;
}

function videoOf(bytes: Uint8Array): Video {
  const figures = VideoFigures.decode(bytes, 0);
  const advice = new TextDecoder().decode(bytes.subarray(VideoFigures.bytes));
  return { ...figures, state: VIDEO_STATES[figures.state], advice };
}
