import { encode } from "fast-png";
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
