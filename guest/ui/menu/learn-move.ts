/** Choosing among a creature's moves, and learning one outside a battle. */

import type { Game } from "../../game.ts";
import type { Creature } from "../../rules/party/creature.ts";
import { MOVE_SLOTS, moveCount, teach } from "../../rules/party/moves.ts";
import type { Script } from "../../base/script.ts";
import { chooseOption, yesOrNo } from "./options.ts";

/** Where each list of moves stands, and whether its arrow goes round. */
const LISTS = {
  restore: { column: 4, wraps: true },
  mimic: { column: 0, wraps: true },
  forget: { column: 4, wraps: false },
};

/** The slot chosen from a box above the text, or nothing for B or with no move to choose. */
export function* chooseMove(
  game: Game,
  moves: readonly number[],
  name: keyof typeof LISTS,
): Script<number | undefined> {
  const lines = Array.from(
    { length: MOVE_SLOTS },
    (_, slot) => moves[slot] ? game.data.battleData.move(moves[slot]).displayName : "-",
  );
  const count = moveCount({ moves });
  game.textBox.markRead();
  if (count === 0) return;
  return yield* chooseOption(game, lines, {
    ...LISTS[name],
    name,
    row: 7,
    width: 16,
    spacing: 1,
    count,
  });
}

/** `LearnMove`: says whether it was learned. */
export function* learnMove(game: Game, creature: Creature, move: number): Script<boolean> {
  const { data, scene, textBox } = game;
  const { battleData } = data;
  const values = {
    wLearnMoveMonName: creature.nickname,
    wStringBuffer: battleData.move(move).displayName,
  };
  let slot: number | undefined = creature.moves.indexOf(0);
  if (slot < 0) {
    while ((slot = yield* makeRoom(game, creature, values)) === undefined) {
      yield* scene.say("AbandonLearningText", values);
      if (!(yield* yesOrNo(game, 14, 7, "abandon"))) continue;
      yield* scene.say("DidNotLearnText", values);
      return false;
    }
    const wNameBuffer = battleData.move(creature.moves[slot]).displayName;
    yield* textBox.say(data.joinedText(["OneTwoAndText", "PoofText"]), { ...values, wNameBuffer });
  }
  teach(battleData, creature, slot, move);
  yield* scene.say("LearnedMove1Text", values);
  return true;
}

/** The slot of a move that may be forgotten, unless the player thinks better of it. */
function* makeRoom(
  game: Game,
  { moves }: Creature,
  values: Record<string, Uint8Array>,
): Script<number | undefined> {
  yield* game.scene.say("TryingToLearnText", values);
  if (!(yield* yesOrNo(game, 14, 7, "makeRoom"))) return;
  while (true) {
    yield* game.scene.say("WhichMoveToForgetText");
    const slot = yield* chooseMove(game, moves, "forget");
    if (slot === undefined || !game.data.battleData.move(moves[slot]).hidden) return slot;
    yield* game.scene.say("HMCantDeleteText");
  }
}
