import { parseText } from "../../schema/text.ts";
import type { Patching } from "./patching.ts";

const LINE_LETTERS = 18;
/** The most letters that each command may stand for. */
const BLANKS = [[/\{(player|rival)\}/g, 7], [/\{(string|user|target)\b[^}]*\}/g, 12]] as const;
/** What a script may count on at the end of a text, such as a jingle or the wait for a button. */
const ENDING = /(\{(prompt|wait|pause|script|sound \w+|cry \w+)\})*$/;

export function patchTexts(whole: Patching, changes: Record<string, string> = {}): void {
  const { texts } = whole.gen;
  for (const [label, written] of Object.entries(changes)) {
    const mod = whole.within(`texts.${label}`);
    const before = Object.hasOwn(texts, label) ? texts[label] : "";
    const text = wrapped(written) + (ENDING.exec(written)![0] ? "" : ENDING.exec(before)![0]);
    checkText(mod, text);
    mod.claim(`the text ${label}`);
    texts[label] = text;
  }
}

export function checkText(mod: Patching, text: string): void {
  try {
    parseText(text, mod.gen.cartridge.language);
  } catch (error) {
    throw mod.fault((error as Error).message);
  }
}

/** A blank line starts a page. A page with no breaks of its own gets them. */
export function wrapped(text: string): string {
  return text.split(/\n\n|\{para\}/)
    .map((page) => /\n|\{(line|cont|next)\}/.test(page) ? page : wrappedPage(page)).join("{para}");
}

function wrappedPage(page: string): string {
  const lines: string[] = [];
  for (const word of page.match(/(\{[^}]*\}|[^ ])+/g) ?? []) {
    const longer = `${lines.at(-1)} ${word}`;
    if (lines.length > 0 && lettersIn(longer) <= LINE_LETTERS) lines[lines.length - 1] = longer;
    else lines.push(word);
  }
  return lines.map((line, at) => (["", "\n"][at] ?? "{cont}") + line).join("");
}

function lettersIn(line: string): number {
  const filled = BLANKS.reduce(
    (text, [blank, most]) => text.replace(blank, "x".repeat(most)),
    line,
  );
  return filled.replace(/\{[^}]*\}/g, "").length;
}
