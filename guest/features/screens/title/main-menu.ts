/** `MainMenu`. */

import { BUTTONS } from "../../../../schema/host.ts";
import type { Script } from "../../../base/script.ts";
import type { SavedGame } from "../../../rules/save/saved-game.ts";
import type { Found } from "../../../rules/save/slots.ts";
import type { Ui } from "../../../ui/context.ts";
import type { Entry } from "../../../ui/menu/entries.ts";
import { openMenu } from "../../../ui/menu/menu.ts";
import { linesOf, ownText, say } from "../../../ui/text/menu-text.ts";
import { COLOURS } from "../../../ui/view/theme.ts";
import { TITLE_WORDS } from "../../../ui/words/title.ts";
import type { FieldContext } from "../../../world/context.ts";
import { isEmpty } from "../../../world/saving/saves.ts";
import { optionsMenu } from "../options.ts";
import { paintContinue, paintMainMenu } from "./main-menu-view.ts";
import { choosePlaythrough, makeRoomForNewGame } from "./playthroughs.ts";
import { type SaveCard, saveCardOf } from "./save-card.ts";
import { showMasthead } from "./title-screen.ts";

const { A, B, START } = BUTTONS;

type Choice = SavedGame | "new" | "options" | "playthroughs";

const SYMBOLS: Readonly<Record<Extract<Choice, string> | "saved" | "point", Entry["symbol"]>> = {
  saved: ["✎", COLOURS.teal],
  point: ["▶", COLOURS.green],
  new: ["★", COLOURS.orange],
  options: ["⚙", COLOURS.purple],
  playthroughs: ["▤", COLOURS.blue],
};

/**
 * The game to continue, a new one, or nothing to go back to the title. A resume point that is newer
 * than the save has an entry of its own, and the arrow starts there so that haste loses nothing.
 */
export function* mainMenu(game: FieldContext): Script<SavedGame | "new" | undefined> {
  while (true) {
    const choice = yield* menuOfPlaythrough(game);
    if (choice !== "playthroughs") return choice;
  }
}

function* menuOfPlaythrough(game: FieldContext): Script<Exclude<Choice, "options"> | undefined> {
  const { display: { screen }, saves, settings } = game;
  const offer = yield* saves.offering();
  const { saved, point } = offer;
  const { playthrough } = saves;
  yield* report(game, offer);
  const latest = point ?? saved;
  if (latest) saves.takeOptions(latest.options);
  const labels: Entry["label"][] = linesOf(game, saved ? "ContinueText" : "NewGameText");
  const choices: Choice[] = [...saved ? [saved] : [], "new", "options"];
  const start = saved && point ? 1 : 0;
  if (point) {
    labels.splice(start, 0, TITLE_WORDS.resume);
    choices.splice(start, 0, point);
  }
  if (settings.playthroughs || saves.playthrough > 1) {
    labels.push(TITLE_WORDS.playthroughs.entry(saves.playthrough));
    choices.push("playthroughs");
  }
  const entries = choices.map((choice, index): Entry => ({
    label: labels[index],
    symbol: SYMBOLS[typeof choice === "string" ? choice : choice === point ? "point" : "saved"],
  }));
  const cards = choices.map((one) => typeof one === "object" ? saveCardOf(game, one) : undefined);
  while (true) {
    showMasthead(game);
    const { index, button } = yield* openMenu(game, {
      name: "main",
      count: entries.length,
      start,
      buttons: A | B | START,
      paint: (painter, cursor) =>
        paintMainMenu(painter, entries, cursor, cards[cursor.index] ?? cards[start]),
    });
    screen.hide("main");
    const choice = button === B ? undefined : choices[index];
    if (choice === "options") {
      yield* optionsMenu(game);
      continue;
    }
    if (choice === "playthroughs") {
      if (yield* choosePlaythrough(game)) return choice;
      continue;
    }
    const isInTheWay = choice === "new" && settings.playthroughs && !isEmpty(offer);
    if (isInTheWay && !(yield* makeRoomForNewGame(game))) continue;
    const card = choice && cards[index];
    if (card && !(yield* confirmContinue(game, card))) continue;
    const isPassedOver = choice && choice !== point && saves.playthrough === playthrough;
    if (point && isPassedOver) saves.points.spare(point);
    return choice;
  }
}

/** `DisplayContinueGameInfo`. */
function* confirmContinue(game: Ui, card: SaveCard): Script<boolean> {
  const { button } = yield* openMenu(game, {
    name: "continue",
    count: 1,
    paint: (painter, cursor) => paintContinue(painter, card, cursor),
  });
  return button === A;
}

function* report(game: Ui, { saved, fault }: Found): Script {
  if (!fault) return;
  if (typeof fault === "string") yield* say(game, ownText(...TITLE_WORDS.unread[fault]));
  else {
    // The cartridge has words only for a damaged save, and they name no place and no cure.
    if (fault.kind === "damaged") yield* say(game, "FileDataDestroyedText");
    yield* say(game, ownText(...fault.screenLines()));
  }
  if (saved) yield* say(game, ownText(...TITLE_WORDS.previous));
  game.textBox.dismiss();
}
