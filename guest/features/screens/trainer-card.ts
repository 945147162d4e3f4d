/** `StartMenu_TrainerInfo`. */

import { BADGE_COUNT } from "../../../schema/menu-tiles.ts";
import { Flags } from "../../base/flags.ts";
import type { Script } from "../../base/script.ts";
import type { Ui } from "../../ui/context.ts";
import { showUntilButton } from "../../ui/menu/menu.ts";
import { priceOf } from "../../ui/menu/money-box.ts";
import { inset, type Rect, rect } from "../../ui/view/layout.ts";
import type { Painter } from "../../ui/view/painter.ts";
import { COLOURS, TEXT } from "../../ui/view/theme.ts";
import { SCREEN_WORDS } from "../../ui/words/screens.ts";
import { captionsOf } from "./captions.ts";
import { playTime } from "./save-summary.ts";
import { alone, fitted } from "./spread.ts";

const PORTRAIT_SIZE = 120;
const FACT_HEIGHT = 41;
const BADGE_SIZE = 32;
const BADGE_ROW_HEIGHT = 52;
/** Without the rows of badges. */
const CARD_HEIGHT = 182;

export function* trainerCard(game: Ui): Script {
  const { data, progress } = game;
  const captions = captionsOf(game, "TrainerInfo_NameMoneyTimeText");
  const facts = [progress.playerName, priceOf(progress.money), playTime(progress).join("")];
  const paint = (painter: Painter) => {
    const { page, isUpright } = painter.layout;
    const rows = isUpright ? 2 : 1;
    const card = fitted(page, 392, CARD_HEIGHT + rows * BADGE_ROW_HEIGHT);
    painter.veil();
    const paper = painter.titledCard(card, COLOURS.blue, SCREEN_WORDS.trainerCard);
    const { x, y, width } = inset(paper, 10);
    const portrait = rect(x + width - PORTRAIT_SIZE, y, PORTRAIT_SIZE, PORTRAIT_SIZE);
    const room = width - PORTRAIT_SIZE - 12;
    facts.forEach((fact, row) => {
      const top = y + 3 + row * FACT_HEIGHT;
      painter.text(captions[row], x + 2, top, TEXT.caption);
      painter.text(fact, x + 2, top + 12, TEXT.body, room);
      painter.box(rect(x + 2, top + 32, room, 2), COLOURS.well);
    });
    painter.box(portrait, COLOURS.well, 4);
    painter.picture(data.picture("RedPicFront"), portrait.x + 4, y + 4);
    paintBadges(game, painter, rect(x, y + PORTRAIT_SIZE + 8, width, 0), BADGE_COUNT / rows);
  };
  yield* alone(game, () => showUntilButton(game, { name: "card", isPage: true, paint }));
}

/** `DrawBadges`: a leader's face stands for each badge that is still to win. */
function paintBadges(game: Ui, painter: Painter, { x, y, width }: Rect, across: number): void {
  const won = new Flags(Uint8Array.of(game.progress.badges));
  const step = (width + 3) / across | 0;
  painter.text(captionsOf(game, "TrainerInfo_BadgesText")[0], x + 2, y, TEXT.caption);
  painter.right(`${won.count}/${BADGE_COUNT}`, x + width - 2, y, TEXT.caption);
  for (let gym = 0; gym < BADGE_COUNT; gym++) {
    const top = y + 12 + (gym / across | 0) * BADGE_ROW_HEIGHT;
    const well = rect(x + gym % across * step, top, step - 3, BADGE_ROW_HEIGHT - 3);
    const middle = well.x + (well.width >> 1);
    const picture = game.data.picture(`${won.has(gym) ? "MenuBadge" : "MenuLeader"}${gym + 1}`);
    painter.box(well, won.has(gym) ? COLOURS.cursor : COLOURS.well, 4);
    painter.picture(picture, middle - BADGE_SIZE / 2, top + 4);
    painter.centred(String(gym + 1), middle, top + 39, TEXT.small);
  }
}
