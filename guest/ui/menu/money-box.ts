import type { Ui } from "../context.ts";
import { linesOf } from "../text/menu-text.ts";
import { align, GAP, type Layout, type Rect, rect, TOP_RIGHT } from "../view/layout.ts";
import { FROM_ABOVE } from "../view/screen.ts";
import { COLOURS, TEXT } from "../view/theme.ts";
import { WORDS } from "../words.ts";

const NAME = "money";
const WIDTH = 140;
const HEIGHT = 38;
const ROW_HEIGHT = 28;

export function priceOf(money: number): string {
  return WORDS.money(money);
}

/** `DisplayMoneyBox`: shows the player's money, or brings it up to date. */
export function showMoney(game: Ui): void {
  showSums(game, { MoneyText: priceOf(game.progress.money) });
}

/** As `showMoney`, for any sums, by the labels of their titles. A page has room for one. */
export function showSums(game: Ui, sums: Readonly<Record<string, string>>): void {
  const rows = Object.entries(sums).map(([label, sum]) => ({
    title: linesOf(game, label)[0],
    sum,
  }));
  game.display.screen.show({
    name: NAME,
    entrance: FROM_ABOVE,
    showsOverPages: true,
    paint(painter) {
      const { corner, main, aside, isUpright, isPaged } = painter.layout;
      if (isPaged && !isUpright && !aside) {
        // The only room is on the list's band.
        return void painter.chip(rows[0].sum, main.x + (main.width >> 1), main.y + 8, COLOURS.ink);
      }
      const beside = isPaged && !isUpright ? aside : undefined;
      const height = HEIGHT + (rows.length - 1) * ROW_HEIGHT;
      const card = align(beside ?? corner, TOP_RIGHT, beside?.width ?? WIDTH, height);
      painter.card(card);
      rows.forEach(({ title, sum }, row) => {
        const y = card.y + row * ROW_HEIGHT;
        painter.text(title, card.x + 10, y + 7, TEXT.caption);
        painter.right(sum, card.x + card.width - 10, y + 17);
      });
    },
  });
}

export function hideMoney({ display }: Ui): void {
  display.screen.hide(NAME);
}

/** What the money, if it is shown, leaves of a page's aside. */
export function asideUnderMoney({ display }: Ui, { aside, isUpright }: Layout): Rect | undefined {
  if (!aside || isUpright || !display.screen.views.some(({ name }) => name === NAME)) return aside;
  return rect(aside.x, aside.y + HEIGHT + GAP, aside.width, aside.height - HEIGHT - GAP);
}
