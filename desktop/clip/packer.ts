/** Makes a clip a tick at a time, so that one of any length takes little memory. */

import { InputError } from "../../schema/input-error.ts";
import {
  CLIP_ENTRY_TICKS,
  CLIP_HEAD_BYTES,
  CLIP_MAGIC,
  CLIP_SECTOR_BYTES,
  ClipHeader,
  MOST_CLIP_ENTRIES,
  MOST_PACKET_BYTES,
  VIDEO_VERSION,
} from "../../schema/video.ts";
import { Encoder } from "../encoder.ts";
import { NO_CHANGE, NOTHING, type Packet, packetBytes, stamp, writePacket } from "../packet.ts";

/** One sector fewer than a console reads, so that it gains on the clip after any delay. */
export const CLIP_TICK_BYTES = 12 * CLIP_SECTOR_BYTES;
/** How far a burst may run ahead of that rate. With two keys more, it is less than is read ahead. */
export const CLIP_BURST_BYTES = 128 * 1024;
/** A PSP seeks with a signed 32-bit offset. */
const MOST_BYTES = 2 ** 31 - 2 * MOST_PACKET_BYTES;

export interface ClipTick {
  /** The plane's pixels, if a frame starts on this tick. The first tick must have one. */
  readonly pixels?: Uint32Array;
  /** `CLIP_TICK_FRAMES` stereo frames. */
  readonly sound?: Int16Array;
}

/** The file is the `head`, and after it all that `add` and `finish` return, in order. */
export class ClipPacker {
  ticks = 0;
  /** Frames that were replaced by the next before there was room for them. */
  skippedFrames = 0;
  bytes = CLIP_HEAD_BYTES;

  readonly #encoder = new Encoder();
  readonly #entries: number[] = [];
  #credit = CLIP_BURST_BYTES;
  #latest: { pixels: Uint32Array; isSent: boolean } | undefined;
  /** Held back, since the last packet of an entry is padded. */
  #held: Packet | undefined;

  get isFull(): boolean {
    return this.ticks === MOST_CLIP_ENTRIES * CLIP_ENTRY_TICKS || this.bytes > MOST_BYTES;
  }

  add({ pixels, sound }: ClipTick): Uint8Array {
    if (pixels && this.#latest?.isSent === false) this.skippedFrames++;
    const latest = this.#latest = pixels ? { pixels, isSent: false } : this.#latest!;
    const startsEntry = this.ticks % CLIP_ENTRY_TICKS === 0;
    const released = this.#release(startsEntry);
    if (startsEntry) this.#entries.push(this.bytes);

    const sends = startsEntry || !latest.isSent && this.#credit >= 0;
    latest.isSent ||= sends;
    this.#held = {
      ...sends ? this.#encoder.encode(latest.pixels, startsEntry) : NO_CHANGE,
      sequence: this.ticks++,
      sound: sound ? new Uint8Array(sound.slice().buffer) : NOTHING,
    };
    this.#credit = Math.min(this.#credit + CLIP_TICK_BYTES, CLIP_BURST_BYTES) -
      packetBytes(this.#held);
    return released;
  }

  finish(): Uint8Array {
    if (this.ticks === 0) throw new InputError("The input has no frames.");
    return this.#release(true);
  }

  /** Call it after `finish`. */
  head(): Uint8Array {
    const { ticks, bytes } = this;
    const head = new Uint8Array(CLIP_HEAD_BYTES);
    head.set(
      ClipHeader.encode([{ magic: CLIP_MAGIC, crc: 0, version: VIDEO_VERSION, ticks, bytes }]),
    );
    new Uint32Array(head.buffer, CLIP_SECTOR_BYTES).set(this.#entries);
    return stamp(head);
  }

  #release(endsEntry: boolean): Uint8Array {
    if (!this.#held) return NOTHING;
    const end = this.bytes + packetBytes(this.#held);
    const bytes = writePacket(this.#held, endsEntry ? -end & CLIP_SECTOR_BYTES - 1 : 0);
    this.bytes += bytes.length;
    this.#held = undefined;
    return bytes;
  }
}
