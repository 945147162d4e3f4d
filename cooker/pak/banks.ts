/** Shares pieces out among banks, so that a map brings in little that it does not draw. */

import type { Section } from "../../schema/pak-file.ts";
import {
  ARRAY_ALIGNMENT,
  BankHeader,
  LAYERS,
  Piece,
  QUARTERS,
  UV_STEPS,
} from "../../schema/pak.ts";
import { joinBytes, type Values } from "../../schema/struct.ts";
import { remember } from "../remember.ts";
import type { PlacedMap } from "../terrain-map/region.ts";
import { TEXEL_STEPS, VERTEX_WORDS } from "./indexed-mesh.ts";
import type { CookedPiece } from "./piece.ts";
import { type Address, allInstances, type CookedRegion } from "./region-section.ts";

/** Index runs start on a multiple of this many, which keeps them aligned for the PSP. */
const INDEX_ALIGNMENT = ARRAY_ALIGNMENT / 2;
const MOST_PIECES = 0xffff / (1 + QUARTERS.length);

/** A map's own pieces are worth a bank of their own when they have this many vertices. */
const OWN_BANK_VERTICES = 2048;

/** The first map that places a piece, and whether any other does. */
interface Use {
  readonly first: PlacedMap;
  isShared: boolean;
}

function usesOf(regions: readonly CookedRegion[]): Map<CookedPiece, Use> {
  const uses = new Map<CookedPiece, Use>();
  for (const region of regions) {
    allInstances(region).forEach(({ placed, owner }) => {
      for (const { piece } of placed) {
        const use = remember(uses, piece, () => ({ first: owner, isShared: false }));
        use.isShared ||= use.first !== owner || region.kind === "blockset";
      }
    });
  }
  return uses;
}

/** A piece is in its tileset's bank, unless it is among many that only one map places. */
export function fillBanks(regions: readonly CookedRegion[]) {
  const uses = usesOf(regions);
  const ownVertices = new Map<PlacedMap, number>();
  uses.forEach(({ first, isShared }, piece) => {
    if (!isShared) ownVertices.set(first, (ownVertices.get(first) ?? 0) + verticesOf(piece));
  });
  const homeOf = (piece: CookedPiece) => {
    const { first, isShared } = uses.get(piece)!;
    return !isShared && ownVertices.get(first)! >= OWN_BANK_VERTICES ? first : first.styled;
  };

  const addresses = new Map<CookedPiece, Address>();
  const sections: Section[] = [];
  for (const pieces of Map.groupBy(uses.keys(), homeOf).values()) {
    for (let first = 0; first < pieces.length; first += MOST_PIECES) {
      const held = pieces.slice(first, first + MOST_PIECES);
      let number = 0;
      held.forEach((piece) => {
        addresses.set(piece, { bank: sections.length, piece: number });
        number += 1 + piece.quarters.length;
      });
      sections.push({ kind: "bank", id: sections.length, bytes: bankBytes(held) });
    }
  }
  return { sections, addresses };
}

const verticesOf = ({ words }: CookedPiece) => words.length / VERTEX_WORDS;

type Run = readonly number[];

/** A piece has an entry in its bank for each of these. */
const runsOf = ({ indices, quarters }: CookedPiece) => [indices].concat(quarters);

function bankBytes(pieces: readonly CookedPiece[]): Uint8Array {
  const { indices, starts } = shareIndices(pieces.flatMap(runsOf));
  const entries: Values<typeof Piece>[] = [];
  let vertexCount = 0;
  pieces.forEach((piece) => {
    runsOf(piece).forEach((run, n) =>
      entries.push(entryOf(piece, vertexCount, run, starts.get(run)!, n))
    );
    vertexCount += verticesOf(piece);
  });

  const head = joinBytes([
    BankHeader.encode([{ pieceCount: entries.length, vertexCount, indexCount: indices.length }]),
    Piece.encode(entries),
    new Uint8Array(),
  ], ARRAY_ALIGNMENT);
  // Vertices are most of a pak, so they are written straight into their place.
  const bank = new Int16Array(head.length / 2 + vertexCount * VERTEX_WORDS + indices.length);
  const bytes = new Uint8Array(bank.buffer);
  bytes.set(head);
  bank.set(
    indices,
    pieces.reduce((start, piece) => writeVertices(piece, bank, start), head.length / 2),
  );
  return bytes;
}

function entryOf(piece: CookedPiece, firstVertex: number, run: Run, firstIndex: number, n: number) {
  const { minX, minY, minZ, maxX, maxY, maxZ } = piece.bounds;
  return {
    firstVertex,
    firstIndex,
    vertexCount: verticesOf(piece),
    indexCount: run.length,
    hasQuarters: n === 0 && piece.quarters.length > 0 ? 1 : 0,
    page: piece.page.id,
    layer: LAYERS.indexOf(piece.layer),
    details: piece.details,
    minX,
    minY,
    minZ,
    maxX,
    maxY,
    maxZ,
  };
}

/** How many indices two runs begin with in common. */
function sharedLength(a: Run, b: Run): number {
  const most = Math.min(a.length, b.length);
  let length = 0;
  while (length < most && a[length] === b[length]) length++;
  return length;
}

function descending(a: Run, b: Run): number {
  const at = sharedLength(a, b);
  return at < a.length && at < b.length ? b[at] - a[at] : b.length - a.length;
}

/** Sorted, a run of indices that begins a longer one comes just after it, and can be drawn from it. */
function shareIndices(runs: readonly Run[]) {
  const starts = new Map<Run, number>();
  const stored: Run[] = [];
  let start = 0;
  let end = 0;
  [...new Set(runs)].sort(descending).forEach((run) => {
    if (sharedLength(stored.at(-1) ?? [], run) < run.length) {
      start = Math.ceil(end / INDEX_ALIGNMENT) * INDEX_ALIGNMENT;
      end = start + run.length;
      stored.push(run);
    }
    starts.set(run, start);
  });
  const indices = new Uint16Array(end);
  for (const run of stored) indices.set(run, starts.get(run));
  return { indices, starts };
}

/** A page's size is known only once it is full, so texels become fractions of it here. Gives the end. */
function writeVertices({ words, page }: CookedPiece, bank: Int16Array, start: number): number {
  const { width, height } = page.frames[0];
  bank.set(words, start);
  for (let vertex = start; vertex < start + words.length; vertex += VERTEX_WORDS) {
    bank[vertex] *= UV_STEPS / TEXEL_STEPS / width;
    bank[vertex + 1] *= UV_STEPS / TEXEL_STEPS / height;
  }
  return start + words.length;
}
