/** The notation of a `.map` file. docs/guide/mods.md describes it. */

import type { Person } from "../../schema/gen/map.ts";
import type { Patching } from "../patch/patching.ts";

export interface Cell {
  readonly cellX: number;
  readonly cellY: number;
}

/** `mod` is the turn whose errors name the line. */
export type Row = { readonly mod: Patching; readonly names: readonly string[] };

export type Statement =
  & { readonly mod: Patching }
  & (
    | { readonly kind: "tileset" | "music" | "border"; readonly name: string }
    | { readonly kind: "blocks"; readonly at: Cell; readonly rows: Row[] }
    | { readonly kind: "warp"; readonly at: Cell; readonly map: string; readonly to: Cell }
    | { readonly kind: "sign"; readonly at: Cell; readonly label: string }
    | {
      readonly kind: "person";
      readonly at: Cell;
      readonly label: string;
      readonly person: Pick<Person, "sprite" | "movement" | "range">;
    }
  );

const CELL = String.raw`(\d{1,3},\d{1,3})`;

/** What follows each word, and an example. */
const FORMS = new Map<string, readonly [form: string, example: string]>([
  ["tileset", [String.raw`(\S+)`, "tileset HOUSE"]],
  ["music", [String.raw`(\S+)`, "music MUSIC_CITIES1"]],
  ["border", [String.raw`(\S+)`, "border tree-15"]],
  ["blocks", [`${CELL}?`, "blocks 4,12"]],
  ["warp", [String.raw`${CELL} to (\S+) ${CELL}`, "warp 2,7 to MY_TOWN 5,13"]],
  ["sign", [String.raw`${CELL} (\S+)`, "sign 3,1 MySignText"]],
  ["person", [
    String.raw`${CELL} (\S+) (down|up|left|right|walking) (\S+)`,
    "person 2,4 SAILOR right MySailorText, with down, up, left, right or walking",
  ]],
]);

function cellOf(text = "0,0"): Cell {
  const [cellX, cellY] = text.split(",").map(Number);
  return { cellX, cellY };
}

export function parseMap(whole: Patching, file: string, text: string): Statement[] {
  const statements: Statement[] = [];
  text.split("\n").forEach((line, index) => {
    const mod = whole.at(`${file}:${index + 1}`);
    const words = line.replace(/#.*/, "").replace(/\s*,\s*/g, ",").match(/\S+/g);
    if (!words) return;
    const last = statements.at(-1);
    if (FORMS.has(words[0])) statements.push(statementOf(mod, words));
    else if (last?.kind === "blocks" && /^([a-z-]+-)?\d+$/.test(words[0])) {
      last.rows.push({ mod, names: words });
    } else {
      const kinds = [...FORMS.keys()].join(", ");
      throw mod.fault(
        `"${words[0]}" begins no line. Use ${kinds}; or under blocks, names such as tree-15.`,
      );
    }
  });
  return statements;
}

function statementOf(mod: Patching, [kind, ...rest]: string[]): Statement {
  const [form, example] = FORMS.get(kind)!;
  const [, ...parts] = new RegExp(`^${form}$`).exec(rest.join(" ")) ?? [];
  if (parts.length === 0) throw mod.fault(`write it like this: ${example}.`);
  const at = cellOf(parts[0]);
  switch (kind) {
    case "blocks":
      return { mod, kind, at, rows: [] };
    case "warp":
      return { mod, kind, at, map: parts[1], to: cellOf(parts[2]) };
    case "sign":
      return { mod, kind, at, label: parts[1] };
    case "person": {
      const [, sprite, manner, label] = parts;
      const person = manner === "walking"
        ? { sprite, movement: "walk", range: "any" } as const
        : { sprite, movement: "stay", range: manner as Person["range"] } as const;
      return { mod, kind, at, label, person };
    }
    default:
      return { mod, kind: kind as "tileset", name: parts[0] };
  }
}
