/** `ShowPokedexMenu`. */

import { BUTTONS } from "../../../schema/host.ts";
import { MENU_TILES } from "../../../schema/menu-tiles.ts";
import { BLANK_TILE, INKS, UI_ROWS } from "../../../schema/ops.ts";
import { Flags } from "../../base/flags.ts";
import { HOLLOW_ARROW_TILE, moveCursor } from "../../ui/menu/cursor.ts";
import { write, writeNumber } from "../../ui/menu/write.ts";
import type { Script } from "../../base/script.ts";
import type { Ui } from "../../ui/context.ts";
import type { WorldContext } from "../../world/world.ts";
import { showDexEntry } from "./dex-entry.ts";
import { clearPage, onPage } from "./page.ts";
import { showNests } from "./town-map.ts";
import { place } from "../../ui/text/menu-text.ts";

const { A, B, UP, DOWN, LEFT, RIGHT } = BUTTONS;
const FOLDED_ROW = UI_ROWS - 1;
const LINES = 7;
const FIRST_ROW = 3;
const SPINE_COLUMN = 14;
const RED = INKS.indexOf("red");
const SCROLLS = { [UP]: -1, [DOWN]: 1, [LEFT]: -LINES, [RIGHT]: LINES } as Record<number, number>;

/** The lines of `PokedexMenuItemsText`. */
const ACTIONS = ["entry", "cry", "area", "quit"] as const;

export function pokedex(game: WorldContext): Script {
  const { dexOrder } = game.data.menus();
  const seen = new Flags(game.progress.dexSeen);
  /** The list ends with the last species seen. */
  let length = dexOrder.length;
  while (length > 1 && !seen.has(length - 1)) length--;
  const count = Math.max(1, Math.min(LINES, length));
  const buttons = A | B | UP | DOWN | LEFT | RIGHT;
  const menu = { name: "pokedex", column: 0, row: FIRST_ROW, count, buttons };

  return onPage(game, FOLDED_ROW, function* () {
    for (let start = 0, scroll = 0;;) {
      drawMargins(game);
      drawList(game, dexOrder.subarray(scroll, Math.min(length, scroll + LINES)), scroll);
      const { index, button } = yield* moveCursor(game, { ...menu, start });
      start = index;
      if (button === B) return;
      if (button !== A) scroll = Math.max(0, Math.min(scroll + SCROLLS[button], length - count));
      else if (dexOrder[scroll + index] && seen.has(scroll + index)) {
        game.display.grid.set(0, FIRST_ROW + 2 * index, HOLLOW_ARROW_TILE);
        if (yield* consult(game, dexOrder[scroll + index])) return;
      }
    }
  });
}

/** `HandlePokedexSideMenu`. Says whether the player has finished with the Pokédex. */
function* consult(game: WorldContext, species: number): Script<boolean> {
  const menu = { name: "pokedexAction", column: 15, row: 10, count: ACTIONS.length };
  for (let start = 0;;) {
    const { index, button } = yield* moveCursor(game, { ...menu, start });
    const action = button === A ? ACTIONS[start = index] : undefined;
    if (action === "entry") yield* showDexEntry(game, species);
    if (action === "area") yield* showNests(game, species);
    if (action !== "cry") return action === "quit";
    game.speaker.cry(species);
  }
}

function drawMargins(game: Ui): void {
  const { display, progress } = game;
  const { grid } = display;
  clearPage(game, FOLDED_ROW);
  display.ink(SPINE_COLUMN, 0, 1, UI_ROWS, RED);
  for (let row = 0; row < UI_ROWS; row++) {
    const studded = row > 0 && row % 2 === 0;
    grid.set(SPINE_COLUMN, row, studded ? MENU_TILES.dexSpineStud : MENU_TILES.dexSpine);
  }
  place(game, 1, 1, "PokedexContentsText");
  place(game, 16, 2, "PokedexSeenText");
  writeNumber(grid, 16, 3, new Flags(progress.dexSeen).count, 3);
  place(game, 16, 5, "PokedexOwnText");
  writeNumber(grid, 16, 6, new Flags(progress.dexOwned).count, 3);
  write(grid, 15, 8, "─────");
  place(game, 16, 10, "PokedexMenuItemsText");
}

function drawList({ data, display, progress }: Ui, species: Uint8Array, scroll: number): void {
  const { grid } = display;
  const [seen, owned] = [new Flags(progress.dexSeen), new Flags(progress.dexOwned)];
  species.forEach((id, line) => {
    const [bit, row] = [scroll + line, FIRST_ROW + 2 * line];
    writeNumber(grid, 1, row - 1, bit + 1, 3, "0");
    grid.set(3, row, owned.has(bit) ? MENU_TILES.owned : BLANK_TILE);
    display.ink(3, row, 1, 1, RED);
    write(
      grid,
      4,
      row,
      id && seen.has(bit) ? data.battleData.species(id).displayName : "-".repeat(10),
    );
  });
}
