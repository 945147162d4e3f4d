/** `LearnMove`: a new move, and the questions when there is no room for it. */

import type { Effect } from "../../../schema/sound/names.ts";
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
  /** Is given each text in turn. */
  say(label: string, values: TextValues): void;
  /** Plays an effect, and then goes on in the same box. */
  sayOn(effect: Effect, label: string, values: TextValues): void;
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
  tell(learner, "DidNotLearnText");
  return "abandoned";
}

function forget(learner: Learner, slot: number): LearningStep {
  const { battleData, creature } = learner;
  const { name, hidden, displayName } = battleData.move(creature.moves[slot]);
  const canForget = battleData.rules.canForget?.({ move: name }, !hidden) ?? !hidden;
  tell(learner, canForget ? "OneTwoAndText" : "HMCantDeleteText");
  if (!canForget) return ask(learner, "forget");
  learner.sayOn("SFX_SWAP", "PoofText", { ...valuesOf(learner), wNameBuffer: displayName });
  return learn(learner, slot);
}

function learn(learner: Learner, slot: number): LearningStep {
  teach(learner.battleData, learner.creature, slot, learner.move);
  tell(learner, "LearnedMove1Text");
  return "learned";
}

function ask(learner: Learner, question: Question): LearningStep {
  tell(learner, QUESTIONS[question]);
  return question;
}

function tell(learner: Learner, label: string): void {
  learner.say(label, valuesOf(learner));
}

function valuesOf({ battleData, creature, move }: Learner): TextValues {
  return { wLearnMoveMonName: creature.nickname, wStringBuffer: battleData.move(move).displayName };
}
