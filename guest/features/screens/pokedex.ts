/** `ShowPokedexMenu`. */

import { BUTTONS } from "../../../schema/host.ts";
import { Flags } from "../../base/flags.ts";
import type { Script } from "../../base/script.ts";
import type { Ui } from "../../ui/context.ts";
import { openChoice } from "../../ui/menu/choice.ts";
import { type Entry, paintEntries } from "../../ui/menu/entries.ts";
import { type Menu, openMenu } from "../../ui/menu/menu.ts";
import { linesOf, textOf } from "../../ui/text/menu-text.ts";
import { joined } from "../../ui/view/font.ts";
import { GAP } from "../../ui/view/layout.ts";
import { COLOURS, TEXT } from "../../ui/view/theme.ts";
import type { FieldContext } from "../../world/context.ts";
import { showDexEntry } from "./dex-entry.ts";
import {
  alone,
  dexDigits,
  numbered,
  paintPortrait,
  paintTypesFrom,
  portraitOf,
  spreadOf,
} from "./spread.ts";
import { showNests } from "./town-map.ts";

const { B, UP, DOWN, LEFT } = BUTTONS;
/** The cartridge's list shows this many, and left and right turn by as many. */
const LINES = 7;
const TALLEST = 460;
const UNSEEN_NAME = "-".repeat(10);
const OWNED = ["◓", COLOURS.red] as const;
const NOT_OWNED = ["", COLOURS.red] as const;
const ACTION_MENU = "pokedexAction";

/** The lines of `PokedexMenuItemsText` before its last, which quits. Only some games print. */
const ACTIONS = ["entry", "cry", "area", "print"] as const;

export function pokedex(game: FieldContext): Script {
  return alone(game, () => browse(game));
}

function* browse(game: FieldContext): Script {
  const { dexOrder } = game.data.menus();
  const seen = new Flags(game.progress.dexSeen);
  /** The list ends with the last species seen. */
  let count = dexOrder.length;
  while (count > 1 && !seen.has(count - 1)) count--;
  const speciesAt = (index: number) => seen.has(index) && dexOrder[index] || undefined;
  const list = listOf(game, Math.max(1, count), speciesAt);
  for (let start = 0;;) {
    const { index, button } = yield* openMenu(game, { ...list, start });
    const species = speciesAt(start = index);
    if (button === B || species && (yield* consult(game, species))) return;
    game.display.screen.hide(ACTION_MENU);
  }
}

/** `HandlePokedexSideMenu`. Says whether the player has finished with the Pokédex. */
function* consult(game: FieldContext, species: number): Script<boolean> {
  const entries = linesOf(game, "PokedexMenuItemsText");
  for (let start: number | undefined = 0;;) {
    start = yield* openChoice(game, { name: ACTION_MENU, start, isEasilyLeft: true }, entries);
    if (start === undefined || start === entries.length - 1) return start !== undefined;
    const action = ACTIONS[start];
    if (action === "entry") yield* showDexEntry(game, species);
    if (action === "area") yield* showNests(game, species);
    if (action === "print") yield* game.hooks.screens.print?.(game, species) ?? [];
    if (action !== "cry") return false;
    game.speaker.cry(species);
  }
}

function listOf(game: Ui, count: number, speciesAt: (index: number) => number | undefined): Menu {
  const { data: { battleData }, progress } = game;
  const owned = new Flags(progress.dexOwned);
  const title = textOf(game, "PokedexContentsText");
  const tally = joined(
    textOf(game, "PokedexSeenText"),
    ` ${new Flags(progress.dexSeen).count}   `,
    textOf(game, "PokedexOwnText"),
    ` ${owned.count}`,
  );
  const spaced = (lines: Uint8Array[]) => joined(...lines.flatMap((line) => [line, " "]));
  const lines = linesOf(game, "PokedexMenuItemsText");
  // The portrait has room for four in a row.
  const actions = lines.length > 4
    ? [spaced(lines.slice(3)), spaced(lines.slice(0, 3))]
    : [spaced(lines)];
  const entries: Entry[] = [];
  const entryAt = (index: number): Entry => {
    const species = speciesAt(index);
    return entries[index] ??= {
      number: dexDigits(index + 1),
      symbol: owned.has(index) ? OWNED : NOT_OWNED,
      label: species ? battleData.species(species).displayName : UNSEEN_NAME,
      colour: species ? undefined : COLOURS.faintInk,
    };
  };
  /** The cartridge's top line. */
  let scroll = 0;
  return {
    name: "pokedex",
    isPage: true,
    count,
    neighbour(index, direction) {
      if (direction === UP) return Math.max(0, index - 1);
      if (direction === DOWN) return Math.min(count - 1, index + 1);
      const line = index - scroll;
      scroll = Math.max(0, Math.min(scroll + (direction === LEFT ? -LINES : LINES), count - LINES));
      return scroll + line;
    },
    hover: (index) => scroll = Math.max(Math.min(scroll, index), index + 1 - LINES),
    paint(painter, cursor) {
      const { card, portrait, hasNote } = spreadOf(painter.layout, TALLEST);
      painter.veil();
      const paper = painter.titledCard(card, COLOURS.red, title, hasNote ? tally : undefined);
      const isWhole = paper.height >= (LINES + 1) * painter.layout.rowHeight;
      paintEntries(painter, paper, count, entryAt, cursor, isWhole ? scroll + 3 : cursor.index);
      if (!portrait) return;
      const species = speciesAt(cursor.index);
      const shown = species
        ? portraitOf(game, species)
        : { picture: undefined, number: numbered(cursor.index + 1), name: UNSEEN_NAME };
      const { x, y, width, height } = paintPortrait(painter, portrait, shown);
      actions.forEach((words, fromFoot) => {
        const overhang = Math.max(0, painter.measure(words, TEXT.caption) - width - GAP);
        painter.text(words, x - overhang, y + height - 9 - 11 * fromFoot, TEXT.caption);
      });
      if (species && owned.has(cursor.index)) paintTypesFrom(game, painter, species, x, y);
    },
  };
}
