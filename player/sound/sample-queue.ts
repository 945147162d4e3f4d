/** Sound that must be waiting before any is played, so that a late frame leaves no gap. */
const CUSHION_SECONDS = 0.06;
/** Beyond this, the sound would lag the picture, so the oldest is dropped. */
const LONGEST_SECONDS = 0.35;
/** In a gap, the last level dies away by this factor each frame rather than clicking to zero. */
const DECAY = 0.995;

/** Takes sound in the game's uneven bursts, and gives it out in the device's even blocks. */
export class SampleQueue {
  readonly #pairs: Int16Array;
  readonly #capacity: number;
  readonly #cushion: number;
  #read = 0;
  #written = 0;
  #isFilling = true;
  #left = 0;
  #right = 0;

  constructor(sampleRate: number) {
    this.#capacity = Math.round(sampleRate * LONGEST_SECONDS);
    this.#cushion = Math.round(sampleRate * CUSHION_SECONDS);
    this.#pairs = new Int16Array(2 * this.#capacity);
  }

  /** Adds left and right pairs. */
  push(pairs: Int16Array): void {
    for (let at = 0; at < pairs.length; at++) {
      this.#pairs[(2 * this.#written + at) % this.#pairs.length] = pairs[at];
    }
    this.#written += pairs.length / 2;
    if (this.#written - this.#read > this.#capacity) this.#read = this.#written - this.#cushion;
    if (this.#written - this.#read >= this.#cushion) this.#isFilling = false;
  }

  /** Fills one block of each channel. */
  pull(left: Float32Array, right: Float32Array): void {
    for (let frame = 0; frame < left.length; frame++) {
      if (this.#read === this.#written) this.#isFilling = true;
      if (this.#isFilling) {
        this.#left *= DECAY;
        this.#right *= DECAY;
      } else {
        const at = 2 * (this.#read++ % this.#capacity);
        this.#left = this.#pairs[at] / 0x8000;
        this.#right = this.#pairs[at + 1] / 0x8000;
      }
      left[frame] = this.#left;
      right[frame] = this.#right;
    }
  }
}
