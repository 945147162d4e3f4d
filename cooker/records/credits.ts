import type { GameRecord } from "../../schema/record-section.ts";
import { CreditsRecord } from "../../schema/records/credits.ts";
import { TABLES } from "../../schema/records/tables.ts";
import { byName, find, type RecordSource } from "./directory.ts";
import { cookText } from "./texts.ts";

export function cookCredits(gen: RecordSource): GameRecord[] {
  const named = byName("species", gen.species ?? []);
  return (gen.credits ?? []).map(({ lines, fades, species }, id) => ({
    table: TABLES.credits,
    id,
    bytes: CreditsRecord.encode({
      fades: Number(fades),
      species: species === null ? 0 : find(named, "species", species, "the credits").id,
      lines: cookText(lines.join("{next}"), gen.cartridge.language),
    }),
  }));
}
