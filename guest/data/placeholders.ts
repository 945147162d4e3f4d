/** What stands for a number that a glitch left in a save, and that the cartridge has no record of. */

import { USUAL_FIELD_HEIGHT } from "../../schema/figures.ts";
import { encodeCharacters } from "../../schema/charmap.ts";
import type { ItemRecord } from "../../schema/records/item.ts";
import { EFFECT_NAMES, type MoveRecord, type TypeRecord } from "../../schema/records/move.ts";
import type { SpeciesRecord } from "../../schema/records/species.ts";

const NO_TYPE = 0xff;
/** For the stats of one that leaves a box, where none are kept. */
const BASE_STAT = 50;
const NONE = new Uint8Array();

/** Glitches are known by their numbers in hexadecimal. */
function named(word: string, id: number) {
  const name = `${word} ${id.toString(16).toUpperCase().padStart(2, "0")}`;
  return { id, name: name.replace(" ", "_"), displayName: Uint8Array.from(encodeCharacters(name)) };
}

/** It learns nothing, never evolves, and is not in the Pokédex. */
export function placeholderSpecies(id: number): SpeciesRecord {
  return {
    ...named("GLITCH", id),
    ...{ hp: BASE_STAT, attack: BASE_STAT, defense: BASE_STAT },
    ...{ speed: BASE_STAT, special: BASE_STAT },
    ...{ dexNumber: 0, type1: NO_TYPE, type2: NO_TYPE, catchRate: 0, baseExperience: 0 },
    ...{ cubicTimes: 1, cubicOver: 1, square: 0, linear: 0, constant: 0 },
    scaledExperience: 0,
    fieldHeight: USUAL_FIELD_HEIGHT,
    ...{ firstMoves: NONE, learnset: [], machineMoves: NONE, evolutions: [] },
  };
}

/** The player cannot choose it. It does nothing for one who copies it. */
export function placeholderMove(id: number): MoveRecord {
  return {
    ...named("MOVE", id),
    effect: EFFECT_NAMES.indexOf("SPLASH_EFFECT"),
    ...{ power: 0, type: NO_TYPE, accuracy: 0, pp: 0, highCritical: 0, hidden: 0 },
  };
}

export function placeholderItem(id: number): ItemRecord {
  return { ...named("ITEM", id), price: 0, key: 0, teaches: 0 };
}

export const PLACEHOLDER_TYPE: TypeRecord = {
  name: "UNKNOWN",
  displayName: Uint8Array.from(encodeCharacters("???")),
  special: 0,
  matchups: [],
};
