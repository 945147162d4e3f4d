import { type Language, LANGUAGE_NAMES } from "../../schema/languages.ts";
import type { GameRecord } from "../../schema/record-section.ts";
import { encodeAscii } from "../../schema/records/layout.ts";
import { TABLES } from "../../schema/records/tables.ts";
import { FIRST_GLYPH, TEXT_COMMANDS } from "../../schema/records/text.ts";
import { parseText, type TextToken } from "../../schema/text.ts";
import { type Directory, type RecordSource, unsound } from "./directory.ts";

export function cookTexts({ cartridge }: RecordSource, directory: Directory): GameRecord[] {
  return directory.texts.map((text, id) => ({
    table: TABLES.texts,
    id,
    bytes: cookText(text, cartridge.language),
  }));
}

export function cookText(text: string, language: Language): Uint8Array {
  let tokens: TextToken[];
  try {
    tokens = parseText(text, language);
  } catch (error) {
    const cause = (error as Error).message.slice(0, -1);
    throw unsound(`the cartridge is ${LANGUAGE_NAMES[language]}. ${cause}`);
  }
  return Uint8Array.from(tokens.flatMap((token) => cookToken(token, text)));
}

function cookToken(token: TextToken, text: string): number[] {
  if (token.kind === "glyphs") {
    if (token.codes.every((code) => code >= FIRST_GLYPH)) return token.codes;
    throw unsound(`the text ${JSON.stringify(text)} spells a code that is not in the font`);
  }
  const code = TEXT_COMMANDS[token.kind];
  const name = "label" in token ? token.label : "name" in token ? token.name : undefined;
  return name === undefined ? [code] : [code, name.length, ...encodeAscii(name)];
}
