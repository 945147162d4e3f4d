/** The screen, and its vertical blank. */

import assert from "node:assert/strict";
import type { Machine, Mocks } from "../machine.ts";

export const [WIDTH, HEIGHT] = [960, 544];

const SCE_DISPLAY_PIXELFORMAT_A8B8G8R8 = 0;
const SCE_DISPLAY_SETBUF_NEXTFRAME = 1;
const FRAME_WORDS = 6;

export class Display {
  readonly frameMicros: number;
  /** The blank at which each buffer that it was given took the screen. */
  readonly flips: number[] = [];
  #shown?: number;
  #next?: { readonly address: number; readonly blank: number };

  constructor(readonly machine: Machine, framesPerSecond = 59.94) {
    this.frameMicros = 1e6 / framesPerSecond;
  }

  /** A little is added, so that a wait for a blank ends within it whatever the rounding. */
  get blanks(): number {
    return Math.floor(this.machine.scheduler.now / this.frameMicros + 1e-6);
  }

  /** The address of the buffer that is on the screen. */
  get shown(): number | undefined {
    return this.#next && this.#next.blank <= this.blanks ? this.#next.address : this.#shown;
  }

  /** Whether a buffer is on the screen, or is about to be. */
  uses(address: number): boolean {
    return address === this.shown || address === this.#next?.address;
  }

  mocks(): Mocks {
    const { frameMicros, machine: { memory } } = this;
    const nextBlank = () => this.blanks + 1;
    return {
      sceDisplayGetVcount: () => this.blanks,
      *sceDisplayWaitVblankStart() {
        yield nextBlank() * frameMicros;
      },
      sceDisplaySetFrameBuf: (frame, when) => {
        const [bytes, address, ...shape] = memory.words(frame, FRAME_WORDS);
        assert.ok(bytes === FRAME_WORDS * 4 && when === SCE_DISPLAY_SETBUF_NEXTFRAME);
        assert.deepEqual(shape, [WIDTH, SCE_DISPLAY_PIXELFORMAT_A8B8G8R8, WIDTH, HEIGHT]);
        memory.read(address, WIDTH * HEIGHT * 4, 256);
        assert.equal(memory.regionOf(address, 1).kind, "video", "Only video memory can be shown");
        [this.#shown, this.#next] = [this.shown, { address, blank: nextBlank() }];
        this.flips.push(nextBlank());
      },
    };
  }
}
