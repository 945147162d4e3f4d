/** What a player knows a saved game by: who, where, with whom, and how far along. */

import { ICON_TEXELS } from "../../../../schema/interface.ts";
import { BLANK_TILE } from "../../../../schema/ops.ts";
import { Flags } from "../../../base/flags.ts";
import type { SavedGame } from "../../../rules/save/saved-game.ts";
import { PARTY_SIZE } from "../../../rules/party/player.ts";
import type { Ui } from "../../../ui/context.ts";
import { linesOf } from "../../../ui/text/menu-text.ts";
import type { Words } from "../../../ui/view/font.ts";
import { type Rect, rect } from "../../../ui/view/layout.ts";
import type { Painter } from "../../../ui/view/painter.ts";
import { COLOURS, TEXT } from "../../../ui/view/theme.ts";
import { playTime } from "../save-summary.ts";

export const [CARD_WIDTH, CARD_HEIGHT] = [226, 120];

interface Figure {
  readonly title: Words;
  readonly value: Words;
}

export interface SaveCard {
  readonly player: Figure;
  /** Badges, species owned, and time played. */
  readonly figures: readonly Figure[];
  readonly place: Words;
  readonly icons: readonly number[];
}

export function saveCardOf(game: Ui, { progress, whereabouts }: SavedGame): SaveCard {
  const titles = linesOf(game, "SaveScreenInfoText");
  const [player, ...figures] = [
    progress.playerName,
    String(new Flags(Uint8Array.of(progress.badges)).count),
    String(new Flags(progress.dexOwned).count),
    playTime(progress).join(""),
  ].map((value, index) => ({ title: trimmed(titles[index]), value }));
  return {
    player,
    figures,
    place: game.data.place(whereabouts.map)?.title ?? "",
    icons: progress.party.map(({ species }) => game.data.likeness(species, "icon")),
  };
}

/** The cartridge pads some of its titles. */
function trimmed(title: Uint8Array = new Uint8Array(0)): Uint8Array {
  return title.subarray(0, title.findLastIndex((glyph) => glyph !== BLANK_TILE) + 1);
}

export function paintSaveCard(painter: Painter, { x, y, width }: Rect, card: SaveCard): void {
  const { player, figures, place, icons } = card;
  const left = x + 10, right = x + width - 10;
  painter.titledCard(rect(x, y, width, CARD_HEIGHT), COLOURS.teal, player.value, player.title);
  painter.text(place, left, y + 30, TEXT.small);
  const step = (right - left) / PARTY_SIZE | 0;
  painter.box(rect(left - 4, y + 42, width - 12, 38), COLOURS.well, 4);
  icons.forEach((icon, slot) => {
    painter.icon(icon, left + slot * step + (step >> 1) - ICON_TEXELS, y + 45);
  });
  const columnWidth = Math.max(60, painter.measure(figures[0].title, TEXT.caption) + 8);
  figures.forEach(({ title, value }, column) => {
    const [write, at] = column < 2
      ? ["text", left + column * columnWidth] as const
      : ["right", right] as const;
    painter[write](title, at, y + 86, TEXT.caption);
    painter[write](value, at, y + 97);
  });
}
