/** Learning a move in a battle, where each question is a request. */

import { type Learner, type LearningStep, startLearning } from "../party/learning.ts";
import { newMoveAt } from "../party/moves.ts";
import type { BattleContext } from "./context.ts";
import { copyMoves } from "./fighter.ts";
import { feelNewMove } from "../party/feelings.ts";

export function learnLevelMove(context: BattleContext, slot: number): void {
  const creature = context.battle.owner.party[slot];
  const move = newMoveAt(context.battleData.species(creature.species), creature.level, creature);
  if (move !== undefined) stepLearning(context, { slot, move }, startLearning);
}

/** Takes one step, for the party's creature `slot`. */
export function stepLearning(
  context: BattleContext,
  { slot, move }: { readonly slot: number; readonly move: number },
  step: (learner: Learner) => LearningStep,
): void {
  const { battle, battleData } = context;
  const creature = battle.owner.party[slot];
  const kind = step({
    battleData,
    creature,
    move,
    say: (label, values) => context.say(label, values),
    sayOn(effect, label, values) {
      context.sound(effect);
      context.emit({ kind: "sayOn", labels: [label], values });
    },
  });
  if (kind !== "learned" && kind !== "abandoned") battle.request = { kind, slot, move };
  if (kind === "learned") feelNewMove(battleData, battle.owner, creature, move);
  // GLITCH: the fighter gets all of its own moves back, whatever Mimic or Transform gave it.
  if (kind === "learned" && slot === battle.player.slot) copyMoves(battle.player, creature);
}
