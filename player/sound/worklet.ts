/** Runs on the audio thread, and plays the samples that `Speaker` posts to it. */
import { SampleQueue } from "./sample-queue.ts";

declare const sampleRate: number;
declare class AudioWorkletProcessor {
  readonly port: MessagePort;
}
declare function registerProcessor(name: string, processor: typeof AudioWorkletProcessor): void;

class Playback extends AudioWorkletProcessor {
  readonly #queue = new SampleQueue(sampleRate);

  constructor() {
    super();
    this.port.onmessage = ({ data }: MessageEvent<Int16Array>) => this.#queue.push(data);
  }

  process(_inputs: unknown, [[left, right]]: Float32Array[][]): boolean {
    this.#queue.pull(left, right);
    return true;
  }
}

registerProcessor("playback", Playback);
