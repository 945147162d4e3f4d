/** Learning a move outside a battle. */

import type { Creature } from "../rules/party/creature.ts";
import { teach } from "../rules/party/moves.ts";
import type { Script } from "../base/script.ts";
import { yesOrNo } from "../ui/menu/options.ts";
import { chooseMove } from "../ui/menu/move-list.ts";
import type { SpeechContext } from "../ui/speech.ts";

/** `LearnMove`: says whether it was learned. */
export function* learnMove(game: SpeechContext, creature: Creature, move: number): Script<boolean> {
  const { data, speech, textBox } = game;
  const { battleData } = data;
  const values = {
    wLearnMoveMonName: creature.nickname,
    wStringBuffer: battleData.move(move).displayName,
  };
  let slot: number | undefined = creature.moves.indexOf(0);
  if (slot < 0) {
    while ((slot = yield* makeRoom(game, creature, values)) === undefined) {
      yield* speech.say("AbandonLearningText", values);
      if (!(yield* yesOrNo(game, 14, 7, "abandon"))) continue;
      yield* speech.say("DidNotLearnText", values);
      return false;
    }
    const wNameBuffer = battleData.move(creature.moves[slot]).displayName;
    yield* textBox.say(data.joinedText(["OneTwoAndText", "PoofText"]), { ...values, wNameBuffer });
  }
  teach(battleData, creature, slot, move);
  yield* speech.say("LearnedMove1Text", values);
  return true;
}

/** The slot of a move that may be forgotten, unless the player thinks better of it. */
function* makeRoom(
  game: SpeechContext,
  { moves }: Creature,
  values: Record<string, Uint8Array>,
): Script<number | undefined> {
  yield* game.speech.say("TryingToLearnText", values);
  if (!(yield* yesOrNo(game, 14, 7, "makeRoom"))) return;
  while (true) {
    yield* game.speech.say("WhichMoveToForgetText");
    const slot = yield* chooseMove(game, moves, "forget");
    if (slot === undefined || !game.data.battleData.move(moves[slot]).hidden) return slot;
    yield* game.speech.say("HMCantDeleteText");
  }
}
