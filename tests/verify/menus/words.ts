/** Compares what the cartridge's screen says with what ours does, wherever each puts it. */

import { splitCharacters } from "../../../schema/charmap.ts";
import type { TestGame } from "../../support/test-game.ts";
import { characters, language } from "../reference.ts";

export const COLUMNS = 20;
const CURSOR = 0xed;
const MORE = 0xee;
/** Lower codes are the map, a picture, or a screen's own tiles. */
const FIRST_CHARACTER = 0x70;
const TALK_TOP = `┌${"─".repeat(COLUMNS - 2)}┐`;

/** Menus that have only a space between one entry and the next. */
const SEVERAL_ON_A_ROW = ["naming", "action", "safari", "ailments", "options"];

/** A run of letters, or a number. The trainer card loads its colon over the Spanish º. */
const WORD = /\d+|[^\P{L}º]+/gu;

/** One character for each tile. Those of several letters, such as `'s`, end a word. */
function rowsOf(tiles: Uint8Array): string[] {
  const shown = Array.from(tiles, (tile) => {
    const character = tile >= FIRST_CHARACTER && characters.get(tile) || " ";
    return character.length === 1 ? character : "·";
  });
  return shown.join("").match(/.{20}/g)!;
}

export function spelled(tiles: Uint8Array): string {
  return rowsOf(tiles).join("\n");
}

/** As `TestGame.talk`, if the cartridge shows its whole text box with nothing over it. */
export function talkIn(tiles: Uint8Array): string[] | undefined {
  const rows = rowsOf(tiles);
  if (rows[12] !== TALK_TOP || !rows.slice(13, 17).every((row) => /^│[^│┌▶]*│$/.test(row))) return;
  const lines = [13, 14, 15, 16].map((row) =>
    Array.from(tiles.subarray(row * COLUMNS + 1, (row + 1) * COLUMNS - 1))
      .map((tile) => tile === MORE ? " " : characters.get(tile) ?? " ").join("").trimEnd()
  );
  return [...lines.filter(Boolean), ...tiles[16 * COLUMNS + 18] === MORE ? ["▼"] : []];
}

/**
 * Ours may say more than the cartridge's, and in another order. But it must have each of its words
 * and numbers, the cursor on the same entry, and the same lines in the talk box. The cartridge leaves
 * menus that have had their answer on the screen, whole or in part, and we do not: so a word that was
 * found before is not asked for again, unless it is in line with the cursor.
 */
export class ScreenWords {
  /** For each tile, the characters that it had in words that were found. */
  readonly #found = Array.from({ length: 18 * COLUMNS }, () => new Set<string>());

  faultsIn(tiles: Uint8Array, guest: TestGame): string[] {
    return [
      ...this.#missing(tiles, guest),
      ...wrongEntry(tiles, guest),
      ...wrongTalk(tiles, guest),
    ];
  }

  #missing(tiles: Uint8Array, { screen }: TestGame): string[] {
    const ours = new Set(wordsIn(screen));
    const cursor = tiles.indexOf(CURSOR);
    return rowsOf(tiles).flatMap((line, row) =>
      [...line.matchAll(WORD)].flatMap(({ 0: word, index }) => {
        const found = [...word].map((_, at) => this.#found[row * COLUMNS + index + at]);
        const isEntry = cursor >= 0 && index === cursor % COLUMNS + 1 &&
          isInSameBox(tiles, cursor, row);
        // A box may have covered the start or the end of a word.
        const isCut = !isEntry && /\D/.test(word) &&
          /[│┌┐└┘]/.test(line[index - 1] + line[index + word.length]);
        const isFound = isCut ? screen.includes(word) : ours.has(wordsIn(word)[0]);
        if (isFound) found.forEach((seen, at) => seen.add(word[at]));
        else if (isEntry || !found.every((seen, at) => seen.has(word[at]))) {
          return `we lack "${word}"`;
        }
        return [];
      })
    );
  }
}

/** Numbers lose their leading zeroes. */
function wordsIn(text: string): string[] {
  const tiles = splitCharacters(text, language).map((tile) => tile.length === 1 ? tile : " ");
  return (tiles.join("").match(WORD) ?? [])
    .map((word) => word.replace(/^0+(?=\d)/, ""));
}

function isInSameBox(tiles: Uint8Array, cursor: number, row: number): boolean {
  const [from, to] = [row, Math.floor(cursor / COLUMNS)].sort((one, other) => one - other);
  return rowsOf(tiles).slice(from, to).every((line) => line[cursor % COLUMNS] !== "─");
}

/** The cartridge may have left the cursor of an earlier menu on the screen too. */
function wrongEntry(tiles: Uint8Array, guest: TestGame): string[] {
  const [rows, { menu }, ours] = [rowsOf(tiles), guest.status(), wordsIn(guest.pointedAt)];
  if (!menu) return [];
  const theirs = rows.flatMap((line, row) => {
    if (!line.includes("▶")) return [];
    // The party's list has the name on the row above.
    const entry = menu.name === "party" ? rows[row - 1] : line.split("▶")[1];
    // The Pokédex draws its spine with the codes of the single quotes.
    return entry.trim().split(/ {2,}|[│▷‘’]/)[0];
  });
  const isOurs = (entry: string) =>
    wordsIn(entry).slice(0, SEVERAL_ON_A_ROW.includes(menu.name) ? 1 : undefined)
      .every((word) => ours.includes(word));
  if (theirs.length === 0 || theirs.some(isOurs)) return [];
  return [`its cursor is on "${theirs}", and ours on "${guest.pointedAt}"`];
}

/** The arrow is left out, since the cartridge's blinks. */
function wrongTalk(tiles: Uint8Array, guest: TestGame): string[] {
  const [theirs, ours] = [talkIn(tiles), guest.talk]
    .map((lines) => lines?.filter((line) => line !== "▼").join("/"));
  return theirs === undefined || theirs === ours
    ? []
    : [`its text is "${theirs}", and ours "${ours}"`];
}
