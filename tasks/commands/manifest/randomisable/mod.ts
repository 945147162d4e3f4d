/** Works out a release's outline, by which the intake knows the images that are made from it. */

import {
  BANK_BYTES,
  type Field,
  hashOf,
  hashOfFields,
  masked,
  type Outline,
  patternOf,
  pieceHashes,
} from "../../../../importer/intake/randomised/outline.ts";
import { namesOf } from "../../../../importer/manifest/names.ts";
import type { Cursor, Rom } from "../../../../importer/rom.ts";
import { inLines } from "../labels.ts";
import { patchedCode, starterDexCode } from "./code.ts";
import { copies, looseItemIds, speciesIds, tables, take } from "./tables.ts";

const MOVE_COUNT = 165;
/** From Red's and Blue's `EvosMovesPointerTable` to the code that follows its lists. */
const GROWTH_BYTES = 0x990;

function ranges(ids: readonly number[]): string {
  const firsts = ids.filter((id) => !ids.includes(id - 1));
  const lasts = ids.filter((id) => !ids.includes(id + 1));
  return firsts.map((first, at) => first === lasts[at] ? first : `${first}-${lasts[at]}`).join(" ");
}

/** The lists are packed anew, and may run on into the free end of their bank. */
function growth(rom: Rom): Outline["growth"] {
  const [table, species] = [rom.at("EvosMovesPointerTable"), speciesIds(rom)];
  const end = table.address + GROWTH_BYTES;
  const pointers = table.times(
    species.at(-1)!,
    (index) => take(table, species.includes(index + 1) ? "b2" : "b b"),
  );
  const upTo = (from: Cursor, address = 2 * BANK_BYTES) => take(from, `b${address - from.address}`);
  const room = rom.game === "yellow"
    ? upTo(table)
    : [...upTo(table, end), ...upTo(rom.at("EffectCallBattleCore").skip(5))];
  return { pointers: patternOf(pointers.flat()), room: patternOf(room) };
}

const patterns = (fields: Record<string, Field[]>) =>
  Object.fromEntries(Object.entries(fields).map(([name, list]) => [name, patternOf(list)]));

export function outlineOf(rom: Rom): Outline {
  const idsOf = (kind: "types" | "growthRates") => namesOf(kind).map(([id]) => id);
  const plainCode = (fields: Field[]) => {
    const at = patternOf(fields);
    return { at, plain: hashOfFields(rom.bytes, at) };
  };
  const starterDex = starterDexCode(rom);
  const open = {
    values: {
      s: ranges(speciesIds(rom)),
      m: `1-${MOVE_COUNT}`,
      i: ranges(looseItemIds(rom)),
      t: ranges(idsOf("types")),
      g: ranges(idsOf("growthRates")),
    },
    tables: patterns(tables(rom)),
    copies: patterns(copies(rom)),
    code: Object.fromEntries(
      patchedCode(rom).map(([name, fields, patched]) => [name, { ...plainCode(fields), patched }]),
    ),
    growth: growth(rom),
    starterDex: starterDex &&
      { ...plainCode(starterDex), owned: rom.labels.get("wPokedexOwned").address },
  };
  const rest = masked(rom.bytes, open);
  return { sha1: hashOf(rest), pieces: inLines(pieceHashes(rest)), ...open };
}
