/** The compression of battle pictures (`UncompressSpriteData`). */

import type { Picture } from "../../schema/gen/picture.ts";
import type { Cursor } from "../rom.ts";

/** Reads bits, the highest of each byte first. */
function bitReader(from: Cursor): (count: number) => number {
  let byte = 0;
  let left = 0;
  return (count) => {
    let value = 0;
    for (let i = 0; i < count; i++) {
      if (left === 0) {
        byte = from.byte();
        left = 8;
      }
      value = value << 1 | byte >> --left & 1;
    }
    return value;
  };
}

/**
 * One bit plane, a byte to a pixel. It is stored in columns two pixels wide, as runs of empty pairs
 * that alternate with literal pairs.
 */
function readPlane(bits: (count: number) => number, width: number, height: number): Uint8Array {
  const plane = new Uint8Array(width * height);
  const pairs = plane.length / 2;
  let literal = bits(1) === 1;
  for (let n = 0; n < pairs;) {
    if (literal) {
      const pair = bits(2);
      if (pair === 0) literal = false;
      else {
        const at = n % height * width + Math.floor(n / height) * 2;
        plane[at] = pair >> 1;
        plane[at + 1] = pair & 1;
        n++;
      }
    } else {
      let digits = 1;
      while (bits(1) === 1) digits++;
      n += 2 ** digits - 1 + bits(digits);
      literal = true;
    }
  }
  return plane;
}

/** A set bit means that a pixel differs from the one on its left. */
function undoDifferences(plane: Uint8Array, width: number): void {
  for (let i = 0; i < plane.length; i++) if (i % width > 0) plane[i] ^= plane[i - 1];
}

export function decompressPicture(from: Cursor): Picture {
  const bits = bitReader(from);
  const [widthTiles, heightTiles] = [bits(4), bits(4)];
  const [width, height] = [widthTiles * 8, heightTiles * 8];
  const highPlaneFirst = bits(1) === 1;
  const first = readPlane(bits, width, height);
  const mode = bits(1) === 0 ? 0 : 1 + bits(1);
  const second = readPlane(bits, width, height);

  undoDifferences(first, width);
  if (mode !== 1) undoDifferences(second, width);
  if (mode !== 0) combine(second, first);

  const [low, high] = highPlaneFirst ? [second, first] : [first, second];
  return { widthTiles, heightTiles, shades: new TextDecoder().decode(digitsOf(low, high)) };
}

function combine(plane: Uint8Array, other: Uint8Array): void {
  for (let i = 0; i < plane.length; i++) plane[i] ^= other[i];
}

/** Each pixel's shade, in ASCII. */
function digitsOf(low: Uint8Array, high: Uint8Array): Uint8Array {
  const digits = new Uint8Array(low.length);
  for (let i = 0; i < low.length; i++) digits[i] = 0x30 | low[i] | high[i] << 1;
  return digits;
}
