/** The words and figures over the sea. The game's words are pictures, in letters of its own. */

import {
  align,
  COLOURS,
  type GameData,
  GAP,
  inset,
  type Painter,
  rect,
  TEXT,
  textStyle,
  type View,
} from "../../../../guest/script/screen-kit.ts";
import { stageOf } from "./beach.ts";
import { fourDigits } from "./high-score.ts";
import { type Ride, SECTIONS } from "./ride.ts";

/** In texels. */
const TITLE = { width: 96, height: 48 };
const HINT_WIDTHS = [120, 96];
const RECORD_WIDTH = 72;

const GAUGE = { width: 118, height: 40 };
const LOW_HP = 1000;
const LOW = textStyle(COLOURS.red);
const LINE_HEIGHT = 24;

export function titleView(data: GameData): View {
  return {
    name: "surfingTitle",
    entrance: [0, -48],
    paint(painter) {
      const { y, scale } = stageOf(painter.layout);
      const middle = painter.layout.screen.width >> 1;
      const top = Math.max(GAP, y(-2));
      painter.picture(data.picture("SurfTitle"), middle - TITLE.width / 2 * scale, top, scale);
      const card = rect(middle - 134, top + (TITLE.height + 4) * scale, 268, 54);
      painter.card(card);
      HINT_WIDTHS.forEach((width, line) =>
        painter.picture(data.picture(`SurfHint${line + 1}`), middle - width, card.y + 9 + 20 * line)
      );
    },
  };
}

/** At the left, how far it is to the island. At the right, the HP and the radness. */
export function gaugesView(data: GameData, ride: Ride): View {
  const [island, marker, hp, radness] = ["Island", "Marker", "Hp", "Score2"]
    .map((name) => data.picture(`Surf${name}`));
  return {
    name: "surfingGauges",
    entrance: [0, -12],
    paint(painter: Painter) {
      const { stage } = painter.layout;
      const way = align(stage, [0, 0], GAUGE.width, GAUGE.height);
      const track = rect(way.x + 36, way.y + 28, way.width - 44, 4);
      const left = (track.width - 16) * (1 - ride.distance / (SECTIONS << 16)) | 0;
      painter.card(way);
      painter.box(track, COLOURS.experience, 2);
      painter.picture(island, way.x + 5, way.y + 3);
      painter.picture(marker, track.x + left, way.y + 13);

      const { x, y, width } = inset(align(stage, [2, 0], GAUGE.width, GAUGE.height), 8, 6);
      painter.card(align(stage, [2, 0], GAUGE.width, GAUGE.height));
      painter.picture(hp, x, y);
      painter.right(String(ride.hp), x + width, y + 1, ride.hp < LOW_HP ? LOW : TEXT.body);
      painter.picture(radness, x, y + 20, 1);
      painter.right(String(ride.radness), x + width, y + 21, TEXT.small);
    },
  };
}

export interface Scores {
  /** HP, radness and their total, as far as they have been shown. */
  readonly lines: number[];
  isRecord: boolean;
}

export function scoresView(data: GameData, scores: Scores): View {
  return {
    name: "surfingScores",
    paint(painter) {
      const middle = painter.layout.screen.width >> 1;
      const card = rect(middle - 148, Math.max(GAP, stageOf(painter.layout).y(8)), 296, 122);
      painter.card(card);
      scores.lines.forEach((points, line) => {
        const y = card.y + 12 + line * LINE_HEIGHT + (line === 2 ? 6 : 0);
        if (line === 2) painter.box(rect(card.x + 12, y - 8, card.width - 24, 2), COLOURS.well);
        painter.picture(data.picture(`SurfScore${line + 1}`), card.x + 14, y);
        painter.right(fourDigits(points), card.x + card.width - 72, y + 1);
        painter.picture(data.picture("SurfPoints"), card.x + card.width - 62, y);
      });
      if (!scores.isRecord) return;
      painter.box(rect(card.x + 12, card.y + 90, card.width - 24, 24), COLOURS.cursor, 4);
      painter.picture(data.picture("SurfRecord"), middle - RECORD_WIDTH, card.y + 94);
    },
  };
}
