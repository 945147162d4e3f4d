/** One side of a battle. Much of it outlasts the creature that is out, as on the cartridge. */

import { EFFECT_NAMES, type EffectName } from "../../../schema/records/move.ts";
import type { BattleData } from "../../data/battle-data.ts";
import type { Creature } from "../party/creature.ts";
import type { MoveSet } from "../party/moves.ts";
import { type Stats, statsFrom } from "../party/stats.ts";
import type { Portrait, Side } from "./events.ts";

export const STAGE_NAMES = [
  "attack",
  "defense",
  "speed",
  "special",
  "accuracy",
  "evasion",
] as const;
export type StagedStat = typeof STAGE_NAMES[number];

/** The selected move of a fighter that will lose its turn. */
export const CANNOT_MOVE = 0xff;

/** A copy of the move that was last looked at, which the rules change as it is used. */
export interface LoadedMove {
  id: number;
  effect: EffectName;
  power: number;
  type: number;
  accuracy: number;
  highCritical: boolean;
}

/** What ends when a creature leaves: `wPlayerBattleStatus1` to `3`, and Disable. */
export function noVolatiles() {
  return {
    biding: false,
    thrashing: false,
    multiHit: false,
    flinched: false,
    charging: false,
    trapping: false,
    invulnerable: false,
    confused: false,
    xAccuracy: false,
    mist: false,
    focusEnergy: false,
    substitute: false,
    recharging: false,
    raging: false,
    seeded: false,
    badlyPoisoned: false,
    lightScreen: false,
    reflect: false,
    transformed: false,
    minimized: false,
    /** Off the screen after Fly or Dig, which can end before `invulnerable` does. */
    hidden: false,
    disabled: null as { slot: number; move: number; turns: number } | null,
  };
}

export function levelStages(): Record<StagedStat, number> {
  return { attack: 0, defense: 0, speed: 0, special: 0, accuracy: 0, evasion: 0 };
}

export interface Fighter extends MoveSet {
  readonly side: Side;
  /** Its place in its party. */
  slot: number;
  name: Uint8Array;
  species: number;
  level: number;
  hp: number;
  status: number;
  types: [number, number];
  dvs: number;
  /** After stages, badges, burns and paralysis, which `unmodified` is before. */
  stats: Stats;
  unmodified: Stats;
  /** From -6 to 6. */
  stages: Record<StagedStat, number>;
  volatile: ReturnType<typeof noVolatiles>;
  /** The move that it chose, and the slot that pays for it. */
  selected: number;
  selectedSlot: number;
  move: LoadedMove;
  /** The move that it last announced, for Mirror Move. */
  lastUsed: number;
  /** Shared by Bide, Thrash, trapping and multi-hit moves. */
  attacksLeft: number;
  hits: number;
  confusedTurns: number;
  toxicTurns: number;
  substituteHp: number;
  bideDamage: number;
  /** What the events so far have shown, or null while it is not out. */
  shown: Portrait | null;
}

export function emptySide(side: Side): Fighter {
  return {
    side,
    slot: -1,
    name: new Uint8Array(),
    species: 0,
    level: 0,
    hp: 0,
    status: 0,
    types: [0, 0],
    dvs: 0,
    moves: [0, 0, 0, 0],
    pp: [0, 0, 0, 0],
    stats: statsFrom(() => 0),
    unmodified: statsFrom(() => 0),
    stages: levelStages(),
    volatile: noVolatiles(),
    selected: 0,
    selectedSlot: 0,
    move: {
      id: 0,
      effect: "NO_ADDITIONAL_EFFECT",
      power: 0,
      type: 0,
      accuracy: 0,
      highCritical: false,
    },
    lastUsed: 0,
    attacksLeft: 0,
    hits: 0,
    confusedTurns: 0,
    toxicTurns: 0,
    substituteHp: 0,
    bideDamage: 0,
    shown: null,
  };
}

/** Puts a party's creature in a fighter's place. */
export function enter(fighter: Fighter, creature: Creature, slot: number): void {
  const { species, level, hp, status, dvs } = creature;
  Object.assign(fighter, { slot, species, level, hp, status, dvs });
  fighter.name = creature.nickname;
  fighter.types = [...creature.types];
  copyMoves(fighter, creature);
  fighter.stats = { ...creature.stats };
  fighter.unmodified = { ...creature.stats };
  fighter.stages = levelStages();
  fighter.volatile = noVolatiles();
}

export function copyMoves(to: MoveSet, from: MoveSet): void {
  to.moves = [...from.moves];
  to.pp = [...from.pp];
}

export function loadMove(battleData: BattleData, fighter: Fighter, id: number): LoadedMove {
  const { effect, power, type, accuracy, highCritical } = battleData.move(id);
  return fighter.move = {
    id,
    effect: EFFECT_NAMES[effect],
    power,
    type,
    accuracy,
    highCritical: highCritical !== 0,
  };
}
