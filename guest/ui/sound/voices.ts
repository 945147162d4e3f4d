import type { SoundVersion } from "../../../schema/records/sound.ts";
import { CHANNELS, NOISE_CHANNEL, WAVE_CHANNEL } from "../../../schema/sound/format.ts";

/**
 * What the core's four effect voices are playing, and until when. It is reckoned from the lengths
 * in the pak, so the game keeps the same time with a speaker or without one.
 */
export class Voices {
  readonly #ranks = new Uint8Array(CHANNELS);
  readonly #freeAt = new Int32Array(CHANNELS);

  /** Gives a sound its voices, unless a lower rank has one of them. */
  take(now: number, sound: SoundVersion): boolean {
    for (let channel = 0; channel < CHANNELS; channel++) {
      const isOutranked = now < this.#freeAt[channel] && this.#ranks[channel] < sound.rank;
      if (isOutranked && ticksOn(sound, channel) > 0) return false;
    }
    for (let channel = 0; channel < CHANNELS; channel++) {
      if (ticksOn(sound, channel) === 0) continue;
      this.#ranks[channel] = sound.rank;
      this.#freeAt[channel] = now + ticksOn(sound, channel);
    }
    return true;
  }

  /** A cry holds every voice, whichever it plays on. */
  holdAll(rank: number, until: number): void {
    this.#ranks.fill(rank);
    this.#freeAt.fill(until);
  }

  freeAll(): void {
    this.#freeAt.fill(0);
  }

  isPlaying(now: number, rank: number): boolean {
    for (let channel = 0; channel < CHANNELS; channel++) {
      if (now < this.#freeAt[channel] && this.#ranks[channel] === rank) return true;
    }
    return false;
  }

  /** As `WaitForSoundToFinish` sees it, which is without the wave channel. */
  isBusy(now: number): boolean {
    return now < Math.max(this.#freeAt[0], this.#freeAt[1], this.#freeAt[NOISE_CHANNEL]);
  }
}

function ticksOn(sound: SoundVersion, channel: number): number {
  if (channel === WAVE_CHANNEL) return sound.waveTicks;
  if (channel === NOISE_CHANNEL) return sound.noiseTicks;
  return channel === 0 ? sound.square1Ticks : sound.square2Ticks;
}
