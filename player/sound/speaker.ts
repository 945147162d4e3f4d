/// <reference lib="dom" />
import type { Core } from "../core.ts";

const SAMPLE_RATE = 48_000;
const VOLUME_EASE_SECONDS = 0.015;

/** Plays the core's sound. Browsers keep a page silent until it is used, so it waits for `wake`. */
export class Speaker {
  #context?: AudioContext;
  #gain?: GainNode;
  #port?: MessagePort;
  #volume = 1;

  /** To be called from a key press or a click. */
  async wake(): Promise<void> {
    if (this.#context) return this.#context.resume();
    const context = this.#context = new AudioContext({ sampleRate: SAMPLE_RATE });
    await context.audioWorklet.addModule("worklet.js");
    const playback = new AudioWorkletNode(context, "playback", { outputChannelCount: [2] });
    this.#gain = new GainNode(context, { gain: this.#volume });
    playback.connect(this.#gain).connect(context.destination);
    this.#port = playback.port;
  }

  /** From 0 to 1. It is squared, so that equal steps sound about equal. */
  setVolume(position: number): void {
    this.#volume = position ** 2;
    this.#gain?.gain.setTargetAtTime(this.#volume, this.#context!.currentTime, VOLUME_EASE_SECONDS);
  }

  /** Sends on the sound of the ticks played since the last call. */
  play(core: Core): void {
    if (!this.#port || this.#context?.state !== "running") return;
    const pairs = core.synthesise(SAMPLE_RATE);
    this.#port.postMessage(pairs, [pairs.buffer]);
  }
}
