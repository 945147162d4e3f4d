/** The blackboards, which are read a heading at a time. */

import { BUTTONS } from "../../../schema/host.ts";
import { BLANK_TILE } from "../../../schema/ops.ts";
import { ENTRIES_PADDING } from "../../ui/menu/entries.ts";
import { align, rect, TOP_LEFT } from "../../ui/view/layout.ts";
import type { Cursor, Painter } from "../../ui/view/painter.ts";
import { FROM_LEFT } from "../../ui/view/screen.ts";
import { linesOf, showPrompt } from "../../ui/text/menu-text.ts";
import { briefly, openMenu } from "../../ui/menu/menu.ts";
import type { Script } from "../../base/script.ts";
import type { SpeechContext } from "../../ui/speech.ts";
import { openChoice } from "../../ui/menu/choice.ts";

const { A, UP, LEFT, RIGHT } = BUTTONS;
const LINK_TOPICS = 3;
const AILMENT_ROWS = 3;
const COLUMN_WIDTH = 88;

export interface AilmentBoard<Text extends string = string> {
  readonly opening: Text;
  readonly question: Text;
  /** Down the first column, then the second, which ends in the way out. */
  readonly lessons: readonly Text[];
}

export function readLinkBoard(game: SpeechContext): Script {
  let start: number | undefined = 0;
  return study(game, "LinkCableHelpText1", "LinkCableHelpText2", function* () {
    start = yield* openChoice(
      game,
      { name: "headings", place: "left", start },
      linesOf(game, "HowToLinkText"),
    );
    return start !== undefined && start < LINK_TOPICS ? `LinkCableInfoText${start + 1}` : undefined;
  });
}

export function readAilmentBoard(game: SpeechContext, board: AilmentBoard): Script {
  const headings = [1, 2].flatMap((half) => linesOf(game, `StatusAilmentText${half}`))
    .map((line) => line.subarray(line.findIndex((glyph) => glyph !== BLANK_TILE)));
  let start = 0;
  return study(game, board.opening, board.question, function* () {
    const { index, button } = yield* openMenu(game, {
      name: "ailments",
      entrance: FROM_LEFT,
      count: headings.length,
      start,
      neighbour,
      paint: (painter, cursor) => paintColumns(painter, headings, cursor),
    });
    start = index;
    return button === A ? board.lessons[index] : undefined;
  });
}

function neighbour(index: number, direction: number): number {
  const row = index % AILMENT_ROWS;
  if (direction === LEFT) return row;
  if (direction === RIGHT) return AILMENT_ROWS + row;
  if (direction === UP) return row > 0 ? index - 1 : index;
  return row < AILMENT_ROWS - 1 ? index + 1 : index;
}

function paintColumns(painter: Painter, headings: readonly Uint8Array[], cursor: Cursor): void {
  const { stage, rowHeight } = painter.layout;
  const margin = 2 * ENTRIES_PADDING;
  const card = align(stage, TOP_LEFT, 2 * COLUMN_WIDTH + margin, AILMENT_ROWS * rowHeight + margin);
  painter.card(card);
  headings.forEach((heading, index) => {
    const x = card.x + ENTRIES_PADDING + (index < AILMENT_ROWS ? 0 : COLUMN_WIDTH);
    const y = card.y + ENTRIES_PADDING + index % AILMENT_ROWS * rowHeight;
    painter.entry(rect(x, y, COLUMN_WIDTH, rowHeight), index, cursor);
    painter.text(heading, x + 8, y + (rowHeight - 14 >> 1));
  });
}

/** Says `opening`, then asks `question` until `choose` gives no text to read. */
function* study(
  game: SpeechContext,
  opening: string,
  question: string,
  choose: () => Script<string | undefined>,
): Script {
  function* browse(): Script {
    while (true) {
      yield* showPrompt(game, question);
      const lesson = yield* choose();
      if (!lesson) return;
      yield* game.speech.say(lesson);
    }
  }
  yield* game.speech.say(opening);
  yield* briefly(game, browse());
  game.textBox.dismiss();
}
