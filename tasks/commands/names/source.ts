import type { Gen } from "../../../schema/gen/mod.ts";

export const NAMES_PATH = "games/red-blue/story/names.ts";

const LINE_WIDTH = 100;

/** The source of the types that let a wrong name in a script fail to compile. */
export function namesSource(gen: Gen): string {
  const names = {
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
  const fields = Object.entries(names).map(([kind, list]) => `  ${kind}:\n${union(list)};\n`);
  return "// deno-fmt-ignore-file\n// Written by `./run names`. Types only: none of it is bundled.\n\n" +
    `export interface CartridgeNames {\n${fields.join("")}}\n`;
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
