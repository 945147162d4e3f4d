import { z } from "zod";
import { creature } from "./encounters.ts";
import { byte } from "./picture.ts";
import { text } from "./text.ts";

const party = z.object({
  /** Only such a party gets a leader's move or its class's. */
  ownLevels: z.boolean(),
  members: z.array(creature).min(1).max(6),
  /** `SpecialTrainerMoves`. Members and slots count from 0. */
  ownMoves: z.array(z.object({ member: byte.max(5), slot: byte.max(3), move: z.string() }))
    .optional(),
  /** In place of the class's. */
  picture: z.string().optional(),
});

export const trainerClass = z.object({
  id: byte,
  name: z.string(),
  displayName: text,
  /** A key of `pictures`. */
  picture: z.string(),
  /** The prize is this times the level of the party's last creature. */
  moneyPerLevel: z.int().min(0),
  /** Which of `AIMoveChoiceModification1` to `3` weigh the moves, in order. */
  moveChoices: z.array(byte),
  /** The routine that uses items and switches, and how often it may act for each creature. */
  ai: z.object({ routine: z.string(), uses: byte }),
  /** The song that plays as one walks up. */
  approach: z.enum(["male", "female", "evil"]),
  /** The third move of the fifth creature (`TeamMoves`). */
  teamMove: z.string().nullable(),
  /** A person's `party` counts from 1. */
  parties: z.array(party),
});
export type TrainerClass = z.infer<typeof trainerClass>;

/** `LoneMoves`, by gym: the third move of the leader's creature number `member`, from 0. */
export const leaderMove = z.object({ member: byte, move: z.string() });
export type LeaderMove = z.infer<typeof leaderMove>;
