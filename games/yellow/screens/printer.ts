/** What printing does with no Game Boy Printer: `GBPrinter_UpdateStatusMessage`'s second error. */

import {
  awaitButtons,
  briefly,
  captionsOf,
  COLOURS,
  fitted,
  rect,
  resumeMapSong,
  type Script,
  TEXT,
  type View,
  type WorldContext,
} from "../../../guest/script/screen-kit.ts";
import { BUTTONS } from "../../../schema/host.ts";

const NAME = "printer";
const FADE_INTERVAL = 4;
const LINE_HEIGHT = 20;

/** Waits for B, so whatever was to be printed is always cancelled. A species' page is drawn with its cry. */
export function* tryPrinter(game: WorldContext, species?: number): Script {
  const { speaker } = game;
  speaker.stop(FADE_INTERVAL);
  yield* speaker.finishMusic();
  speaker.playSong("MUSIC_GB_PRINTER");
  if (species) speaker.cry(species);
  yield* briefly(game, report(game));
  speaker.stop(FADE_INTERVAL);
  yield* speaker.finishMusic();
  resumeMapSong(game);
}

function* report(game: WorldContext): Script {
  game.textBox.dismiss();
  game.display.screen.show(errorView(game));
  yield* awaitButtons(game, BUTTONS.B, NAME);
}

function errorView(game: WorldContext): View {
  const [title, , ...advice] = captionsOf(game, "GBPrinter_UpdateStatusMessage.Error2");
  const [cancel] = captionsOf(game, "GBPrinter_UpdateStatusMessage.PressBToCancel");
  return {
    name: NAME,
    isPage: true,
    paint(painter) {
      const card = fitted(painter.layout.page, 300, 128);
      const middle = card.x + (card.width >> 1);
      painter.veil();
      const { x, y, width } = painter.titledCard(card, COLOURS.grey, title);
      advice.forEach((line, row) => painter.centred(line, middle, y + 16 + row * LINE_HEIGHT));
      const button = rect(x + 10, y + 66, width - 20, 30);
      painter.box(button, COLOURS.well, 4);
      painter.centred(cancel, middle, button.y + 8, TEXT.faint, button.width);
      painter.button(button, BUTTONS.B);
    },
  };
}
