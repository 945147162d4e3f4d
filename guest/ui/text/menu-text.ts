/** The cartridge's words for its menus, found by label, and the few sentences that are ours. */

import { TEXT_COMMANDS } from "../../../schema/records/text.ts";
import type { Script } from "../../base/script.ts";
import { spellOwn } from "../../data/language.ts";
import type { TextValues } from "../../data/text-values.ts";
import type { Ui } from "../context.ts";

export function textOf({ data }: Ui, label: string): Uint8Array {
  return data.text(data.id("text", label));
}

/** The parts of a text between each use of a command. */
export function splitAt(text: Uint8Array, command: number): Uint8Array[] {
  const end = text.indexOf(command);
  return end < 0 ? [text] : [text.subarray(0, end), ...splitAt(text.subarray(end + 1), command)];
}

/** The lines of a menu's text. */
export function linesOf(game: Ui, label: string): Uint8Array[] {
  return splitAt(textOf(game, label), TEXT_COMMANDS.next);
}

/** Puts a question in the talk box, as `TextBox.present` does. */
export function showPrompt(game: Ui, label: string, values?: TextValues): Script {
  return game.textBox.present(textOf(game, label), values);
}

/** `PrintText`. Within a menu the font is loaded already, so the box opens without a wait. */
export function say(game: Ui, text: string | Uint8Array, values?: TextValues): Script {
  if (!game.textBox.isOpen) game.textBox.blank();
  return game.textBox.say(typeof text === "string" ? textOf(game, text) : text, values);
}

/** A text of our own, for what the cartridge never has to say. It ends by waiting for a button. */
export function ownText(...lines: string[]): Uint8Array {
  const { line, cont, prompt } = TEXT_COMMANDS;
  const after = (index: number) => index === lines.length - 1 ? prompt : index === 0 ? line : cont;
  return Uint8Array.from(lines.flatMap((words, i) => [...spellOwn(words), after(i)]));
}

/** The same without the wait, so that an answer can follow. */
export function ownQuestion(...lines: string[]): Uint8Array {
  return ownText(...lines).subarray(0, -1);
}
