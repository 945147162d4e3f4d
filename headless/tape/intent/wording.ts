/** What a tape's words mean on a cartridge of any language. */

import { charactersOf, type GameData, splitAt, translationsOf } from "../../../guest/mod.ts";
import { MENU_WORDS } from "../../../schema/menu-words.ts";
import { FIRST_GLYPH, TEXT_COMMANDS } from "../../../schema/records/text.ts";

/** The menus' entries, each as the labels of the texts that have it. */
const ENTRIES: Readonly<Record<string, readonly string[] | undefined>> = {
  CONTINUE: ["ContinueText"],
  NEW_GAME: ["NewGameText"],
  OPTION: ["NewGameText:2", "StartMenuOptionText"],
  POKEDEX: ["StartMenuPokedexText"],
  POKEMON: ["StartMenuPokemonText"],
  ITEM: ["StartMenuItemText"],
  SAVE: ["StartMenuSaveText"],
  EXIT: ["StartMenuExitText"],
  USE: ["UseTossText"],
  TOSS: ["UseTossText:2", "PlayersPCMenuEntries:3"],
  BUY: ["BuySellQuitText"],
  SELL: ["BuySellQuitText:2"],
  QUIT: ["BuySellQuitText:3", "PokedexMenuItemsText:4"],
  HEAL: ["TwoOptionMenuStrings.HealCancelMenu"],
  CANCEL: ["TwoOptionMenuStrings.HealCancelMenu:2"],
  WITHDRAW: ["PlayersPCMenuEntries", "BillsPCMenuText", "WithdrawPCText"],
  DEPOSIT: ["PlayersPCMenuEntries:2", "BillsPCMenuText:2", "DepositPCText"],
  RELEASE: ["BillsPCMenuText:3"],
  CHANGE_BOX: ["BillsPCMenuText:4"],
  PKMN_LEAGUE: ["PKMNLeaguePCText"],
  LOG_OFF: ["LogOffPCText"],
};

const NAMED_KINDS = ["item", "move", "species"] as const;
type NamedKind = typeof NAMED_KINDS[number];
const LAST_ID = 255;

/** The start of an entry, and the longer names that start so too but are not meant. */
export interface Wording {
  readonly words: string;
  readonly unless?: readonly string[];
}

/** Letters and digits only, so that a tape may write `POKE BALL` for `POKé BALL`. */
export function plain(words: string): string {
  return words.normalize("NFD").toUpperCase().replace(/[^A-Z0-9]/g, "");
}

/**
 * The words themselves, and what the cartridge shows for them if they are a label, a constant or
 * one of our own English words.
 */
export function wordingsOf(data: GameData, words: string): Wording[] {
  const constant = words.normalize("NFD").toUpperCase().replaceAll(" ", "_").replace(/\W/g, "");
  const menuWord = MENU_WORDS.find((word) => word === words.toLowerCase());
  const lines = [
    ...[words, ...ENTRIES[constant] ?? []].flatMap((label) => lineOf(data, label) ?? []),
    ...translationsOf((english) => plain(english) === plain(words), data.language),
    ...menuWord ? [charactersOf(data.battleData.word(menuWord), data.language)] : [],
  ];
  const names = NAMED_KINDS.flatMap((kind) => {
    const id = data.find(kind, constant) ?? data.find(kind, `FLOOR_${constant}`);
    return id === undefined ? [] : nameOf(data, kind, id);
  });
  return [{ words }, ...lines.filter(plain).map((words) => ({ words })), ...names];
}

/** The first line of a text by its label, or with `Label:2` the second of a menu's. */
export function lineOf(data: GameData, reference: string): string | undefined {
  const [label, number = 1] = reference.split(":");
  const id = data.find("text", label);
  const line = id === undefined ? id : splitAt(data.text(id), TEXT_COMMANDS.next)[+number - 1];
  if (!line) return undefined;
  const end = line.findIndex((code) => code < FIRST_GLYPH);
  return charactersOf(end < 0 ? line : line.subarray(0, end), data.language);
}

export function nameOf(data: GameData, kind: NamedKind, id: number): Wording {
  const shown = (id: number) => charactersOf(data.battleData[kind](id).displayName, data.language);
  const words = shown(id);
  const unless = Array.from({ length: LAST_ID }, (_, other) => shown(other + 1))
    .filter((other) => plain(other) !== plain(words) && plain(other).startsWith(plain(words)));
  return { words, unless };
}

/** Whether an entry begins with one of the wordings. A number before its name may be left out. */
export function beginsWith(entry: readonly string[], wordings: readonly Wording[]): boolean {
  const whole = entry.map(plain).filter(Boolean);
  const spellings = /^\d+$/.test(whole[0]) ? [whole, whole.slice(1)] : [whole];
  const begins = (words: string) =>
    spellings.some((texts) => texts.join("").startsWith(plain(words)));
  return wordings.some(({ words, unless }) => begins(words) && !unless?.some(begins));
}
