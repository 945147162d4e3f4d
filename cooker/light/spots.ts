/** Finds where on a piece its special colours lie. */

import { POSITION_STEPS } from "../../schema/pak.ts";
import type { Page } from "../art/page.ts";
import { remember } from "../remember.ts";
import { cross } from "../mesh/mesh.ts";
import type { Vector } from "../mesh/light.ts";
import { POSITION_WORD, TEXEL_STEPS, VERTEX_WORDS } from "../pak/indexed-mesh.ts";
import type { CookedPiece } from "../pak/piece.ts";

/** The middle of what shows a surface on one triangle, in pixels from the corner of its block. */
export interface Spot {
  readonly texel: number;
  readonly at: Vector;
  readonly normal: Vector;
  /** In square pixels. */
  readonly area: number;
}

/** The share of a part of a page that is marked, the middle of that, and one of its texels. */
interface Marked {
  readonly share: number;
  readonly u: number;
  readonly v: number;
  readonly texel: number;
}

/** For palettes that mark the same texels. Each piece, and each picture on it, is searched once. */
export class Spots {
  readonly #isMarked = new Uint8Array(256);
  readonly #pieces = new Map<CookedPiece, Spot[]>();
  readonly #pictures = new Map<Page, Map<number, Marked | null>>();

  constructor(private readonly texels: readonly number[]) {
    for (const texel of texels) this.#isMarked[texel] = 1;
  }

  on(piece: CookedPiece): readonly Spot[] {
    if (this.texels.length === 0) return [];
    return remember(this.#pieces, piece, () => this.#search(piece));
  }

  #search({ words, indices, page }: CookedPiece): Spot[] {
    const spots: Spot[] = [];
    const known = remember(this.#pictures, page, () => new Map());
    for (let first = 0; first < indices.length; first += 3) {
      const a = indices[first] * VERTEX_WORDS;
      const b = indices[first + 1] * VERTEX_WORDS;
      const c = indices[first + 2] * VERTEX_WORDS;
      const marked = this.#marked(
        known,
        page,
        Math.min(words[a], words[b], words[c]) / TEXEL_STEPS | 0,
        Math.min(words[a + 1], words[b + 1], words[c + 1]) / TEXEL_STEPS | 0,
        Math.max(words[a], words[b], words[c]) / TEXEL_STEPS | 0,
        Math.max(words[a + 1], words[b + 1], words[c + 1]) / TEXEL_STEPS | 0,
      );
      if (marked) spots.push(spotOn([a, b, c].map((at) => words.subarray(at)), marked));
    }
    return spots.filter(({ area }) => area > 0);
  }

  #marked(
    known: Map<number, Marked | null>,
    page: Page,
    left: number,
    top: number,
    right: number,
    bottom: number,
  ) {
    const key = (((right - left) * 512 + bottom - top) * 512 + left) * 512 + top;
    const found = known.get(key);
    if (found !== undefined) return found;
    const { width, texels } = page.frames[0];
    let count = 0, u = 0, v = 0, texel = 0;
    for (let y = top; y <= bottom; y++) {
      for (let x = left; x <= right; x++) {
        if (!this.#isMarked[texels[y * width + x]]) continue;
        texel = texels[y * width + x];
        u += x + 0.5;
        v += y + 0.5;
        count++;
      }
    }
    const share = count / ((right + 1 - left) * (bottom + 1 - top));
    const marked = count > 0 ? { share, u: u / count, v: v / count, texel } : null;
    known.set(key, marked);
    return marked;
  }
}

function spotOn([a, b, c]: Int16Array[], { share, u, v, texel }: Marked): Spot {
  const along = (vector: (axis: number) => number): Vector => [vector(0), vector(1), vector(2)];
  const pixel = (words: Int16Array, axis: number) => words[POSITION_WORD + axis] / POSITION_STEPS;
  const [toB, toC] = [b, c].map((to) => along((axis) => pixel(to, axis) - pixel(a, axis)));
  const normal = cross(toB, toC);
  const length = Math.hypot(...normal);

  // How far along each of those edges the marked texels are. A plain face has no way to tell.
  const [bu, bv, cu, cv] = [b[0] - a[0], b[1] - a[1], c[0] - a[0], c[1] - a[1]];
  const [du, dv, span] = [u * TEXEL_STEPS - a[0], v * TEXEL_STEPS - a[1], bu * cv - cu * bv];
  const within = (part: number) => span === 0 ? 1 / 3 : Math.min(1, Math.max(-1, part / span));
  const [towardsB, towardsC] = [within(du * cv - cu * dv), within(bu * dv - du * bv)];
  return {
    texel,
    at: along((axis) => pixel(a, axis) + towardsB * toB[axis] + towardsC * toC[axis]),
    normal: along((axis) => normal[axis] / length),
    area: share * length / 2,
  };
}
