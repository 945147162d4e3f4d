/** Frames and sound out of FFmpeg. */

import { isAbsolute } from "node:path";
import { InputError } from "../../../schema/input-error.ts";
import { CLIP_SAMPLE_RATE, CLIP_TICK_FRAMES } from "../../../schema/video.ts";
import type { Screen } from "../../../desktop/view.ts";
import { ByteReader } from "../../../headless/byte-reader.ts";
import { infoAt } from "../../files/file-identity.ts";
import { ffmpeg } from "../../tools/ffmpeg.ts";
import { linesOf } from "../../tools/program.ts";
import { provide } from "../../tools/tool.ts";

export const FRAME_RATE = 30;

/** What FFmpeg is to read. */
export interface Input {
  readonly name: string;
  /** Up to and including `-i` and its value, and any choice of stream. */
  readonly args: readonly string[];
  /** What to try if it cannot be read. */
  readonly advice: string;
}

/** How FFmpeg exits when it is interrupted, as it is by the Ctrl-C that is meant for us. */
const INTERRUPTED = 255;
const SHOWN_LINES = 6;
/** What FFmpeg says, and then exits with 0, when a file ends before its own index does. */
const CUT_SHORT = /partial file|ended prematurely/;
/** An error, or the one warning that tells of lost data. */
const COMPLAINT = /\[(error|fatal)\]|corrupt/;

/** A running FFmpeg, which ends with its scope or when `stop` is aborted. */
async function start(input: Input, output: readonly string[], stop?: AbortSignal) {
  const child = new Deno.Command((await provide(ffmpeg)).programs.ffmpeg, {
    args: [
      "-nostdin",
      "-hide_banner",
      "-loglevel",
      "repeat+level+warning",
      ...input.args,
      ...output,
      "-",
    ],
    ...{ stdin: "null", stdout: "piped", stderr: "piped" },
  }).spawn();
  const reader = new ByteReader(child.stdout);
  const said = complaintsIn(child.stderr);
  const kill = () => {
    try {
      child.kill("SIGKILL");
    } catch { /* It has ended by itself. */ }
  };
  stop?.addEventListener("abort", kill);
  if (stop?.aborted) kill();
  return {
    reader,
    /** Once its output has ended: why it failed, if it did. Damage that it read past is noted. */
    async failure(): Promise<InputError | undefined> {
      const { code, signal } = await child.status;
      if (code === INTERRUPTED || signal === "SIGINT" || stop?.aborted) return;
      const { text, isCutShort } = await said;
      if (code !== 0) {
        return new InputError(`FFmpeg cannot read ${input.name}:\n${text}\n${input.advice}`);
      }
      if (isCutShort) {
        return new InputError(
          `${input.name} is cut short: it ends before its video does. Copy or download it again. ` +
            "To make a clip of its start, give --seconds.",
        );
      }
      if (text) console.error(`Note: ${input.name} is damaged, so some may be missing:\n${text}`);
    },
    async [Symbol.asyncDispose]() {
      stop?.removeEventListener("abort", kill);
      kill();
      await Promise.all([child.status, said, reader.cancel()]);
    },
  };
}

/** The last of FFmpeg's errors, and whether any of them was that the input is cut short. */
async function complaintsIn(log: ReadableStream<Uint8Array>) {
  let [lines, isCutShort] = [[] as string[], false];
  for await (const line of linesOf(log)) {
    if (!COMPLAINT.test(line)) continue;
    isCutShort ||= CUT_SHORT.test(line);
    lines = [...lines, line.replace(/\[(warning|error|fatal)\] /, "")].slice(-SHOWN_LINES);
  }
  return { text: lines.join("\n"), isCutShort };
}

/** Each frame after a filter. Its pixels last until the one after the next is asked for. */
export async function* framesOf(
  input: Input,
  filter: string,
  stop?: AbortSignal,
): AsyncGenerator<Screen> {
  const { version } = await provide(ffmpeg);
  const sync = /version n?([0-4]\.|5\.0)/.test(version) ? "-vsync" : "-fps_mode";
  const output = ["-an", "-vf", filter, sync, "passthrough", "-threads", "1"];
  const pam = ["-pix_fmt", "rgba", "-c:v", "pam", "-f", "image2pipe"];
  await using running = await start(input, [...output, ...pam], stop);

  const buffers = [new Uint32Array(), new Uint32Array()];
  for (let size; (size = await pamSize(running.reader)); buffers.reverse()) {
    const count = size.width * size.height;
    const pixels = buffers[0] = buffers[0].length === count ? buffers[0] : new Uint32Array(count);
    if (await running.reader.fill(new Uint8Array(pixels.buffer)) < pixels.byteLength) break;
    yield { ...size, pixels };
  }
  const failure = await running.failure();
  if (failure) throw failure;
}

async function pamSize(reader: ByteReader) {
  let header = "";
  for (const byte = new Uint8Array(1); !header.endsWith("ENDHDR\n");) {
    if (await reader.fill(byte) === 0) return;
    header += String.fromCharCode(byte[0]);
  }
  const [, width, height] = /WIDTH (\d+)\nHEIGHT (\d+)/.exec(header)!.map(Number);
  return { width, height };
}

/** The input's sound, a clip's tick at a time. There is none if it has no sound. */
export async function* soundOf(input: Input, stop?: AbortSignal): AsyncGenerator<Int16Array> {
  // A track that starts late, or has gaps, is padded so that it stays with the picture.
  const filter = `aresample=${CLIP_SAMPLE_RATE}:async=1:first_pts=0`;
  await using running = await start(input, ["-vn", "-af", filter, "-ac", "2", "-f", "s16le"], stop);
  while (true) {
    const sound = new Int16Array(2 * CLIP_TICK_FRAMES);
    if (await running.reader.fill(new Uint8Array(sound.buffer)) === 0) break;
    yield sound;
  }
  const failure = await running.failure();
  if (failure && !/does not contain any stream/.test(failure.message)) throw failure;
}

/** A file, a URL or a device, with FFmpeg's name for its format if that cannot be guessed. */
export function namedInput(name: string, format?: string, options: readonly string[] = []): Input {
  // What comes before a colon is taken for a protocol, unless it has a slash.
  const isLocal = format !== "lavfi" && infoAt(name)?.isDirectory === false;
  const source = isLocal && !isAbsolute(name) ? `./${name}` : name;
  return {
    name,
    args: [...options, ...format === undefined ? [] : ["-f", format], "-i", source],
    advice: "Check that it is there and has a picture. A device needs --format too.",
  };
}
