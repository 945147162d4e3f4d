import { struct } from "../struct.ts";
import { type Decoded, layout } from "./layout.ts";

export const EVOLVES_BY = { level: 1, item: 2, trade: 3 } as const;

/** The five growth fields are the terms of gen JSON's `growth`. `fieldHeight` is its figure's. */
export const SpeciesRecord = layout(
  struct("A species, with its base stats.", {
    scaledExperience: "u16",
    id: "u8",
    dexNumber: "u8",
    hp: "u8",
    attack: "u8",
    defense: "u8",
    speed: "u8",
    special: "u8",
    type1: "u8",
    type2: "u8",
    catchRate: "u8",
    baseExperience: "u8",
    cubicTimes: "u8",
    cubicOver: "u8",
    square: "i8",
    linear: "u8",
    constant: "u8",
    fieldHeight: "u8",
  }),
  {
    name: "ascii",
    displayName: "bytes",
    firstMoves: "bytes",
    learnset: struct("A move that comes with a level.", { level: "u8", move: "u8" }),
    machineMoves: "bytes",
    evolutions: struct("`needs` is a level or an item.", { by: "u8", needs: "u8", into: "u8" }),
  },
);
export type SpeciesRecord = Decoded<typeof SpeciesRecord>;

/** A creature as lists of trainers and of wildlife give it. */
export const Specimen = struct("A species at a level.", { species: "u8", level: "u8" });

/** Its level is 0 where the script decides that. */
export const RoleRecord = layout(Specimen, {});
export type RoleRecord = Decoded<typeof RoleRecord>;
