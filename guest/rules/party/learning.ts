/** `LearnMove`: a new move, and the questions when there is no room for it. */

import type { BattleData } from "../../data/battle-data.ts";
import type { TextValues } from "../../data/text-values.ts";
import type { Creature } from "./creature.ts";
import { teach } from "./moves.ts";

const QUESTIONS = {
  makeRoom: "TryingToLearnText",
  forget: "WhichMoveToForgetText",
  abandon: "AbandonLearningText",
};

export type Question = keyof typeof QUESTIONS;

/** The question just asked, or how it has ended. */
export type LearningStep = Question | "learned" | "abandoned";

export interface Learner {
  readonly battleData: BattleData;
  readonly creature: Creature;
  readonly move: number;
  /** Is given each text in turn: one label, or several to be joined. */
  say(labels: readonly string[], values: TextValues): void;
}

export function startLearning(learner: Learner): LearningStep {
  const empty = learner.creature.moves.indexOf(0);
  return empty < 0 ? ask(learner, "makeRoom") : learn(learner, empty);
}

/** `answer` is yes or no, or else the slot of the move to forget. */
export function goOnLearning(
  learner: Learner,
  question: Question,
  answer: boolean | number,
): LearningStep {
  if (typeof answer === "number") return forget(learner, answer);
  if (question !== "abandon") return ask(learner, answer ? "forget" : "abandon");
  if (!answer) return ask(learner, "makeRoom");
  tell(learner, ["DidNotLearnText"]);
  return "abandoned";
}

function forget(learner: Learner, slot: number): LearningStep {
  const { battleData, creature } = learner;
  const { name, hidden, displayName } = battleData.move(creature.moves[slot]);
  const canForget = battleData.rules.canForget?.({ move: name }, !hidden) ?? !hidden;
  tell(learner, canForget ? ["OneTwoAndText", "PoofText"] : ["HMCantDeleteText"], displayName);
  return canForget ? learn(learner, slot) : ask(learner, "forget");
}

function learn(learner: Learner, slot: number): LearningStep {
  teach(learner.battleData, learner.creature, slot, learner.move);
  tell(learner, ["LearnedMove1Text"]);
  return "learned";
}

function ask(learner: Learner, question: Question): LearningStep {
  tell(learner, [QUESTIONS[question]]);
  return question;
}

function tell(
  { battleData, creature, move, say }: Learner,
  labels: string[],
  wNameBuffer?: Uint8Array,
): void {
  const wStringBuffer = battleData.move(move).displayName;
  say(labels, { wLearnMoveMonName: creature.nickname, wStringBuffer, wNameBuffer });
}
