/**
 * The code that the Universal Pokémon Randomizer patches, and the SHA-1 of what it leaves there.
 * Where it adds code to the free end of a bank, the place is given by number.
 */

import type { Field } from "../../../../importer/intake/randomised/outline.ts";
import type { Address } from "../../../../importer/manifest/labels.ts";
import type { Rom } from "../../../../importer/rom.ts";
import { type Operand, operandAt } from "../../../../importer/world/roles.ts";
import type { Patch } from "../../../../schema/patches.ts";
import { take } from "./tables.ts";

type Site = readonly [at: Operand | Address, bytes: number];
/** A table that is cut short needs no rule of its own: the importer finds it empty. */
type Patches = Partial<
  Record<Patch | "trainers' special moves", { sites: readonly Site[]; patched: string }>
>;

const EXPERIENCE: Site[] = [
  ["GainExperience.statExpDone+0", 3],
  ["DivideExpDataByNumMonsGainingExp.countSetBitsLoop+8", 3],
  [{ bank: 0x15, address: 0x6b00 }, 0x550],
  ["_ExpPointsText+1", 10],
];
const X_ACCURACY: Site = ["MoveHitTest.skipEnemyMistCheck+0", 3];
const CRITICAL_HITS: Site[] = [["CriticalHitTest+0", 67]];

const KANTO: Patches = {
  fastestText: {
    sites: [["PrintLetterDelay+0", 1]],
    patched: "964992fde30239af2636655e58d714e73d8b5050",
  },
  sureCatch: {
    sites: [["ItemUseBall.loop+10", 1]],
    patched: "8bf7b464aaa2c2b536aa1d76a1297c19155f5603",
  },
};

const RED_BLUE: Patches = {
  ...KANTO,
  scaledExperience: { sites: EXPERIENCE, patched: "ff67b4e1c99f01ed931be3440f949c4e2c97c906" },
  weakerXAccuracy: {
    sites: [X_ACCURACY, [{ bank: 0x0f, address: 0x7f00 }, 27]],
    patched: "4a929f3e035ae31cb034d5cdbe5cadd542392648",
  },
  flatCriticalRate: { sites: CRITICAL_HITS, patched: "e8d37a3f26e498858ff8d075ae58c7be2f970661" },
  plainChampion: {
    sites: [["ReadTrainer.IterateTeamMoves+11", 2]],
    patched: "1489f923c4dca729178b3e3233458550d8dddf29",
  },
  "trainers' special moves": {
    sites: [["TeamMoves+0", 1]],
    patched: "85e53271e14006f0265921d02d4d736cdc580b0b",
  },
};

const YELLOW: Patches = {
  ...KANTO,
  scaledExperience: { sites: EXPERIENCE, patched: "84f0f34e6b1e43c3b4f494b60046b2b78f25dd89" },
  weakerXAccuracy: {
    sites: [X_ACCURACY, [{ bank: 0x0f, address: 0x7c00 }, 27]],
    patched: "af491410cc4d88be153f57b532d7e9ac9c669dbb",
  },
  flatCriticalRate: { sites: CRITICAL_HITS, patched: "fe0fde9fc9db6a1bb36c27109c705949c614a6a7" },
  pikachuEvolves: {
    sites: [["ItemUseEvoStone+57", 1]],
    patched: "c2143b1a0db17957bec1b41bb2e5f75aa135981e",
  },
  freeBulbasaur: {
    sites: [["CeruleanMelanieHouseMelanieText+24", 2]],
    patched: "1489f923c4dca729178b3e3233458550d8dddf29",
  },
  "trainers' special moves": {
    sites: [["SpecialTrainerMoves+0", 1]],
    patched: "85e53271e14006f0265921d02d4d736cdc580b0b",
  },
};

/** The code before an entry is shown, the code after, and room for three stores in each. */
const STARTER_DEX: Site[] = [["StarterDex+0", 5], ["StarterDex+10", 4], [{
  bank: 0x17,
  address: 0x6000,
}, 31]];

function fieldsAt(rom: Rom, sites: readonly Site[]): Field[] {
  return sites.flatMap(([at, bytes]) =>
    take(typeof at === "string" ? operandAt(rom, at) : rom.at(at), `b${bytes}`)
  );
}

export function patchedCode(rom: Rom): [name: string, fields: Field[], patched: string][] {
  return Object.entries(rom.game === "yellow" ? YELLOW : RED_BLUE)
    .map(([name, { sites, patched }]) => [name, fieldsAt(rom, sites), patched]);
}

export const starterDexCode = (rom: Rom) =>
  rom.game === "yellow" ? undefined : fieldsAt(rom, STARTER_DEX);
