/** Choices among a few items, over a question in the text box. Each gives a place, or nothing for B. */

import type { Script } from "../../base/script.ts";
import type { Ui } from "../context.ts";
import { write } from "./write.ts";
import { openPanel, overlay } from "./panel.ts";
import { chooseFromList, type ListPlace } from "./scroll-list.ts";

/** `SPECIALLISTMENU`: a scrolling list of names, as of floors or badges. */
export function chooseNamed(
  game: Ui,
  items: readonly number[],
  place?: ListPlace,
): Script<number | undefined> {
  const { data: { battleData }, display: { grid } } = game;
  const list = chooseFromList(game, {
    name: "list",
    count: () => items.length,
    draw: (index, column, row) =>
      write(grid, column, row, battleData.item(items[index]).displayName),
  }, place);
  return overlay(game, list, grid.foldedRow);
}

/** A box in the corner that just holds the names, as of drinks or fossils. */
export function chooseOffered(game: Ui, items: readonly number[]): Script<number | undefined> {
  const names = items.map((item) => game.data.battleData.item(item).displayName);
  const box = [0, 0, 15, 2 * items.length + 2] as const;
  return overlay(game, openPanel(game, { name: "offer", box, column: 1, row: 2 }, names));
}
