import { joinBytes, struct } from "../../schema/struct.ts";
import { TRACE_SAMPLE_RATE } from "../../schema/trace.ts";

const Header = struct("A RIFF WAVE file, up to its samples.", {
  riff: "u32",
  bytesAfter: "u32",
  wave: "u32",
  format: "u32",
  formatBytes: "u32",
  encoding: "u16",
  channels: "u16",
  sampleRate: "u32",
  bytesPerSecond: "u32",
  bytesPerFrame: "u16",
  bitsPerSample: "u16",
  data: "u32",
  dataBytes: "u32",
});

const PCM = 1;
const FRAME_BYTES = 4;

const tag = (letters: string) => new Uint32Array(new TextEncoder().encode(letters).buffer)[0];

export const WAV = {
  name: "a WAV file like those that `wav` writes",
  canStream: true,
  recognises: (head: Uint8Array, bytes: number) =>
    bytes >= Header.bytes &&
    headerFor(bytes - Header.bytes, TRACE_SAMPLE_RATE).every((byte, at) => byte === head[at]),
};

/** A WAV file of interleaved stereo samples. */
export function encodeWav(samples: Int16Array, sampleRate: number): Uint8Array {
  return joinBytes([
    headerFor(samples.byteLength, sampleRate),
    new Uint8Array(samples.buffer, samples.byteOffset, samples.byteLength),
  ]);
}

function headerFor(dataBytes: number, sampleRate: number): Uint8Array {
  return Header.encode([{
    riff: tag("RIFF"),
    bytesAfter: Header.bytes - 8 + dataBytes,
    wave: tag("WAVE"),
    format: tag("fmt "),
    formatBytes: 16,
    encoding: PCM,
    channels: 2,
    sampleRate,
    bytesPerSecond: sampleRate * FRAME_BYTES,
    bytesPerFrame: FRAME_BYTES,
    bitsPerSample: 16,
    data: tag("data"),
    dataBytes,
  }]);
}
