/** Shares pieces out among banks, so that a map brings in little that it does not draw. */

import type { Section } from "../../schema/pak-file.ts";
import { ARRAY_ALIGNMENT, BankHeader, LAYERS, Piece, UV_STEPS } from "../../schema/pak.ts";
import { joinBytes } from "../../schema/struct.ts";
import { contentKey, remember } from "../content-key.ts";
import type { StyledTileset } from "../styled-tileset.ts";
import type { Address, CookedMap } from "./map-section.ts";
import { type CookedPiece, TEXEL_STEPS, VERTEX_WORDS } from "./piece.ts";

/** Index runs start on a multiple of this many, which keeps them aligned for the PSP. */
const INDEX_ALIGNMENT = ARRAY_ALIGNMENT / 2;
const MOST_PIECES = 0xffff;

/** A map's own pieces are worth a bank of their own when they have this many vertices. */
const OWN_BANK_VERTICES = 2048;

/** A piece is in its tileset's bank, unless it is among many that only one map places. */
export function fillBanks(maps: readonly CookedMap[]) {
  const homes = new Map<CookedPiece, { styled: StyledTileset; onlyMap?: CookedMap }>();
  for (const map of maps) {
    for (const { placed, styled } of map.instances) {
      for (const { piece } of placed) {
        const home = remember(homes, piece, () => ({ styled, onlyMap: map }));
        if (home.onlyMap !== map) home.onlyMap = undefined;
      }
    }
  }
  const ownVertices = new Map<CookedMap | undefined, number>();
  for (const [{ words }, { onlyMap }] of homes) {
    ownVertices.set(onlyMap, (ownVertices.get(onlyMap) ?? 0) + words.length / VERTEX_WORDS);
  }
  const homeOf = (piece: CookedPiece) => {
    const { styled, onlyMap } = homes.get(piece)!;
    return onlyMap && ownVertices.get(onlyMap)! >= OWN_BANK_VERTICES ? onlyMap : styled;
  };

  const addresses = new Map<CookedPiece, Address>();
  const sections: Section[] = [];
  for (const pieces of Map.groupBy(homes.keys(), homeOf).values()) {
    for (let first = 0; first < pieces.length; first += MOST_PIECES) {
      const held = pieces.slice(first, first + MOST_PIECES);
      held.forEach((piece, index) => addresses.set(piece, { bank: sections.length, piece: index }));
      sections.push({ kind: "bank", id: sections.length, bytes: bankBytes(held) });
    }
  }
  return { sections, addresses };
}

function bankBytes(pieces: readonly CookedPiece[]): Uint8Array {
  const { indices, starts } = shareIndices(pieces);
  let vertexCount = 0;

  const table = Piece.encode(pieces.map((piece) => {
    const firstIndex = starts.get(piece)!;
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
    new Uint8Array(new Uint16Array(indices).buffer),
  ], ARRAY_ALIGNMENT);
}

/** Sorted, a run of indices that begins a longer one comes just before it, and can be drawn from it. */
function shareIndices(pieces: readonly CookedPiece[]) {
  const runs = pieces.map((piece) => ({ piece, key: contentKey(piece.indices) }));
  const indices: number[] = [];
  const starts = new Map<CookedPiece, number>();
  let latest = { key: "", start: 0 };
  for (const { piece, key } of runs.sort((a, b) => Number(a.key < b.key) - Number(a.key > b.key))) {
    if (!latest.key.startsWith(key)) {
      while (indices.length % INDEX_ALIGNMENT !== 0) indices.push(0);
      latest = { key, start: indices.length };
      for (const index of piece.indices) indices.push(index);
    }
    starts.set(piece, latest.start);
  }
  return { indices, starts };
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
