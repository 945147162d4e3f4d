/** Turns faces into vertices and triangles. */

import { POSITION_STEPS, TURNS } from "../../schema/pak.ts";
import { CORNER_NUMBERS, type Corners, type Face, LIGHT, U, V, X, Y, Z } from "../mesh/face.ts";
import type { Vector } from "../mesh/light.ts";
import { isWithinLimit, withinLimit } from "../mesh/limit.ts";

/** A vertex is this many 16-bit words, laid out as `Vertex`, but with u and v in `TEXEL_STEPS`. */
export const VERTEX_WORDS = 8;
export const POSITION_WORD = 4;
export const TEXEL_STEPS = 64;

/** Vertices are written and compared two words at a time. */
const VERTEX_PAIRS = VERTEX_WORDS / 2;
const MOST_VERTICES = 0xffff;
/** Only this many earlier vertices are searched for one that a face can share. */
const SHARING_WINDOW = 24;
const HASH_BITS = 7;

const pair = (low: number, high: number) => Math.round(low) & 0xffff | Math.round(high) << 16;

/** One mesh at a time, in memory that the next uses again. */
export class IndexedMesh {
  /** The indices for each of the `TURNS`. Faces that are not cards are all in the first. */
  turns: number[][] = [];
  readonly #pairs = new Int32Array(MOST_VERTICES * VERTEX_PAIRS);
  #count = 0;
  /** The last vertex with each hash, and for each vertex the one before it with the same, or -1. */
  readonly #lastByHash = new Int32Array(1 << HASH_BITS);
  readonly #earlier = new Int32Array(MOST_VERTICES);

  get vertices(): Int32Array<ArrayBuffer> {
    return this.#pairs.subarray(0, this.#count * VERTEX_PAIRS);
  }

  /** Starts again, with faces that are each moved by an offset. */
  index(faces: readonly Face[], offsets: readonly Vector[]): void {
    this.#count = 0;
    this.#lastByHash.fill(-1);
    this.turns = faces[0].turn === undefined ? [[]] : Array.from({ length: TURNS }, () => []);
    for (let n = 0; n < faces.length; n++) {
      const { corners, turn = 0 } = faces[n];
      if (isWithinLimit(corners)) this.#addFan(corners, offsets[n], this.turns[turn]);
      else {for (const part of withinLimit(corners)) {
          this.#addFan(part, offsets[n], this.turns[turn]);
        }}
    }
  }

  #addFan(corners: Corners, offset: Vector, indices: number[]): void {
    let hub = 0;
    let before = 0;
    for (let at = 0; at < corners.length; at += CORNER_NUMBERS) {
      const vertex = this.#vertex(
        pair(corners[at + U] * TEXEL_STEPS, corners[at + V] * TEXEL_STEPS),
        corners[at + LIGHT] | 0,
        pair(
          (corners[at + X] + offset[X]) * POSITION_STEPS,
          (corners[at + Y] + offset[Y]) * POSITION_STEPS,
        ),
        pair((corners[at + Z] + offset[Z]) * POSITION_STEPS, 0),
      );
      if (at === 0) hub = vertex;
      else if (at > CORNER_NUMBERS) indices.push(hub, before, vertex);
      before = vertex;
    }
  }

  #vertex(uv: number, light: number, xy: number, z: number): number {
    const pairs = this.#pairs;
    const hash = Math.imul(uv ^ Math.imul(xy, 31) ^ z << 9, 0x2c1b3c6d) >>> 32 - HASH_BITS;
    const oldest = Math.max(0, this.#count - SHARING_WINDOW);
    for (let other = this.#lastByHash[hash]; other >= oldest; other = this.#earlier[other]) {
      const at = other * VERTEX_PAIRS;
      const isSame = pairs[at] === uv && pairs[at + 1] === light && pairs[at + 2] === xy &&
        pairs[at + 3] === z;
      if (isSame) return other;
    }
    if (this.#count === MOST_VERTICES) {
      throw new RangeError(`has over ${MOST_VERTICES} corners on one block`);
    }
    const at = this.#count * VERTEX_PAIRS;
    pairs[at] = uv;
    pairs[at + 1] = light;
    pairs[at + 2] = xy;
    pairs[at + 3] = z;
    this.#earlier[this.#count] = this.#lastByHash[hash];
    this.#lastByHash[hash] = this.#count;
    return this.#count++;
  }
}
