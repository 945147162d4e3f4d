/** What the cartridge's code, and not its tables, says of the partner. */

import type { Direction } from "../../schema/records/facing.ts";

/** Where it will next appear, from the player, in the order of `wPikachuSpawnState`. */
export const ENTRANCES = [
  "underfoot",
  "right",
  "behind",
  "underfootFacingDown",
  "below",
  "above",
  "left",
  "ahead",
] as const;
export type Entrance = typeof ENTRANCES[number];

/** What it has on its mind until its mood has settled, in the order of `wPikachuEmotionModifier`. */
export const IMPRESSIONS = ["none", "catch", "fishing", "unused", "stone", "move"] as const;
export type Impression = typeof IMPRESSIONS[number];

/** When it speaks, where any other would cry. */
export type Occasion =
  | "sentOut"
  | "sentOutAsleep"
  | "fainted"
  | "summary"
  | "left"
  | "fetched"
  | "honoured"
  | "refusesStone"
  | "refusesRelease";

export interface PartnerWarp {
  readonly from: string;
  readonly to: string;
  /** It leads `in` from the open air, or back `out` to the last map there. */
  readonly way: "in" | "out" | "within";
  readonly facing: Direction;
}

export interface PartnerData {
  readonly species: string;
  /** The names of samples. */
  readonly voice: Readonly<Record<Occasion, string>>;
  /** Labels. The first three are for while it is staying: in the party's list, a PC and a Center. */
  readonly texts: Readonly<
    Record<"noAnswer" | "noAnswerAtPc" | "nurseWaits" | "refusesStone" | "refusesRelease", string>
  >;
  /** Numbers, which come before its usual emotion in this order. */
  readonly emotions: {
    readonly asleep: number;
    readonly ailing: number;
    readonly byMap?: Readonly<Record<string, number | undefined>>;
    readonly byImpression: Readonly<Partial<Record<Impression, number>>>;
  };
  /** By map: how it wakes to the flute, if it is staying there. */
  readonly naps?: Readonly<Record<string, number | undefined>>;
  /** Learning one of these leaves an impression. */
  readonly favouriteMoves: readonly string[];
  entranceAfter(warp: PartnerWarp): Entrance;
}
