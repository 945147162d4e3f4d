/** Shares pieces out among banks, so that a map brings in little that it does not draw. */

import type { Section } from "../../schema/pak-file.ts";
import { ARRAY_ALIGNMENT, BankHeader, LAYERS, Piece, UV_STEPS } from "../../schema/pak.ts";
import { joinBytes } from "../../schema/struct.ts";
import { contentKey, remember } from "../content-key.ts";
import type { CookedMap } from "./map-section.ts";
import { type CookedPiece, TEXEL_STEPS, VERTEX_WORDS } from "./piece.ts";

export interface Address {
  readonly bank: number;
  readonly piece: number;
}

/** Index runs start on a multiple of this many, which keeps them aligned for the PSP. */
const INDEX_ALIGNMENT = ARRAY_ALIGNMENT / 2;
const MOST_PIECES = 0xffff;

/** A piece that one map places is in that map's bank; one that several do, in its tileset's. */
export function fillBanks(maps: readonly CookedMap[]) {
  const homes = new Map<CookedPiece, object>();
  for (const map of maps) {
    for (const { placed, kit } of map.plots) {
      for (const { piece } of placed) {
        homes.set(piece, (homes.get(piece) ?? map) === map ? map : kit);
      }
    }
  }

  const addresses = new Map<CookedPiece, Address>();
  const sections: Section[] = [];
  for (const pieces of Map.groupBy(homes.keys(), (piece) => homes.get(piece)).values()) {
    for (let first = 0; first < pieces.length; first += MOST_PIECES) {
      const held = pieces.slice(first, first + MOST_PIECES);
      held.forEach((piece, index) => addresses.set(piece, { bank: sections.length, piece: index }));
      sections.push({ kind: "bank", id: sections.length, bytes: bankBytes(held) });
    }
  }
  return { sections, addresses };
}

function bankBytes(pieces: readonly CookedPiece[]): Uint8Array {
  const runs = new Map<string, number>();
  const indices: number[] = [];
  let vertexCount = 0;

  const table = Piece.encode(pieces.map((piece) => {
    const firstIndex = remember(runs, contentKey(piece.indices), () => {
      while (indices.length % INDEX_ALIGNMENT !== 0) indices.push(0);
      return indices.push(...piece.indices) - piece.indices.length;
    });
    const firstVertex = vertexCount;
    vertexCount += piece.words.length / VERTEX_WORDS;
    const { min: [minX, minY, minZ], max: [maxX, maxY, maxZ] } = piece;
    return {
      firstVertex,
      firstIndex,
      vertexCount: vertexCount - firstVertex,
      indexCount: piece.indices.length,
      southIndexCount: piece.southIndexCount,
      page: piece.page.id,
      layer: LAYERS.indexOf(piece.layer),
      details: piece.details,
      ...{ minX, minY, minZ, maxX, maxY, maxZ },
    };
  }));

  return joinBytes([
    BankHeader.encode([{ pieceCount: pieces.length, vertexCount, indexCount: indices.length }]),
    table,
    ...pieces.map(vertexBytes),
    new Uint8Array(Uint16Array.from(indices).buffer),
  ], ARRAY_ALIGNMENT);
}

/** A page's size is known only once it is full, so texels become fractions of it here. */
function vertexBytes({ words, page: { frames: [{ width, height }] } }: CookedPiece): Uint8Array {
  const scaled = words.slice();
  for (let vertex = 0; vertex < scaled.length; vertex += VERTEX_WORDS) {
    scaled[vertex] *= UV_STEPS / TEXEL_STEPS / width;
    scaled[vertex + 1] *= UV_STEPS / TEXEL_STEPS / height;
  }
  return new Uint8Array(scaled.buffer);
}
