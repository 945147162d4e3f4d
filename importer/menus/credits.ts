import type { CreditsPage } from "../../schema/gen/credits.ts";
import { nameOf } from "../manifest/names.ts";
import type { Rom } from "../rom.ts";
import { readString } from "../text/decode.ts";

/** `CreditsOrder` is numbers of lines, and these commands. All above `copyright` end a page. */
const CODES = { theEnd: 0xfa, copyright: 0xfb, fade: 0xfd, mon: 0xfe, fadeMon: 0xff };

export function importCredits(rom: Rom): CreditsPage[] {
  const creatures = rom.at("CreditsMons");
  const pages: CreditsPage[] = [];
  let lines: string[] = [];
  for (const code of rom.at("CreditsOrder").bytesUntil(CODES.theEnd)) {
    if (code < CODES.copyright) {
      // A line starts with how far it is indented.
      const text = readString(rom, rom.at("CreditsTextPointers").skip(2 * code).pointer().skip(1));
      lines.push(...text.split(/\{next\} */));
    } else if (code > CODES.copyright) {
      const species = code >= CODES.mon ? nameOf("species", creatures.byte()) : null;
      pages.push({ lines, fades: code === CODES.fade || code === CODES.fadeMon, species });
      lines = [];
    }
  }
  return pages;
}
