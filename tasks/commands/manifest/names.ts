/** Turns pokered's lists of constants into the manifest's `names.json`. */

import { type NameChanges, type NameTable, RED_NAMES } from "../../../importer/manifest/names.ts";

/** A constant of pokeyellow has kept its header's former label. */
const RENAMED: Record<string, string | undefined> = { SFX_802cc_4: "SFX_Unknown_802cc" };

/** Each kind of name: its file under `constants/`, and the prefix that picks and leaves a name. */
const KINDS = {
  maps: ["map", ""],
  tilesets: ["tileset", ""],
  sprites: ["sprite", "SPRITE_"],
  species: ["pokemon", ""],
  growthRates: ["pokemon_data", "GROWTH_"],
  icons: ["icon", "ICON_"],
  palettes: ["palette", "PAL_"],
  moves: ["move", ""],
  effects: ["move_effect", ""],
  types: ["type", ""],
  items: ["item", ""],
  trainers: ["trainer", ""],
  events: ["event", "EVENT_"],
  toggles: ["toggle", "TOGGLE_"],
} as const;

/** The macros that name the next number, and what each puts before the name. */
const NAMING_MACROS = new Map([
  ["const", ""],
  ["map_const", ""],
  ["trainer_const", ""],
  ["add_hm", "HM_"],
  ["add_tm", "TM_"],
]);

/** Reads sums such as `$28 - 2`. */
function evaluate(sum: string): number {
  const terms = sum.replaceAll(" ", "").replaceAll("$", "0x").split(/(?=[+-])/);
  const value = terms.reduce(
    (total, term) => total + (term[0] === "-" ? -Number(term.slice(1)) : Number(term)),
    0,
  );
  if (Number.isNaN(value)) throw new Error(`Expected a sum of numbers, found "${sum}".`);
  return value;
}

/** The constants that a file counts off, in its order. */
export function* constantsIn(source: string): Generator<[number, string]> {
  let next = 0;
  for (const line of source.replace(/^MACRO[^]*?^ENDM/gm, "").split("\n")) {
    const [, macro = "", argument = ""] = line.match(/^\s+(\w+)\s*([^,;]*)/) ?? [];
    const value = argument.trim();
    const prefix = NAMING_MACROS.get(macro);
    if (prefix !== undefined) yield [next++, prefix + value];
    else if (macro === "const_def" || macro === "const_next") next = evaluate(value || "0");
    else if (macro === "const_skip") next += evaluate(value || "1");
  }
}

/** `read` gives the text of a file of the checkout. */
export function nameTable(read: (path: string) => string): NameTable {
  const kinds = Object.entries(KINDS).map(([kind, [file, prefix]]) => {
    const names = [...constantsIn(read(`constants/${file}_constants.asm`))]
      .filter(([, name]) => name.startsWith(prefix))
      .map(([id, name]) => [id, name.slice(prefix.length)]);
    return [kind, Object.fromEntries(names)];
  });
  const songs = read("constants/music_constants.asm").matchAll(/^\tmusic_const (\w+),\s*(\w+)/gm);
  return {
    ...Object.fromEntries(kinds),
    songs: Object.fromEntries([...songs].map(([, name, label]) => [RENAMED[label] ?? label, name])),
  };
}

export function nameChanges(table: NameTable): NameChanges {
  const kinds = (Object.keys(table) as (keyof NameTable)[]).flatMap((kind) => {
    const [ours, theirs] = [RED_NAMES[kind], table[kind]];
    const changed = Object.keys({ ...ours, ...theirs }).filter((key) => ours[key] !== theirs[key])
      .map((key) => [key, theirs[key] ?? null]);
    return changed.length > 0 ? [[kind, Object.fromEntries(changed)]] : [];
  });
  return Object.fromEntries(kinds);
}
