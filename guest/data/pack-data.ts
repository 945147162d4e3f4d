/** What the cartridge's code, and not its tables, says of particular maps and people, by name. */

import type { Facing } from "../../schema/records/facing.ts";
import type { Role } from "../../schema/roles.ts";
import type { PartnerData } from "./partner-data.ts";

export type Cell = readonly [cellX: number, cellY: number];
type ByName<Value> = Readonly<Record<string, Value | undefined>>;

/** A game leaves out whatever it does not have. */
export interface PackData {
  /** By class. */
  readonly trainers?: ByName<TrainerTraits>;
  /** By map: arriving on one of these cells decides how the player goes on. */
  readonly forcedTravel?: ByName<
    { readonly travel: "bike" | "surf"; readonly at: readonly Cell[] }
  >;
  /** The map where a bicycle rolls downhill. */
  readonly slope?: string;
  readonly safari?: Safari;
  /** The creature that walks with the player, and has feelings and a voice. */
  readonly partner?: PartnerData;
  /** By map: the people who are creatures, other than those whose species the map itself gives. */
  readonly residents?: ByName<readonly Resident[]>;
  /** By map: who wakes to the flute, until the event `gone`. The flute sets `woken`. */
  readonly sleepers?: ByName<{ readonly at: Cell; readonly gone: string; readonly woken: string }>;
  /** By map: a cell that cannot be surfed from until all of some events have slowed the water. */
  readonly currents?: ByName<{ readonly at: Cell; readonly slowedBy: readonly string[] }>;
  /** Maps that no Escape Rope leaves, though their tileset allows it. */
  readonly noEscape?: readonly string[];
  /** The species that evolve when one of the game's own traders hands them over. */
  readonly evolveOnArrival?: readonly string[];
  /** Maps that keep their own song for one who cycles. */
  readonly noBikeSong?: readonly string[];
  /** The map whose wildlife the town map does not show. */
  readonly secretNest?: string;
  /** The event after which the boxes' PC goes by its keeper's name. */
  readonly metBoxKeeper?: string;
  /** Who stands in for the player in the lesson in catching. */
  readonly teacher?: { readonly picture: string };
  /** A champion's save on this map goes on from home. */
  readonly hallOfFame?: string;
  /** How the home town is seen behind the title. */
  readonly titleShot?: TitleShot;
  /** The same town or a map next to it, behind the opening film's fight. */
  readonly fightShot?: TitleShot;
  /** The map where the professor introduces the game, and a cell near which to stand. */
  readonly introduction?: { readonly map: string; readonly at: Cell };
  /** How long a page of the credits stays, so that the last ends with the song. */
  readonly creditsTicks?: { readonly plain: number; readonly withCreature: number };
  /** What the credits roll over. */
  readonly creditsFlight?: readonly FlightLeg[];
}

/** The title's figures stand at the foot of the picture, left of its middle: leave open ground there. */
export interface TitleShot {
  /** The camera looks at the air above this cell, `height` world pixels up. */
  readonly at: Cell;
  readonly height: number;
  /** Degrees: clockwise from north, and from straight down. */
  readonly yaw: number;
  readonly pitch: number;
  readonly zoom: number;
  readonly time: readonly [hours: number, minutes: number];
}

/** A species, the cell that the map starts it on, and any event that it waits for. */
export type Resident = readonly [species: string, cellX: number, cellY: number, after?: string];

export interface TrainerTraits {
  /** Goes by the name that the player gave the rival. */
  readonly isRival?: boolean;
  /** In place of the usual songs, in the battle and when the player has won it. */
  readonly song?: string;
  readonly defeatedSong?: string;
  /** Said on beating the player. */
  readonly winText?: string;
  /** Moves for members of the party, in place of the class's own, by what the rival chose. */
  specialMoves?(
    chose: (starter: Role) => boolean,
  ): readonly (readonly [member: number, move: string])[];
}

export interface Safari {
  readonly maps: ReadonlySet<string>;
  /** Events: a Safari Game is under way, and one has run out. */
  readonly playing: string;
  readonly over: string;
  /** Where the player is then called back to: a map, one of its warps, and its script index. */
  readonly gate: string;
  readonly gateWarp: number;
  readonly gateStage: number;
}

/** A map, the cell that the bird starts over, the way it flies, and the view's pitch. */
export type FlightLeg = readonly [
  map: string,
  cellX: number,
  cellY: number,
  heading: Facing,
  pitch: number,
];
