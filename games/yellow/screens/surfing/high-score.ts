/** The best total, which the save keeps, and its page in the beach house. */

import {
  alone,
  COLOURS,
  fitted,
  joined,
  rect,
  type Script,
  showUntilButton,
  TEXT,
  textOf,
  textStyle,
  type View,
  type WorldContext,
} from "../../../../guest/script/screen-kit.ts";
import { AT } from "../../../../schema/save/layout.ts";

const PAGE = "Printer_PrepareSurfingMinigameHighScoreTileMap";
const POSTCARD = { width: 256, height: 144 };

/** Four decimal digits, the low pair first. */
export function highScoreIn(image: Uint8Array): number {
  const pair = (byte: number) => (byte >> 4) * 10 + (byte & 15);
  return pair(image[AT.wSurfingMinigameHiScore]) +
    100 * pair(image[AT.wSurfingMinigameHiScore + 1]);
}

export function setHighScore(image: Uint8Array, score: number): void {
  const pairs = [score % 100, score / 100 | 0];
  image.set(pairs.map((pair) => pair / 10 << 4 | pair % 10), AT.wSurfingMinigameHiScore);
}

export const fourDigits = (score: number) => String(score).padStart(4, "0");

/** Until A or B. */
export function* showHighScore(game: WorldContext): Script {
  yield* alone(game, () => showUntilButton(game, pageView(game)));
}

function pageView(game: WorldContext): View {
  const { data, progress } = game;
  const title = textOf(game, `${PAGE}.PikachusBeachString`);
  const whose = joined(progress.playerName, textOf(game, `${PAGE}.HiScoreString`));
  const score = joined(
    fourDigits(highScoreIn(progress.image)),
    " ",
    textOf(game, `${PAGE}.PointsString`),
  );
  return {
    name: "highScore",
    isPage: true,
    paint(painter) {
      painter.veil();
      const card = fitted(painter.layout.page, 300, 248);
      const { x, y, width } = painter.titledCard(card, COLOURS.teal, title);
      const middle = x + (width >> 1);
      painter.centred(whose, middle, y + 14, TEXT.body, width - 20);
      painter.centred(score, middle, y + 38, textStyle(COLOURS.red, 3), width - 20);
      const postcard = rect(middle - POSTCARD.width / 2, y + 70, POSTCARD.width, POSTCARD.height);
      painter.picture(data.picture("SurfPostcard"), postcard.x, postcard.y);
    },
  };
}
