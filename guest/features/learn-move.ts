/** Learning a move outside a battle. */

import type { Creature } from "../rules/party/creature.ts";
import type { Script } from "../base/script.ts";
import { yesOrNo } from "../ui/menu/choice.ts";
import { chooseMove } from "../ui/menu/move-list.ts";
import { goOnLearning, type Learner, startLearning } from "../rules/party/learning.ts";
import { textOf } from "../ui/text/menu-text.ts";
import type { Ui } from "../ui/context.ts";
import { feelNewMove } from "../rules/party/feelings.ts";

/** Says whether it was learned. */
export function* learnMove(game: Ui, creature: Creature, move: number): Script<boolean> {
  const { data, speaker, textBox } = game;
  const texts: Script[] = [];
  const learner: Learner = {
    battleData: data.battleData,
    creature,
    move,
    say: (label, values) => texts.push(textBox.say(textOf(game, label), values)),
    sayOn: (effect, label, values) =>
      texts.push(speaker.playWhole(effect), textBox.sayOn(textOf(game, label), values)),
  };
  for (let step = startLearning(learner);;) {
    for (const text of texts.splice(0)) yield* text;
    if (step === "learned") feelNewMove(data.battleData, game.progress, creature, move);
    if (step === "learned" || step === "abandoned") return step === "learned";
    const answer = step === "forget"
      ? yield* chooseMove(game, creature, step, move)
      : yield* yesOrNo(game, step);
    step = goOnLearning(learner, step, answer ?? false);
  }
}
