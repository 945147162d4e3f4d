/** `DisplayDiploma`. */

import type { Script } from "../../base/script.ts";
import type { Ui } from "../../ui/context.ts";
import { showUntilButton } from "../../ui/menu/menu.ts";
import { linesOf, textOf } from "../../ui/text/menu-text.ts";
import { joined, type Words } from "../../ui/view/font.ts";
import { inset, rect } from "../../ui/view/layout.ts";
import type { Painter } from "../../ui/view/painter.ts";
import { COLOURS, TEXT, textStyle } from "../../ui/view/theme.ts";
import { captionsOf, wordsIn } from "./captions.ts";
import { alone, fitted } from "./spread.ts";

const HEADING = textStyle(COLOURS.gold, 3);
const NAME = textStyle(COLOURS.red);
const [HERO_WIDTH, HERO_HEIGHT] = [80, 112];
const WORDS_WIDTH = 280;
const LINE_HEIGHT = 20;

export function* showDiploma(game: Ui): Script {
  const heading = joined("★ ", captionsOf(game, "DiplomaText")[0], " ★");
  const [holder, ...lines] = [...addressOf(game), ...linesOf(game, "DiplomaCongrats")];
  const paint = (painter: Painter) => {
    const { page, isUpright } = painter.layout;
    const card = fitted(page, 400, isUpright ? 260 + HERO_HEIGHT : 260);
    const { x, y, width, height } = inset(card, 14);
    const isHeroBeside = width >= WORDS_WIDTH + HERO_WIDTH;
    const room = isHeroBeside ? width - HERO_WIDTH : width;
    const middle = x + (width >> 1), wordsMiddle = x + (room >> 1);
    painter.veil();
    painter.card(card, COLOURS.gold, COLOURS.cursor);
    painter.box(inset(card, 7), COLOURS.gold, 3);
    painter.box(inset(card, 8), COLOURS.paper, 2);
    painter.centred(heading, middle, y + 10, HEADING, width);
    painter.box(rect(x + 24, y + 42, width - 48, 2), COLOURS.cursorRim);
    painter.centred(holder, wordsMiddle, y + 56, NAME, room);
    lines.forEach((line, row) =>
      painter.centred(line, wordsMiddle, y + 86 + row * LINE_HEIGHT, TEXT.body, room)
    );
    painter.centred(textOf(game, "DiplomaGameFreak"), middle, y + height - 24, TEXT.faint, width);
    const hero = game.data.picture("MenuHero");
    if (isHeroBeside) painter.picture(hero, x + room - 6, y + 66);
    else if (height >= 232 + HERO_HEIGHT) painter.picture(hero, middle - HERO_WIDTH / 2, y + 194);
  };
  yield* alone(game, () => showUntilButton(game, { name: "diploma", isPage: true, paint }));
}

/** The player's name follows the first line, unless there is a second with a gap for it. */
function addressOf(game: Ui): Words[] {
  const { data, progress: { playerName } } = game;
  const first = textOf(game, "DiplomaPlayer");
  const second = data.find("text", "DiplomaEmptyText");
  const [before, after] = second === undefined ? [] : wordsIn(data.text(second));
  return after ? [first, joined(before, " ", playerName, after)] : [joined(first, " ", playerName)];
}
