/** `LearnMove`: a new move, and the questions when there is no room for it. */

import { newMoveAt, teach } from "../party/moves.ts";
import type { Bout } from "./bout.ts";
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
  bout: Bout,
  { slot, move }: Lesson,
  label: string | string[],
  forgotten?: number,
): void {
  const { almanac, battle } = bout;
  bout.say(label, {
    wLearnMoveMonName: battle.owner.party[slot].nickname,
    wStringBuffer: almanac.move(move).displayName,
    wNameBuffer: forgotten ? almanac.move(forgotten).displayName : undefined,
  });
}

export function ask(bout: Bout, kind: keyof typeof QUESTIONS, { slot, move }: Lesson): void {
  say(bout, { slot, move }, QUESTIONS[kind]);
  bout.battle.request = { kind, slot, move };
}

export function learnLevelMove(bout: Bout, slot: number): void {
  const creature = bout.battle.owner.party[slot];
  const move = newMoveAt(bout.almanac.species(creature.species), creature.level, creature);
  if (move === undefined) return;
  const empty = creature.moves.indexOf(0);
  if (empty < 0) ask(bout, "makeRoom", { slot, move });
  else learn(bout, { slot, move }, empty);
}

export function forget(bout: Bout, lesson: Lesson, moveSlot: number): void {
  const old = bout.battle.owner.party[lesson.slot].moves[moveSlot];
  if (bout.almanac.move(old).hidden) {
    bout.say("HMCantDeleteText");
    return ask(bout, "forget", lesson);
  }
  say(bout, lesson, ["OneTwoAndText", "PoofText"], old);
  learn(bout, lesson, moveSlot);
}

export function abandon(bout: Bout, lesson: Lesson): void {
  say(bout, lesson, "DidNotLearnText");
}

function learn(bout: Bout, lesson: Lesson, moveSlot: number): void {
  const { owner, player } = bout.battle;
  const creature = owner.party[lesson.slot];
  teach(bout.almanac, creature, moveSlot, lesson.move);
  // GLITCH: the fighter gets all of its own moves back, whatever Mimic or Transform gave it.
  if (lesson.slot === player.slot) copyMoves(player, creature);
  say(bout, lesson, "LearnedMove1Text");
}
