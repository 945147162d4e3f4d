/** What passes between the rules and whatever shows a battle. */

import type { Stats } from "../party/stats.ts";
import type { TextValues } from "../../data/text-values.ts";

export type Side = "player" | "enemy";

/** A fighter as the screen shows it. The battle itself has moved on by the time that it is shown. */
export interface Portrait {
  /** Whose picture it wears, which Transform changes. */
  readonly species: number;
  readonly guise: "itself" | "substitute" | "minimized" | "hidden" | "ghost";
  readonly name: Uint8Array;
  readonly level: number;
  readonly hp: number;
  readonly maxHp: number;
  readonly status: number;
  /** How far the player's is towards its next level, up to `FULL_EXPERIENCE`. */
  readonly experience: number;
}

export const FULL_EXPERIENCE = 256;

/** A party as its row of balls shows it. */
export type Roster = readonly ("healthy" | "ailing" | "fainted")[];

/** The shake or blink that follows an animation (`wAnimationType`, with the side). */
export type Impact = "none" | "hit" | "hitWithEffect" | "status";

/** The animations that are not moves. A move's animation has the move's id. */
export const ANIMATIONS = {
  /** These two are moves' animations, which the rules borrow. */
  selfHit: 0x01,
  blast: 0x05,
  flyUp: 0x64,
  reappear: 0xa7,
  enemyHudShake: 0xa9,
  /** The enemy's is the next id, here and for the three that follow. */
  powerUp: 0xae,
  thrash: 0xb0,
  asleep: 0xbc,
  confused: 0xbe,
  hurt: 0xba,
  digDown: 0xc0,
  screenShake: 0xc7,
  rock: 0xc9,
  bait: 0xca,
  sap: 0x47,
} as const;

export type BattleEvent =
  /** One box of text: each label's text goes on, at its `{script}`, with the next. */
  | { kind: "say"; labels: readonly string[]; values: TextValues }
  /** More of the same box, after a sound. */
  | { kind: "sayOn"; labels: readonly string[]; values: TextValues }
  /** A wait that is no text's own. */
  | { kind: "button" }
  | { kind: "music"; name: string }
  | { kind: "sound"; name: string; tempo?: number }
  /** The partner speaks a `sample` instead. */
  | { kind: "cry"; species: number; sample?: string }
  | { kind: "pause"; ticks: number }
  /** `tenths` is the effectiveness, which picks the sound of a hit. */
  | { kind: "animation"; side: Side; id: number; impact: Impact; tenths: number }
  /** The opening of a battle: a wild creature, or a trainer. */
  | { kind: "appear"; portrait: Portrait; roster: Roster }
  | { kind: "challenge"; picture: string; roster: Roster; enemyRoster: Roster }
  /** The trainer's balls, shown between one creature and the next. */
  | { kind: "enemyRoster"; roster: Roster }
  /** With its puff of smoke and its cry. The partner runs in, speaks a `sample`, and later runs off. */
  | { kind: "sendOut"; side: Side; portrait: Portrait; sample?: string }
  | { kind: "withdraw" | "faint" | "flee"; side: Side }
  /** Something other than its HP has changed. */
  | { kind: "portrait"; side: Side; portrait: Portrait }
  | { kind: "hp"; side: Side; from: number; to: number; maxHp: number }
  /** Medicine works in the party menu. */
  | { kind: "partyHp"; slot: number; from: number; to: number; maxHp: number }
  | {
    kind: "ball";
    item: number;
    end: "blocked" | "dodged" | "missed" | "broke" | "caught";
    shakes: number;
  }
  /** The box of new stats, which waits for a button. */
  | { kind: "levelUp"; slot: number; level: number; before: Stats; stats: Stats }
  | { kind: "dexEntry"; species: number }
  | { kind: "evolved"; slot: number; from: number; into: number }
  /** The trainer steps back in. `lastWords` is the place for the text that the map gives them. */
  | { kind: "trainerReturns" | "lastWords" | "blackOut" };

/** `escaped` is by a move or an item, and `fled` is the wild creature's doing in the Safari Zone. */
export type Outcome = "won" | "lost" | "ran" | "caught" | "escaped" | "fled";

/** What the battle waits for. A question has been said already; each comment gives the answers. */
export type Request =
  /** `fight`, `switch`, `item`, `run`, `hover`. Unless it `picksMove`, FIGHT opens no menu. */
  | { kind: "action"; picksMove: boolean }
  /** `ball`, `bait`, `rock`, `run`. A lesson takes only `ball`. */
  | { kind: "safari" | "lesson" }
  /** `yes`: a turn in which the player has no say. */
  | { kind: "locked" }
  /** `yes`, or `no` to run. */
  | { kind: "useNext" }
  /** `pick` one of the party. */
  | { kind: "next" }
  /** `pick` one of the party, or `no`. */
  | { kind: "shift" }
  /** `pick` one of `moves`. */
  | { kind: "mimic"; moves: readonly number[] }
  /** `yes` or `no`. */
  | { kind: "makeRoom" | "abandon"; slot: number; move: number }
  /** `pick` one of the moves of the party's creature `slot`, or `no`. */
  | { kind: "forget"; slot: number; move: number }
  /** `name`, or `no`. */
  | { kind: "nickname"; species: number }
  /** `yes`, or `no` if B stops it. */
  | { kind: "evolve"; slot: number; from: number; into: number }
  | { kind: "over"; outcome: Outcome };

/** One that the cartridge refuses, such as a move with no PP, says why and leaves the request. */
export type Choice =
  /** `hover` is the move menu closed with B, its cursor on `slot`. It takes no turn. */
  | { kind: "fight" | "hover" | "switch" | "pick"; slot: number }
  /** The bag's `stack`, on the party's `slot` and its `moveSlot` if `itemTarget` asks for them. */
  | { kind: "item"; stack: number; slot?: number; moveSlot?: number }
  | { kind: "name"; name: Uint8Array }
  | { kind: "run" | "ball" | "bait" | "rock" | "yes" | "no" };
