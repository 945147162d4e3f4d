/** One port of sound. It holds one chunk, and takes the next when that has been played. */

import assert from "node:assert/strict";
import { joinBytes } from "../../../../schema/struct.ts";
import type { Machine, Mocks } from "../machine.ts";

const SCE_AUDIO_OUT_PORT_TYPE_BGM = 1;
const SCE_AUDIO_OUT_MODE_STEREO = 1;
const SCE_AUDIO_MAX_LEN = 65472;
const RATES = [8000, 11025, 12000, 16000, 22050, 24000, 32000, 44100, 48000];
const PORT = 0x100;
const FRAME_BYTES = 4;

export class Speaker {
  samplesPerSecond = 0;
  readonly #chunks: Uint8Array[] = [];
  #chunkFrames = 0;
  #playsUntil = 0;

  constructor(readonly machine: Machine) {}

  /** Left and right in turn, of all that has been played. */
  samples(): Int16Array {
    return new Int16Array(joinBytes(this.#chunks).buffer);
  }

  mocks(): Mocks {
    return {
      sceAudioOutOpenPort: (kind, frames, rate, mode) => {
        assert.equal(this.#chunkFrames, 0, "The port is taken");
        assert.ok(kind === SCE_AUDIO_OUT_PORT_TYPE_BGM && mode === SCE_AUDIO_OUT_MODE_STEREO);
        assert.ok(
          frames > 0 && frames % 64 === 0 && frames <= SCE_AUDIO_MAX_LEN,
          `${frames} frames`,
        );
        assert.ok(RATES.includes(rate), `No port takes ${rate} Hz`);
        [this.#chunkFrames, this.samplesPerSecond] = [frames, rate];
        return PORT;
      },
      sceAudioOutOutput: (port, address) => this.#play(port, address),
    };
  }

  *#play(port: number, address: number) {
    const { memory, scheduler } = this.machine;
    assert.ok(port === PORT && this.#chunkFrames > 0, "The port is not open");
    const start = Math.max(this.#playsUntil, scheduler.now);
    yield start;
    this.#chunks.push(memory.read(address, this.#chunkFrames * FRAME_BYTES, 2).slice());
    this.#playsUntil = start + this.#chunkFrames * 1e6 / this.samplesPerSecond;
  }
}
