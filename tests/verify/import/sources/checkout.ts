/** Reads a checkout of pret/pokered or pokeyellow as lines of macros and their arguments. */

import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { baseLabels } from "../../../../importer/manifest/game-labels.ts";
import type { ReleaseId } from "../../../../schema/releases.ts";
import { pokeredNames } from "../../../../tasks/commands/manifest/changes.ts";

export interface Line {
  /** The label that this line lies under, as `Parent` or `Parent.local`. */
  readonly label: string;
  /** Every label that names this very line. */
  readonly labels: readonly string[];
  readonly macro: string;
  readonly args: readonly string[];
}

/** Keeps the branches of `IF DEF(…)` that one version assembles, and drops macro definitions. */
function* assembled(source: string, defined: string): Generator<string> {
  const branches: boolean[] = [];
  for (const raw of source.replace(/^MACRO[^]*?^ENDM/gm, "").replaceAll("\\\n", "").split("\n")) {
    const line = raw.match(/^(?:"[^"]*"|[^;])*/)![0].trimEnd();
    const keyword = line.trim().split(" ")[0].toUpperCase();
    if (keyword === "IF") branches.push(line.includes(`DEF(${defined})`) !== line.includes("!DEF"));
    else if (keyword === "ELIF") branches.splice(-1, 1, line.includes(`DEF(${defined})`));
    else if (keyword === "ELSE") branches.push(!branches.pop());
    else if (keyword === "ENDC") branches.pop();
    else if (line && branches.every(Boolean)) yield line;
  }
}

function parseAssembly(source: string, defined: string): Line[] {
  const lines: Line[] = [];
  let [parent, label, pending] = ["", "", [] as string[]];
  for (const text of assembled(source, defined)) {
    const [, name, rest] = text.match(/^(?:(\.\w+|\w+(?=:)):*)?\s*(.*)$/)!;
    if (name && name[0] !== ".") parent = name;
    if (name) pending.push(label = name[0] === "." ? parent + name : name);
    if (!rest) continue;
    const [, macro, list] = rest.match(/^(\S+)\s*(.*)$/)!;
    const args = (list.match(/(?:"[^"]*"|[^,])+/g) ?? []).map((arg) => arg.trim());
    lines.push({ label, labels: pending, macro, args });
    pending = [];
  }
  return lines;
}

export class Checkout {
  readonly #files = new Map<string, Line[]>();
  readonly #places = new Map<string, [Line[], number]>();

  constructor(readonly folder: string, version: ReleaseId) {
    const paths = readdirSync(folder, { recursive: true, encoding: "utf8" })
      .filter((path) => /^(data|engine|home|scripts|text)\b.*\.asm$/.test(path));
    const parsed = paths.map((path) => parseAssembly(this.text(path), `_${version.toUpperCase()}`));
    const renamed = pokeredNames(
      baseLabels(version),
      parsed.flat().flatMap(({ labels }) => labels),
    );
    for (const [index, path] of paths.entries()) {
      const lines = parsed[index].map((line) => ({ ...line, labels: line.labels.map(renamed) }));
      this.#files.set(path.replaceAll("\\", "/"), lines);
      lines.forEach(({ labels }, i) => labels.forEach((l) => this.#places.set(l, [lines, i])));
    }
  }

  text(path: string): string {
    return readFileSync(join(this.folder, path), "utf8");
  }

  bytes(path: string): number[] {
    return [...readFileSync(join(this.folder, path))];
  }

  /** The lines of every file whose path starts with `prefix`. */
  lines(prefix = ""): Line[] {
    return [...this.#files].flatMap(([path, lines]) => path.startsWith(prefix) ? lines : []);
  }

  /** The arguments of each use of a macro in those files. */
  uses(prefix: string, macro: string): (readonly string[])[] {
    return this.lines(prefix).filter((line) => line.macro === macro).map(({ args }) => args);
  }

  /** The lines from a label to the end of its file. */
  from(label: string): Line[] {
    const [lines, start] = this.#places.get(label) ?? [[], 0];
    return lines.slice(start);
  }

  /** The lines from a label to the next one. */
  under(label: string): Line[] {
    const lines = this.from(label);
    const end = lines.findIndex((line, i) => i > 0 && line.labels.length > 0);
    return end < 0 ? lines : lines.slice(0, end);
  }
}
