import { struct } from "../struct.ts";
import { type Decoded, layout } from "./layout.ts";
import { Specimen } from "./species.ts";

/** The fields are those of gen JSON's `TrainerClass`. `teamMove` is 0 for a class with none. */
export const TrainerClassRecord = layout(
  struct("A class of trainer.", { moneyPerLevel: "u16", id: "u8", aiUses: "u8", teamMove: "u8" }),
  {
    name: "ascii",
    displayName: "bytes",
    approach: "ascii",
    aiRoutine: "ascii",
    moveChoices: "bytes",
  },
);
export type TrainerClassRecord = Decoded<typeof TrainerClassRecord>;

/** `picture` is a label, or empty for the class's. */
export const TrainerPartyRecord = layout(struct("A party.", { ownLevels: "u8" }), {
  members: Specimen,
  ownMoves: struct("A move in one slot of a member.", { member: "u8", slot: "u8", move: "u8" }),
  picture: "ascii",
});
export type TrainerPartyRecord = Decoded<typeof TrainerPartyRecord>;

/** The record of a class's party, which counts from 1. */
export function trainerPartyId(trainerClass: number, party: number): number {
  return trainerClass << 8 | party;
}

export const LeaderMoveRecord = layout(
  struct("The third move of one of a gym leader's creatures.", { member: "u8", move: "u8" }),
  {},
);
export type LeaderMoveRecord = Decoded<typeof LeaderMoveRecord>;
