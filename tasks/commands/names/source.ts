import type { Gen } from "../../../schema/gen/mod.ts";
import { fromRoot } from "../../root.ts";

export const NAMES_PATH = "games/red-blue/story/names.ts";
export const YELLOW_NAMES_PATH = "games/yellow/story/names.ts";

const LINE_WIDTH = 100;
const HEADING =
  "// deno-fmt-ignore-file\n// Written by `./run names`. Types only: none of it is bundled.\n\n";

/** By kind. */
export type NameLists = Readonly<Record<string, readonly string[]>>;

/** The types that let a wrong name in a script fail to compile. Yellow's say only what differs. */
export async function namesFile(gen: Gen, pack: string): Promise<{ path: string; source: string }> {
  const names = namesOf(gen);
  if (pack !== "yellow") {
    return { path: NAMES_PATH, source: `${HEADING}export ${declare("CartridgeNames", names)}` };
  }
  const red = await redsNames();
  const source = HEADING + [
    `import type { CartridgeNames as Red } from "../../red-blue/story/names.ts";\n`,
    "export type CartridgeNames = {\n" +
    "  [Kind in keyof Red]: Exclude<Red[Kind], Lost[Kind]> | Gained[Kind];\n};\n",
    declare("Lost", without(red, names)),
    declare("Gained", without(names, red)),
  ].join("\n");
  return { path: YELLOW_NAMES_PATH, source };
}

/** As they were last written. */
export async function redsNames(): Promise<NameLists> {
  const fields = (await Deno.readTextFile(fromRoot(NAMES_PATH))).matchAll(/^ {2}(\w+):([^;]*)/gm);
  return Object.fromEntries(
    fields.map(([, kind, list]) => [kind, list.match(/(?<=\| ")[^"]+/g) ?? []]),
  );
}

export function namesOf(gen: Gen): NameLists {
  return {
    map: gen.maps.map(({ name }) => name),
    // A far text is known by the label that refers to it, where that is its own without the `_`.
    text: Object.keys(gen.texts).filter((label) =>
      !(label[0] === "_" && label.slice(1) in gen.texts)
    ),
    talk: gen.maps.flatMap((map) => [...map.texts, ...map.laterTexts ?? []]).map(({ label }) =>
      label
    ),
    event: Object.keys(gen.flags.events),
    toggle: Object.keys(gen.flags.toggles),
    move: gen.moves.map(({ name }) => name),
    item: gen.items.map(({ name }) => name),
    species: gen.species.map(({ name }) => name),
    trainer: gen.trainers.map(({ name }) => name),
  };
}

export function without(names: NameLists, others: NameLists): NameLists {
  return Object.fromEntries(
    Object.entries(names).map((
      [kind, list],
    ) => [kind, [...new Set(list).difference(new Set(others[kind]))]]),
  );
}

function declare(name: string, names: NameLists): string {
  const fields = Object.entries(names).map(([kind, list]) =>
    list.length > 0 ? `  ${kind}:\n${union(list)};\n` : `  ${kind}: never;\n`
  );
  return `interface ${name} {\n${fields.join("")}}\n`;
}

function union(names: readonly string[]): string {
  const lines: string[] = [];
  for (const name of [...new Set(names)].sort()) {
    const member = ` | "${name}"`;
    if (lines.length === 0 || lines.at(-1)!.length + member.length >= LINE_WIDTH) lines.push("   ");
    lines[lines.length - 1] += member;
  }
  return lines.join("\n");
}
