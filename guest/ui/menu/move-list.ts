/** Choosing among a creature's moves. */

import { MOVE_SLOTS, moveCount } from "../../rules/party/moves.ts";
import type { Script } from "../../base/script.ts";
import type { Ui } from "../context.ts";
import { chooseOption } from "./options.ts";

/** Where each list of moves stands, and whether its arrow goes round. */
const LISTS = {
  restore: { column: 4, wraps: true },
  mimic: { column: 0, wraps: true },
  forget: { column: 4, wraps: false },
};

/** The slot chosen from a box above the text, or nothing for B or with no move to choose. */
export function* chooseMove(
  game: Ui,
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
