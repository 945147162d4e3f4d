/** Turns faces into indexed pieces, keeping each distinct piece once. */

import { detailBits, DETAILS } from "../../schema/detail.ts";
import { BLOCK_PIXELS, CELL_PIXELS } from "../../schema/gen/picture.ts";
import { type Layer, LAYERS, MAX_OVERHANG_PIXELS, POSITION_STEPS } from "../../schema/pak.ts";
import type { Page } from "../art/page.ts";
import { remember } from "../remember.ts";
import { ContentMap } from "../content-map.ts";
import { type Face, X, Y, Z } from "../mesh/face.ts";
import type { Vector } from "../mesh/light.ts";
import { cellTopsOf, isSolid } from "./cell-tops.ts";
import { IndexedMesh, POSITION_WORD, VERTEX_WORDS } from "./indexed-mesh.ts";
import { quartersOf } from "./quarters.ts";

export interface CookedPiece {
  readonly id: number;
  readonly page: Page;
  readonly layer: Layer;
  readonly details: number;
  /** `VERTEX_WORDS` for each vertex. */
  readonly words: Int16Array;
  /** Equal runs of indices are one array. */
  readonly indices: readonly number[];
  /** The indices for each of `QUARTERS`, or none where that saves little; or for each of `TURNS`. */
  readonly quarters: readonly (readonly number[])[];
  /** In whole pixels. */
  readonly bounds: ReturnType<typeof boundsOf>;
  readonly cellTops: number;
}

/** Some faces, and where their origin is on a block. */
export interface MovedFaces {
  readonly faces: readonly Face[];
  readonly offset: Vector;
}

interface Group {
  readonly faces: Face[];
  readonly offsets: Vector[];
}

const CARVED = detailBits("largeVoxels", "voxels");
const CELLS = 4;
const TALLEST_PIXELS = 255;
const UNMOVED: Vector = [0, 0, 0];

export class Pieces {
  readonly #mesh = new IndexedMesh();
  readonly #known = new ContentMap<CookedPiece>();
  readonly #runs = new ContentMap<{ readonly id: number; readonly indices: readonly number[] }>();
  readonly #lessened = new Map<number, CookedPiece>();
  #count = 0;

  /** One piece for each page, layer and set of details among the faces, which are block-local. */
  from(faces: readonly Face[]): CookedPiece[] {
    return this.fromMoved([{ faces, offset: UNMOVED }]);
  }

  fromMoved(moved: readonly MovedFaces[]): CookedPiece[] {
    const groups = new Map<number, Group>();
    for (const some of moved) sortInto(groups, some);
    return [...groups.values()].map((group) => this.#pieceOf(group));
  }

  /** The same mesh, left out at some levels of detail. */
  without(piece: CookedPiece, levels: number): CookedPiece {
    return remember(this.#lessened, piece.id << DETAILS.length | levels, () => {
      const details = piece.details & ~levels;
      const cellTops = isSolid(piece.layer, details) ? piece.cellTops : 0;
      return { ...piece, id: this.#count++, details, cellTops };
    });
  }

  #pieceOf({ faces, offsets }: Group): CookedPiece {
    this.#mesh.index(faces, offsets);
    const { vertices, turns } = this.#mesh;
    const { id: run, indices } = this.#runOf(turns[0]);
    return this.#known.add(kindOf(faces[0])).add(run).addAll(vertices).remember(() => {
      const { page, layer, details } = faces[0];
      const words = new Int16Array(vertices.slice().buffer);
      const bounds = boundsOf(words);
      // Other layers are seen from both sides, and voxels are for GPUs that draw instances.
      const hasQuarters = layer === "terrain" && details & ~CARVED;
      const quarters = (hasQuarters ? quartersOf(words, indices) : turns.length > 1 ? turns : [])
        .map((indices) => this.#runOf(indices).indices);
      const cellTops = isSolid(layer, details) ? cellTopsOf(words, indices) : 0;
      return {
        id: this.#count++,
        page,
        layer,
        details,
        words,
        indices,
        quarters,
        bounds,
        cellTops,
      };
    });
  }

  #runOf(indices: readonly number[]) {
    return this.#runs.addAll(indices).remember(() => ({ id: this.#runs.size, indices }));
  }
}

function sortInto(groups: Map<number, Group>, { faces, offset }: MovedFaces): void {
  for (let n = 0; n < faces.length; n++) {
    const face = faces[n];
    if (face.details === 0) continue;
    const key = kindOf(face) * CELLS + ownCell(face, offset);
    let group = groups.get(key);
    if (!group) groups.set(key, group = { faces: [], offsets: [] });
    group.faces.push(face);
    group.offsets.push(offset);
  }
}

/**
 * Voxel carvings are large, and draws are cheap where they are shown. So each cell's is a piece
 * of its own, which is stored once however many ways the cells of a block are combined.
 */
function ownCell({ axis, details }: Face, offset: Vector): number {
  if (!axis || (details & ~CARVED) !== 0) return 0;
  return (axis[0] + offset[X] >= CELL_PIXELS ? 1 : 0) +
    (axis[1] + offset[Z] >= CELL_PIXELS ? 2 : 0);
}

function kindOf({ page, layer, details }: Face): number {
  return (page.id * LAYERS.length + LAYERS.indexOf(layer)) << DETAILS.length | details;
}

function boundsOf(words: Int16Array) {
  const x = rangeAlong(words, X), y = rangeAlong(words, Y), z = rangeAlong(words, Z);
  const overhang = Math.max(-x.min, -z.min, x.max - BLOCK_PIXELS, z.max - BLOCK_PIXELS);
  if (overhang > MAX_OVERHANG_PIXELS || y.max > TALLEST_PIXELS) {
    throw new RangeError(`reaches over ${MAX_OVERHANG_PIXELS} pixels past the block that it is on`);
  }
  return { minX: x.min, minY: y.min, minZ: z.min, maxX: x.max, maxY: y.max, maxZ: z.max };
}

function rangeAlong(words: Int16Array, axis: number) {
  let min = 0x7fff, max = 0;
  for (let at = POSITION_WORD + axis; at < words.length; at += VERTEX_WORDS) {
    min = Math.min(min, words[at]);
    max = Math.max(max, words[at]);
  }
  return { min: Math.floor(min / POSITION_STEPS) | 0, max: Math.ceil(max / POSITION_STEPS) | 0 };
}
