/** The game's records in the words of the randomiser's log. */

import assert from "node:assert/strict";
import { decodeCharacters } from "../../../schema/charmap.ts";
import type { SpeciesRecord } from "../../../schema/records/species.ts";
import type { Met } from "./meetings.ts";
import type { Image } from "./seeds.ts";

/** Throws unless a section's lines are so in `image`. `plain` is what it was made from. */
export type Section = (lines: readonly string[], image: Image, plain: Image) => void;

export const spelt = (codes: Uint8Array) => decodeCharacters(codes, "en");

/** Without the padding of its columns. */
export const squeezed = (line: string) => line.replace(/ *\| */g, "|").replace(/ +/g, " ");

export function parts(line: string, pattern: RegExp): string[] {
  return pattern.exec(squeezed(line))?.slice(1) ?? assert.fail(`Not understood: ${line}`);
}

export function assertLines(ours: readonly string[], lines: readonly string[]): void {
  lines.forEach((line, at) => assert.equal(ours[at], squeezed(line)));
  assert.equal(ours.length, lines.length);
}

/** In the Pokédex's order. */
export const speciesIn = ({ gen, data }: Image): SpeciesRecord[] =>
  gen.species.map(({ id }) => data.battleData.species(id));

export const speciesName = ({ data }: Image, id: number) =>
  spelt(data.battleData.species(id).displayName);

export const moveName = ({ data }: Image, id: number) =>
  spelt(data.battleData.move(id).displayName);

export const typeName = ({ data }: Image, id: number) =>
  spelt(data.battleData.type(id).displayName);

export const metName = (image: Image, { species, level }: Met) =>
  `${speciesName(image, species)} Lv${level}`;

export function speciesNamed(image: Image, name: string): SpeciesRecord {
  return speciesIn(image).find(({ displayName }) => spelt(displayName) === name) ??
    assert.fail(`No species is called ${name}`);
}
