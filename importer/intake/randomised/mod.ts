/** Identifies an image that a randomiser has made from a release, before any of it is decoded. */

import { type Patch, PATCHES } from "../../../schema/patches.ts";
import type { GameId } from "../../../schema/releases.ts";
import outlines from "../../manifest/outlines.json" with { type: "json" };
import {
  BANK_BYTES,
  fieldsOf,
  hashOf,
  hashOfFields,
  masked,
  type Outline,
  PIECE_BYTES,
  pieceHashes,
  placeOf,
} from "./outline.ts";
import { isStarterDex } from "./starter-dex.ts";
import { faultInTables } from "./tables.ts";

/** By the id of each game's English release. */
export type Outlines = Readonly<Partial<Record<GameId, Outline>>>;
export const OUTLINES: Outlines = outlines;

/** What a player is told of each patch. */
export const PATCH_NAMES: Record<Patch, string> = {
  scaledExperience: "experience by level",
  weakerXAccuracy: "a weaker X Accuracy",
  flatCriticalRate: "a flat rate of critical hits",
  fastestText: "the fastest text",
  sureCatch: "sure catches",
  plainChampion: "no special moves for the champion",
  pikachuEvolves: "a Pikachu that evolves",
  freeBulbasaur: "a gift that does not wait for Pikachu's happiness",
};

const MOST_PLACES_LISTED = 3;

function strayPieces(rest: Uint8Array, outline: Outline): string {
  const known = outline.pieces.join(" ").split(" ");
  const places = pieceHashes(rest).flatMap((hash, piece) => {
    const start = piece * PIECE_BYTES;
    const range = `${placeOf(start)} to ${placeOf(start + PIECE_BYTES - 1)}`;
    return hash === known[piece] ? [] : `in bank ${Math.floor(start / BANK_BYTES)} (${range})`;
  });
  const shown = places.slice(0, MOST_PLACES_LISTED);
  if (places.length > shown.length) shown.push(`and in ${places.length - shown.length} more`);
  return ["it has changes that are not a known randomiser's", ...shown].join(", ");
}

function faultInCode(image: Uint8Array, { code, starterDex }: Outline): string | undefined {
  const unknown = (subject: string, at: readonly string[]) =>
    `its code for ${subject}, at ${placeOf(fieldsOf(at)[0].offset)}, ` +
    "is neither the original nor a known patch";
  for (const [name, { at, plain, patched }] of Object.entries(code)) {
    if ([plain, patched].includes(hashOfFields(image, at))) continue;
    return unknown(name in PATCH_NAMES ? `"${PATCH_NAMES[name as Patch]}"` : name, at);
  }
  if (!starterDex) return undefined;
  const { at, plain, owned } = starterDex;
  const isKnown = hashOfFields(image, at) === plain || isStarterDex(image, fieldsOf(at), owned);
  return isKnown ? undefined : unknown("the starters' Pokédex entries", at);
}

/** Why an image is not the outline's release with only a randomiser's changes, as a clause. */
export function faultIn(image: Uint8Array, outline: Outline): string | undefined {
  const rest = masked(image, outline);
  if (hashOf(rest) !== outline.sha1) return strayPieces(rest, outline);
  return faultInCode(image, outline) ?? faultInTables(image, outline);
}

export function patchesIn(image: Uint8Array, { code }: Outline): Patch[] {
  return PATCHES.filter((patch) =>
    patch in code && hashOfFields(image, code[patch].at) === code[patch].patched
  );
}
