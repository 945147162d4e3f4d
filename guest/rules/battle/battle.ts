/** A battle is plain data. `update` advances it. */

import type { Creature } from "../party/creature.ts";
import type { Player } from "../party/player.ts";
import type { Stats } from "../party/stats.ts";
import type { Outcome, Request, Side } from "./events.ts";
import type { Fighter } from "./fighter.ts";

export interface WildOpponent {
  readonly kind: "wild";
  readonly species: number;
  readonly level: number;
  /** In the Safari Zone and in the lesson in catching, the player sends nothing out. */
  readonly style?: "hooked" | "safari" | "lesson";
  /** The class of trainer who gives the lesson, in place of the pack's teacher. */
  readonly teacher?: number;
  /** It breaks out of the teacher's ball, and the lesson is over. */
  readonly breaksOut?: boolean;
  /** It was met in the tower, where without the Silph Scope it is also a `ghost`. */
  readonly haunted?: boolean;
  /** It cannot be named, fought or caught. */
  readonly ghost?: boolean;
  /** The ghost on the tower's stairs: unless it is still a `ghost` it is unveiled, but never caught. */
  readonly restless?: boolean;
}

export interface TrainerOpponent {
  readonly kind: "trainer";
  readonly trainerClass: number;
  /** Counts from 1. */
  readonly party: number;
  /** `wGymLeaderNo`: from 1 for a leader, who has a song and a special move. */
  readonly gym?: number;
  /** `wRivalStarter`, which picks one of the champion's moves. */
  readonly rivalStarter?: number;
  /** Losing is no black-out, as in the laboratory. */
  readonly friendly?: boolean;
}

export type Opponent = WildOpponent | TrainerOpponent;

export interface BattleOptions {
  /** The SHIFT style: the player may switch when the trainer does. */
  readonly shift: boolean;
  /** Whose PC a catch is said to go to. */
  readonly knowsBoxKeeper: boolean;
}

/** Something that the battle has yet to do. */
export type Step =
  | { do: "beginTurn" | "endTurn" | "beginSafariTurn" }
  | { do: "act" | "suffer" | "fainted"; side: Side }
  | { do: "share"; withAll: boolean }
  | { do: "gain"; slot: number; withAll: boolean }
  | { do: "endSharing" | "afterEnemyFainted" | "replacePlayer" | "replaceEnemy" }
  | { do: "evolve"; slot: number }
  | { do: "finish" | "close"; outcome: Outcome };

export interface Battle {
  readonly opponent: Opponent;
  readonly options: BattleOptions;
  /** The save's own party, bag and money, which the battle changes. */
  readonly owner: Player;
  readonly player: Fighter;
  readonly enemy: Fighter;
  /** A trainer's party, or the one wild creature. */
  readonly enemyParty: Creature[];
  readonly trainerName: Uint8Array;
  /** What it waits for. It is null only within `update`. */
  request: Request | null;
  /** What it will do once that is answered, in order. */
  pendingSteps: Step[];

  /** `wDamage`: the last damage worked out for either side. Counter, Bide and Wrap reuse it. */
  damage: number;
  missed: boolean;
  blow: "plain" | "critical" | "knockout" | "tooSlow";
  /** The last matchup that applied. */
  tenths: number;

  /** The player has switched, used an item or failed to run. */
  turnSpent: boolean;
  lockedTurns: number;
  runAttempts: number;
  /** `wCurrentMenuItem` and `wMaxMenuItem`, which Mimic and disobedience read. */
  cursor: number;
  cursorLimit: number;

  /** How often the trainer may still use an item on this creature. */
  trainerUses: number;
  /** `wAILayer2Encouragement`. */
  enemyTurns: number;
  /** The enemy's HP when either side last sent out, by which the player's words are chosen. */
  enemyHpAtSendOut: number;
  /** The determinant values of an enemy from before it last transformed. */
  enemyOwnDvs: number;

  /** What beating the enemy is worth. Sharing divides it in place. */
  spoils: { effort: Stats; experience: number };
  /** Bits for the party's slots: who will gain, who has faced this enemy, who has gained a level. */
  gainers: number;
  veterans: number;
  grown: number;
  /** `wCurPartySpecies` as the battle ends, which evolution mistakes for an item. */
  lastSpecies: number;
  payDay: number;

  catchRate: number;
  /** The turns for which a creature of the Safari Zone goes on eating, or stays angry. */
  eatingTurns: number;
  angryTurns: number;

  /** `wBattleResult`, which scripts read: 0 for a win, 1 for a loss, 2 for neither. */
  result: 0 | 1 | 2;
}
