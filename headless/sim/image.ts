import { encode } from "fast-png";
import { SCREEN_WIDTH } from "../../schema/view.ts";
import type { Frame } from "./renderer.ts";

export interface Image {
  readonly width: number;
  readonly height: number;
  readonly rgba: Uint8Array;
}

/** The picture of a frame that was asked for with `pixels`. */
export function imageOf({ width, height, rgba }: Frame): Image {
  if (!rgba) throw new Error("Expected a frame with pixels");
  return { width, height, rgba };
}

export function png({ width, height, rgba }: Image): Uint8Array {
  return encode({ width, height, data: rgba, channels: 4 });
}

/** Files as `png` writes them, whose width is a multiple of one of `steps`. */
export function pictureKind(name: string, steps: readonly number[]) {
  return {
    name,
    canStream: true,
    recognises(head: Uint8Array) {
      // The signature, a header that says eight bits of RGBA, and then the pixels at once.
      const text = String.fromCharCode(...head);
      const width = new DataView(head.buffer).getUint32(16);
      return text.startsWith("\x89PNG") && text.startsWith("\x08\x06", 24) &&
        text.startsWith("IDAT", 37) && steps.some((step) => width % step === 0);
    },
  };
}

export const FRAME = pictureKind("a frame of the game", [SCREEN_WIDTH]);
