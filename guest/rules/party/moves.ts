/** A creature's four move slots: their PP, and what fills them. */

import type { SpeciesRecord } from "../../../schema/records/species.ts";
import type { BattleData } from "../../data/battle-data.ts";

export const MOVE_SLOTS = 4;

/** A PP byte keeps the points in these bits, and the count of PP Ups above them. */
export const PP_BITS = 0x3f;

/** Always four of each. An empty slot holds move 0. */
export interface MoveSet {
  moves: number[];
  pp: number[];
}

/** How many slots are filled, up to the first empty one. */
export function moveCount({ moves }: { readonly moves: readonly number[] }): number {
  const empty = moves.indexOf(0);
  return empty < 0 ? MOVE_SLOTS : empty;
}

/** `GetMaxPP`: each PP Up adds a fifth, but at most 7. A placeholder always has its most. */
export function mostPp(battleData: BattleData, { moves, pp }: MoveSet, slot: number): number {
  if (moves[slot] === 0) return 0;
  if (!battleData.hasMove(moves[slot])) return pp[slot] & PP_BITS;
  const base = battleData.move(moves[slot]).pp;
  return base + (pp[slot] >> 6) * Math.min(7, base / 5 | 0) & PP_BITS;
}

/** Sets a slot's points, and keeps its PP Ups. */
export function setPp({ pp }: MoveSet, slot: number, points: number): void {
  pp[slot] = pp[slot] & ~PP_BITS | points;
}

/** `LoadMovePPs`. */
export function freshPp(battleData: BattleData, moves: readonly number[]): number[] {
  return moves.map((move) => move === 0 ? 0 : battleData.move(move).pp);
}

/** `WriteMonMoves`: the last four that the species learns up to a level. */
export function movesAt(species: SpeciesRecord, level: number): number[] {
  const moves = Array.from(species.firstMoves);
  for (const learned of species.learnset) {
    if (learned.level > level) break;
    if (!moves.includes(learned.move) && moves.push(learned.move) > MOVE_SLOTS) moves.shift();
  }
  return [...moves, 0, 0, 0, 0].slice(0, MOVE_SLOTS);
}

/**
 * `LearnMoveFromLevelUp`: the move that comes with this very level, unless it is known.
 * GLITCH: a creature that gains several levels at once misses the moves of those between.
 */
export function newMoveAt(
  species: SpeciesRecord,
  level: number,
  { moves }: MoveSet,
): number | undefined {
  const move = species.learnset.find((learned) => learned.level === level)?.move;
  return move === undefined || moves.includes(move) ? undefined : move;
}

/** Puts a move in a slot, with full PP and no PP Ups. */
export function teach(
  battleData: BattleData,
  { moves, pp }: MoveSet,
  slot: number,
  move: number,
): void {
  moves[slot] = move;
  pp[slot] = battleData.move(move).pp;
}
