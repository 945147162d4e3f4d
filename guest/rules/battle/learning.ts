/** `LearnMove`: a new move, and the questions when there is no room for it. */

import { newMoveAt, teach } from "../party/moves.ts";
import type { BattleContext } from "./context.ts";
import { copyMoves } from "./fighter.ts";

/** The party's creature `slot`, and the move that it is trying to learn. */
export interface Lesson {
  readonly slot: number;
  readonly move: number;
}

const QUESTIONS = {
  makeRoom: "TryingToLearnText",
  forget: "WhichMoveToForgetText",
  abandon: "AbandonLearningText",
};

function say(
  context: BattleContext,
  { slot, move }: Lesson,
  label: string | string[],
  forgotten?: number,
): void {
  const { battleData, battle } = context;
  context.say(label, {
    wLearnMoveMonName: battle.owner.party[slot].nickname,
    wStringBuffer: battleData.move(move).displayName,
    wNameBuffer: forgotten ? battleData.move(forgotten).displayName : undefined,
  });
}

export function ask(
  context: BattleContext,
  kind: keyof typeof QUESTIONS,
  { slot, move }: Lesson,
): void {
  say(context, { slot, move }, QUESTIONS[kind]);
  context.battle.request = { kind, slot, move };
}

export function learnLevelMove(context: BattleContext, slot: number): void {
  const creature = context.battle.owner.party[slot];
  const move = newMoveAt(context.battleData.species(creature.species), creature.level, creature);
  if (move === undefined) return;
  const empty = creature.moves.indexOf(0);
  if (empty < 0) ask(context, "makeRoom", { slot, move });
  else learn(context, { slot, move }, empty);
}

export function forget(context: BattleContext, lesson: Lesson, moveSlot: number): void {
  const old = context.battle.owner.party[lesson.slot].moves[moveSlot];
  if (context.battleData.move(old).hidden) {
    context.say("HMCantDeleteText");
    return ask(context, "forget", lesson);
  }
  say(context, lesson, ["OneTwoAndText", "PoofText"], old);
  learn(context, lesson, moveSlot);
}

export function abandon(context: BattleContext, lesson: Lesson): void {
  say(context, lesson, "DidNotLearnText");
}

function learn(context: BattleContext, lesson: Lesson, moveSlot: number): void {
  const { owner, player } = context.battle;
  const creature = owner.party[lesson.slot];
  teach(context.battleData, creature, moveSlot, lesson.move);
  // GLITCH: the fighter gets all of its own moves back, whatever Mimic or Transform gave it.
  if (lesson.slot === player.slot) copyMoves(player, creature);
  say(context, lesson, "LearnedMove1Text");
}
