/** Which move the enemy uses (`SelectEnemyMove`, `AIEnemyTrainerChooseMoves`). */

import { EFFECT_NAMES, type EffectName } from "../../../../schema/records/move.ts";
import { moveCount } from "../../party/moves.ts";
import { isHelpless } from "../../party/status.ts";
import type { BattleContext } from "../context.ts";
import { CANNOT_MOVE, type LoadedMove, loadMove } from "../fighter.ts";

/** A way of judging moves: when it applies, and how much it holds against a move. */
interface Judgement {
  applies(context: BattleContext): boolean;
  penalty(context: BattleContext, move: LoadedMove): number;
}

const DISABLED_PENALTY = 70;
const AILMENTS: EffectName[] = ["EFFECT_01", "SLEEP_EFFECT", "POISON_EFFECT", "PARALYZE_EFFECT"];
const RELIABLE: EffectName[] = ["SUPER_FANG_EFFECT", "SPECIAL_DAMAGE_EFFECT", "FLY_EFFECT"];

function isBetween(effect: EffectName, first: EffectName, last: EffectName): boolean {
  const at = EFFECT_NAMES.indexOf(effect);
  return at >= EFFECT_NAMES.indexOf(first) && at <= EFFECT_NAMES.indexOf(last);
}

/** GLITCH: a move that is weighed is left loaded, for Counter to find. */
const weigh = (context: BattleContext, move: number) =>
  loadMove(context.battleData, context.battle.enemy, move);
const knownMoves = ({ battle: { enemy } }: BattleContext) => enemy.moves.slice(0, moveCount(enemy));

/** `AIGetTypeEffectiveness`, revised: two times in five, one creature misses what it should see. */
function overlooksType(context: BattleContext): boolean {
  const { battle: { opponent, enemy }, battleData } = context;
  return battleData.hasFix("revisedTactics") && opponent.kind === "trainer" &&
    battleData.trainerClass(opponent.trainerClass).aiRoutine === "LoreleiAI" &&
    enemy.species === battleData.find("species", "DEWGONG") && context.chance(102);
}

const JUDGEMENTS: Record<number, Judgement | undefined> = {
  // No second ailment.
  1: {
    applies: ({ battle }) => battle.player.status !== 0,
    penalty: (_context, { power, effect }) => power === 0 && AILMENTS.includes(effect) ? 5 : 0,
  },
  // Get ready. GLITCH: on the second turn, rather than the first.
  2: {
    applies: ({ battle }) => battle.enemyTurns === 1,
    penalty: (_context, { effect }) =>
      isBetween(effect, "ATTACK_UP1_EFFECT", "HAZE_EFFECT") ||
        isBetween(effect, "ATTACK_UP2_EFFECT", "REFLECT_EFFECT")
        ? -1
        : 0,
  },
  // Mind types. GLITCH: only the first matchup counts, and it counts for harmless moves too.
  3: {
    applies: () => true,
    penalty(context, { type }) {
      const { types } = context.battle.player;
      const matchup = context.battleData.type(type).matchups.find(({ defender }) =>
        types.includes(defender)
      );
      if (!matchup || overlooksType(context)) return 0;
      if (matchup.tenths > 10) return -1;
      const isBetter = (other: LoadedMove) =>
        RELIABLE.includes(other.effect) || other.type !== type && other.power > 0;
      return knownMoves(context).some((move) => isBetter(weigh(context, move))) ? 1 : 0;
    },
  },
};

/** The enemy's moves, with 0 in place of each that its trainer thinks less of than another. */
function shortlist(context: BattleContext): readonly number[] {
  const { enemy, opponent } = context.battle;
  if (opponent.kind === "wild") return enemy.moves;
  const { moveChoices } = context.battleData.trainerClass(opponent.trainerClass);
  if (moveChoices.length === 0) return enemy.moves;
  const moves = knownMoves(context);
  const penalties: number[] = moves.map((_, slot) =>
    slot === enemy.volatile.disabled?.slot ? DISABLED_PENALTY : 0
  );
  for (const choice of moveChoices) {
    const judgement = JUDGEMENTS[choice];
    if (!judgement?.applies(context)) continue;
    moves.forEach((move, slot) =>
      penalties[slot] += judgement.penalty(context, weigh(context, move))
    );
  }
  const least = Math.min(...penalties);
  return enemy.moves.map((move, slot) => penalties[slot] === least ? move : 0);
}

/** GLITCH: the slots' shares of 256 are 63, 64, 63 and 66. */
const slotOf = (roll: number) => roll < 63 ? 0 : roll < 127 ? 1 : roll < 190 ? 2 : 3;

/** An enemy that has no say keeps the move that it last chose. */
export function chooseEnemyMove(context: BattleContext): void {
  const { enemy, player } = context.battle;
  const { recharging, raging, charging, thrashing, trapping, biding, disabled } = enemy.volatile;
  if (
    recharging || raging || charging || thrashing || trapping || biding || isHelpless(enemy.status)
  ) return;
  if (player.volatile.trapping) enemy.selected = CANNOT_MOVE;
  else if (moveCount(enemy) <= (disabled ? 1 : 0)) {
    enemy.selected = context.battleData.find("move", "STRUGGLE") ?? CANNOT_MOVE;
  } else {
    const moves = shortlist(context);
    enemy.selectedSlot = context.rollUntil(
      (slot) => moves[slot] !== 0 && slot !== disabled?.slot,
      slotOf,
    );
    enemy.selected = moves[enemy.selectedSlot];
  }
}
