/** Runs the Rust sim over a trace. schema/trace.ts describes what passes between them. */

import { InputError } from "../../schema/input-error.ts";
import { joinBytes, type Values } from "../../schema/struct.ts";
import { FrameReport, TRACE_FLAGS } from "../../schema/trace.ts";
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

export type Backend = "native" | "wasi";

export interface Exit {
  readonly code: number;
  readonly stdout: Uint8Array;
  readonly stderr: string;
}

export type Renderer = (pak: Uint8Array, ticks: readonly TraceTick[]) => Promise<Rendering>;

const BAD_INPUT = 2;

/** The renderer throws `InputError` on a damaged pak or a bad op. */
export function simRenderer(program: string, backend: Backend): Renderer {
  return async (pak, ticks) => {
    const run = backend === "native" ? runNative : (await import("./wasi.ts")).runWasi;
    const exit = await run(program, simInput(pak, ticks));
    if (exit.code !== 0) throw failureOf(exit);
    let next = 0;
    return await readRendering((bytes) => exit.stdout.subarray(next, next += bytes), ticks);
  };
}

export function failureOf({ code, stderr }: Omit<Exit, "stdout">): Error {
  if (code === BAD_INPUT) return new InputError(stderr.trim());
  return new TaskError(`The sim failed with code ${code}:\n${stderr}`);
}

async function runNative(program: string, input: Uint8Array): Promise<Exit> {
  const child = new Deno.Command(program, { stdin: "piped", stdout: "piped", stderr: "piped" })
    .spawn();
  const [{ code, stdout, stderr }] = await Promise.all([
    child.output(),
    // A sim that refuses its input stops reading it, and its exit code says so.
    ReadableStream.from([input]).pipeTo(child.stdin).catch(() => {}),
  ]);
  return { code, stdout, stderr: new TextDecoder().decode(stderr) };
}

/** The sim's standard input. */
export function simInput(pak: Uint8Array, ticks: readonly TraceTick[]): Uint8Array {
  return joinBytes([new Uint8Array(Uint32Array.of(pak.length).buffer), pak, traceOf(ticks)]);
}

export function traceOf(ticks: readonly TraceTick[]): Uint8Array {
  const words = new Int32Array(ticks.reduce((sum, { ops }) => sum + 1 + ops.length, 0));
  let next = 0;
  for (const { ops, ask = [] } of ticks) {
    words[next] = ask.reduce((header, flag) => header | TRACE_FLAGS[flag], ops.length);
    words.set(ops, next + 1);
    next += 1 + ops.length;
  }
  return new Uint8Array(words.buffer);
}

const FRAME_FLAGS: TraceTick["ask"] & object = ["count", "hash", "pixels", "probe"];

/** Reads what some ticks asked for. `take` gives the next bytes of the sim's output. */
export async function readRendering(
  take: (bytes: number) => Uint8Array | Promise<Uint8Array>,
  ticks: readonly TraceTick[],
): Promise<Rendering> {
  const counted = async () => take(new Uint32Array((await take(4)).slice().buffer)[0]);

  const rendering: Rendering = { frames: [], samples: [], registers: [], videos: [] };
  for (const { ask = [] } of ticks) {
    if (ask.some((flag) => FRAME_FLAGS.includes(flag))) {
      const report = FrameReport.decode(await take(FrameReport.bytes), 0);
      const pixelBytes = report.width * report.height * 4;
      const rgba = ask.includes("pixels") ? await take(pixelBytes) : undefined;
      rendering.frames.push({ ...report, rgba });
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
