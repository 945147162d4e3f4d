/** What the Hall of Fame shows over its room: a banner, a plaque, and the team's picture. */

import { FLIP_X } from "../../../../schema/pictures.ts";
import type { HallOfFameMember } from "../../../rules/save/hall-of-fame.ts";
import type { Ui } from "../../../ui/context.ts";
import { paintTypes } from "../../../ui/menu/condition.ts";
import { priceOf } from "../../../ui/menu/money-box.ts";
import { linesOf, textOf } from "../../../ui/text/menu-text.ts";
import { joined, type Words } from "../../../ui/view/font.ts";
import { align, TOP } from "../../../ui/view/layout.ts";
import { FROM_ABOVE, type View } from "../../../ui/view/screen.ts";
import { COLOURS, TEXT, textStyle } from "../../../ui/view/theme.ts";
import { playTime } from "../save-summary.ts";
import { paintShadow } from "../spotlight.ts";

export const PLAQUE = "plaque";
const PICTURE_PIXELS = 112;
/** Feet, from the middle of the screen: the player's, then the party's in its order. */
const IN_A_LINE = [[0, 62], [-72, 42], [72, 42], [-136, 62], [136, 62], [-180, 22], [180, 22]];
const IN_ROWS = [[0, 66], [-88, 56], [88, 56], [-48, -4], [48, -4], [-104, -24], [104, -24]];
const LINE_WIDTH = 472;

export function bannerView(title: Words): View {
  const words = joined("★ ", title, " ★");
  return {
    name: "banner",
    entrance: FROM_ABOVE,
    paint(painter) {
      const { corner } = painter.layout;
      const card = align(corner, TOP, Math.min(corner.width, painter.measure(words) + 28), 28);
      painter.card(card, COLOURS.cursor, COLOURS.ink);
      painter.centred(
        words,
        card.x + (card.width >> 1),
        card.y + 7,
        textStyle(COLOURS.cursor),
        card.width - 8,
      );
    },
  };
}

/** `HoFDisplayMonInfo`. */
export function memberPlaque(game: Ui, { species, level, nickname }: HallOfFameMember): View {
  const { battleData } = game.data;
  const [levelTitle] = linesOf(game, "HoFMonInfoText");
  return {
    name: PLAQUE,
    paint(painter) {
      const { talk } = painter.layout;
      const left = talk.x + 14, right = talk.x + talk.width - 14;
      painter.card(talk, COLOURS.gold);
      painter.text(nickname, left, talk.y + 12);
      painter.text(battleData.species(species).displayName, left, talk.y + 35, TEXT.caption);
      painter.right(joined(levelTitle, String(level)), right, talk.y + 12, TEXT.faint);
      paintTypes(painter, battleData, species, right - 60, talk.y + 33);
    },
  };
}

/** `HoFDisplayPlayerStats`. */
export function playerPlaque(game: Ui): View {
  const { progress } = game;
  const figures = [
    [textOf(game, "HoFPlayTimeText"), playTime(progress).join("")],
    [textOf(game, "HoFMoneyText"), priceOf(progress.money)],
  ];
  return {
    name: PLAQUE,
    paint(painter) {
      const { talk } = painter.layout;
      const right = talk.x + talk.width - 12;
      painter.card(talk, COLOURS.gold);
      painter.text(progress.playerName, talk.x + 12, talk.y + 20);
      figures.forEach(([title, value], row) => {
        const y = talk.y + 10 + 20 * row;
        painter.text(title, right - 170, y + 4, TEXT.caption);
        painter.right(value, right, y);
      });
    },
  };
}

/** Those at the left turn to face the player. */
export function teamView({ data, progress }: Ui): View {
  const party = progress.party.map(({ species }) => data.likeness(species, "front"));
  return {
    name: "team",
    entrance: [0, 0],
    paint(painter) {
      const { width, height } = painter.layout.screen;
      const places = width >= LINE_WIDTH ? IN_A_LINE : IN_ROWS;
      const fromTheBack = [data.picture("RedPicFront"), ...party]
        .map((picture, index) => ({ picture, east: places[index][0], down: places[index][1] }))
        .sort((one, other) => one.down - other.down || one.east - other.east);
      for (const { picture, east, down } of fromTheBack) {
        const x = (width >> 1) + east, y = (height >> 1) + down;
        paintShadow(painter, x, y - 2, 36);
        painter.picture(
          picture,
          x - PICTURE_PIXELS / 2,
          y - PICTURE_PIXELS,
          2,
          east < 0 ? FLIP_X : 0,
        );
      }
    },
  };
}
