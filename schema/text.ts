/**
 * The notation of texts: characters, with commands in braces. A newline is short for `{line}`.
 *
 * ```
 * "Hello, {player}!\nFine weather{cont}for a walk.{para}Take care!"
 * ```
 */

import { encodeCharacters } from "./charmap.ts";
import type { Language } from "./languages.ts";

/** The commands that take no argument. Append only. */
export const PLAIN_COMMANDS = [
  "line", // Go to the bottom line of the box.
  "cont", // Show the arrow, wait for a button, scroll up a line.
  "para", // Show the arrow, wait for a button, clear the box.
  "prompt", // Show the arrow and wait for a button.
  "wait", // Wait for a button, with no arrow.
  "scroll", // Scroll up a line without waiting.
  "pause", // Wait 30 ticks, unless A or B is held.
  "next", // Go two rows down, to the column where the text began.
  "page", // As `para`, in a Pokédex entry.
  "player",
  "rival",
  "user", // The fighter whose turn it is.
  "target",
  "script", // The cartridge goes on in code from here.
] as const;
export type PlainCommand = typeof PLAIN_COMMANDS[number];

export type TextToken =
  | { kind: "glyphs"; codes: number[] }
  | { kind: PlainCommand }
  /** `{string wNameBuffer}`: the name held at a label of the cartridge's RAM. */
  | { kind: "string"; label: string }
  /** `{number wCurEnemyLevel 1 3}`: a big-endian number, set left. */
  | { kind: "number"; label: string; bytes: number; digits: number }
  /** `{bcd hMoney 3}`: a binary-coded decimal number, set left, without leading zeroes. */
  | { kind: "bcd"; label: string; bytes: number }
  /** `{sound SFX_GET_ITEM_1}` and `{cry PIDGEOT}`: play it and wait for its end. */
  | { kind: "sound" | "cry"; name: string };

function parseCommand(command: string): TextToken {
  const plain = PLAIN_COMMANDS.find((kind) => kind === command);
  if (plain) return { kind: plain };
  const [kind, label, bytes, digits] = command.split(" ");
  if (/^string \S+$/.test(command)) return { kind: "string", label };
  if (/^number \S+ \d \d$/.test(command)) {
    return { kind: "number", label, bytes: Number(bytes), digits: Number(digits) };
  }
  if (/^bcd \S+ \d$/.test(command)) return { kind: "bcd", label, bytes: Number(bytes) };
  if (/^(sound|cry) \w+$/.test(command)) return { kind: kind as "sound" | "cry", name: label };
  throw new Error(`{${command}} is not a text command.`);
}

/** Throws on an unknown command, or on a character that the font lacks. */
export function parseText(text: string, language: Language = "en"): TextToken[] {
  return text.replaceAll("\n", "{line}").split(/(\{[^{}]*\})/).filter(Boolean).map((part) =>
    /^\{.*\}$/.test(part)
      ? parseCommand(part.slice(1, -1))
      : { kind: "glyphs", codes: encodeCharacters(part, language) }
  );
}
