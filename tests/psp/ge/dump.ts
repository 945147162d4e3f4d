/** A frame's GE commands and the memory that they point at, as the PSP's autopilot writes them. */

import { GeRegion } from "../../../schema/console.ts";
import type { Values } from "../../../schema/struct.ts";

export interface Region extends Values<typeof GeRegion> {
  /** Its bytes, if it holds vertices or indices. */
  readonly kept: Uint8Array;
}

export interface Dump {
  readonly words: Uint32Array;
  readonly regions: readonly Region[];
}

export function readDump(file: Uint8Array): Dump {
  const [count] = new Uint32Array(file.slice(0, 4).buffer);
  let at = 4 + 4 * count;
  const words = new Uint32Array(file.slice(4, at).buffer);
  const regions = [];
  while (at < file.length) {
    const region = GeRegion.decode(file, at);
    at += GeRegion.bytes;
    regions.push({ ...region, kept: file.subarray(at, at += region.keptBytes) });
  }
  return { words, regions };
}
