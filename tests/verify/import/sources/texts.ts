/** The wording of each text, put together from its source's macros. */

import { crossCheck } from "../cross-check.ts";
import type { Checkout, Line } from "./checkout.ts";

/** What each macro puts before its string. */
const STRING_MACROS: Record<string, string> = {
  ...{ text: "", db: "", line: "\n", cont: "{cont}", para: "{para}" },
  ...{ next: "{next}", page: "{page}" },
};
const ENDINGS: Record<string, string> = {
  ...{ done: "", text_end: "", prompt: "{prompt}", dex: ".", text_asm: "{script}" },
};
const COMMANDS: Record<string, string> = {
  ...{ text_start: "", text_low: "\n", text_promptbutton: "{prompt}" },
  ...{ text_pause: "{pause}", text_waitbutton: "{wait}", sound_level_up: "{sound SFX_GET_ITEM_1}" },
};

/** Characters of screens that load other tiles over the font's. */
const BORROWED_CODES: Record<string, string> = {
  "′": "<BOLD_A>",
  "″": "<BOLD_B>",
  "<ID>": "”",
  "№": "·",
  "<ED>": "¥",
};
/** Their sources give tile numbers or a loop, not characters. */
const UNSPELLED = `DefaultNamesPlayer DefaultNamesRival DiplomaText SevenSpacesText
  TrainerInfo_BadgesText VersionOnTitleScreenText`.split(/\s+/);

const spell = (source: string) =>
  source.slice(1, -1).replaceAll("@", "").replaceAll("#", "POKé").replace("<PKMN>", "<PK><MN>")
    .replace(/<(PLAYER|RIVAL|USER|TARGET|SCROLL|NEXT)>/g, (_, name) => `{${name.toLowerCase()}}`)
    .replace(/<(PC|TM|TRAINER|ROCKET|……)>/g, "$1").replace("<_CONT>", "{cont}")
    .replace(/′|″|<ID>|№|<ED>/g, (character) => BORROWED_CODES[character]);

function command(checkout: Checkout, { macro, args }: Line): string | undefined {
  if (macro === "text_far") return wording(checkout, args[0]);
  if (macro === "text_ram") return `{string ${args[0]}}`;
  if (macro === "text_decimal") return `{number ${args.join(" ")}}`;
  if (macro === "text_bcd") {
    return `{bcd ${args[0]} ${parseInt(args[1].replace("$", "0x")) & 0x1f}}`;
  }
  if (macro in COMMANDS) return COMMANDS[macro];
  if (macro.startsWith("sound_cry_")) return `{cry ${macro.slice(10).toUpperCase()}}`;
  if (macro.startsWith("sound_")) return `{sound SFX_${macro.slice(6).toUpperCase()}}`;
}

/** Undefined if the label is not a text. */
export function wording(checkout: Checkout, label: string): string | undefined {
  const lines = checkout.from(label).filter(({ macro }) => !macro.startsWith("vc_"));
  // A list's label names its first entry.
  if (lines[0]?.macro === "list_start") return spell(lines[1].args[0]);
  const bare = lines[0]?.macro === "db" || lines[0]?.macro === "next";
  let text = "";
  for (const line of lines) {
    if (line.macro in ENDINGS) return text + ENDINGS[line.macro];
    const piece = line.macro in STRING_MACROS && line.args.every((arg) => arg[0] === '"')
      ? STRING_MACROS[line.macro] + line.args.map(spell).join("")
      : command(checkout, line);
    if (piece === undefined) return undefined;
    text += piece;
    if (line.args.at(-1)?.endsWith(bare ? '@"' : '@@"')) return text;
  }
}

export const textCheck = crossCheck(
  "texts",
  "wording",
  (checkout: Checkout, [label]) => wording(checkout, label),
  ([label, text]) => UNSPELLED.includes(label) ? undefined : text,
);
