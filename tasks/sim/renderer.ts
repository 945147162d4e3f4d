/** Runs the Rust sim over a trace. schema/trace.ts describes what passes between them. */

import { InputError } from "../../schema/input-error.ts";
import { joinBytes, type Values } from "../../schema/struct.ts";
import { FrameReport, TRACE_FLAGS } from "../../schema/trace.ts";
import { sharedStages } from "../graph.ts";
import { build } from "../runner/build.ts";
import { TaskError } from "../task-error.ts";

/** One tick's ops, and what to send back after it. */
export interface TraceTick {
  readonly ops: ArrayLike<number>;
  readonly ask?: readonly (keyof typeof TRACE_FLAGS)[];
}

export type Frame = Values<typeof FrameReport> & { readonly rgba?: Uint8Array };

export interface Rendering {
  /** One for each tick that asked for a frame in any form. */
  readonly frames: Frame[];
  /** One for each tick that asked for them. */
  readonly samples: Uint8Array[];
  readonly registers: Uint8Array[];
}

export const BACKENDS = ["native", "wasi"] as const;
export type Backend = typeof BACKENDS[number];

export interface Exit {
  readonly code: number;
  readonly stdout: Uint8Array;
  readonly stderr: string;
}

export type Renderer = (pak: Uint8Array, ticks: readonly TraceTick[]) => Promise<Rendering>;

const BAD_INPUT = 2;

/** Builds the sim if need be. The renderer throws `InputError` on a damaged pak or a bad op. */
export async function openRenderer(backend: Backend = "native"): Promise<Renderer> {
  const stage = backend === "native" ? sharedStages.sim : sharedStages.simWasi;
  await build([stage]);
  const run = backend === "native" ? runNative : (await import("./wasi.ts")).runWasi;
  return async (pak, ticks) => {
    const { code, stdout, stderr } = await run(stage.outputs.binary.path, simInput(pak, ticks));
    if (code === BAD_INPUT) throw new InputError(stderr.trim());
    if (code !== 0) throw new TaskError(`The sim failed with code ${code}:\n${stderr}`);
    return decode(stdout, ticks);
  };
}

async function runNative(program: string, input: Uint8Array): Promise<Exit> {
  const child = new Deno.Command(program, { stdin: "piped", stdout: "piped", stderr: "piped" })
    .spawn();
  const [{ code, stdout, stderr }] = await Promise.all([
    child.output(),
    ReadableStream.from([input]).pipeTo(child.stdin),
  ]);
  return { code, stdout, stderr: new TextDecoder().decode(stderr) };
}

/** The sim's standard input. */
export function simInput(pak: Uint8Array, ticks: readonly TraceTick[]): Uint8Array {
  const words = new Int32Array(ticks.reduce((sum, { ops }) => sum + 1 + ops.length, 0));
  let next = 0;
  for (const { ops, ask = [] } of ticks) {
    words[next] = ask.reduce((header, flag) => header | TRACE_FLAGS[flag], ops.length);
    words.set(ops, next + 1);
    next += 1 + ops.length;
  }
  const length = new Uint8Array(Uint32Array.of(pak.length).buffer);
  return joinBytes([length, pak, new Uint8Array(words.buffer)]);
}

function decode(output: Uint8Array, ticks: readonly TraceTick[]): Rendering {
  const view = new DataView(output.buffer, output.byteOffset, output.byteLength);
  let next = 0;
  const take = (bytes: number) => output.subarray(next, next += bytes);
  const counted = () => take(view.getUint32((next += 4) - 4, true));

  const rendering: Rendering = { frames: [], samples: [], registers: [] };
  for (const { ask = [] } of ticks) {
    if (ask.some((flag) => flag !== "samples" && flag !== "registers")) {
      const report = FrameReport.decode(take(FrameReport.bytes), 0);
      const rgba = ask.includes("pixels") ? take(report.width * report.height * 4) : undefined;
      rendering.frames.push({ ...report, rgba });
    }
    if (ask.includes("samples")) rendering.samples.push(counted());
    if (ask.includes("registers")) rendering.registers.push(counted());
  }
  return rendering;
}
