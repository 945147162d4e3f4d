/** The names that the guest's source spells out, whole or through a template. */

import { fromRoot } from "../../../../tasks/root.ts";
import { isYellow } from "../../pack.ts";

/** A template with fewer letters of its own would match too much, so its gap must be a long word. */
const FEWEST_LETTERS = 6;
const SHORTEST_FILLING = 16;

async function* sourcesIn(folder: string): AsyncGenerator<string> {
  for await (const { name, isDirectory } of Deno.readDir(folder)) {
    const path = `${folder}/${name}`;
    if (isDirectory) yield* sourcesIn(path);
    else if (!path.endsWith(".test.ts") && !path.endsWith("/story/names.ts")) {
      yield await Deno.readTextFile(path);
    }
  }
}

const sources = ["guest", "games/red-blue/story", ...isYellow ? ["games/yellow"] : []].map((
  folder,
) => sourcesIn(fromRoot(folder)));
const code = (await Promise.all(sources.map((texts) => Array.fromAsync(texts)))).flat().join("\n")
  .replace(/\/\*[^]*?\*\/|\/\/.*/g, "");

const words = new Set(code.match(/[\w.]+/g));
const templates = [...code.matchAll(/`((?:[\w.]|\$\{[^}]*\})+)`/g)]
  .map(([, template]) => template.split(/\$\{[^}]*\}/))
  .map((parts) => ({
    letters: parts.join("").length,
    pattern: new RegExp(`^${parts.map(RegExp.escape).join("([\\w.]+)")}$`),
  }));

export function isMentioned(name: string): boolean {
  return words.has(name) || templates.some(({ letters, pattern }) => {
    const filling = name.match(pattern)?.[1];
    if (filling === undefined || letters >= FEWEST_LETTERS) return filling !== undefined;
    return letters > 0 && filling.length >= SHORTEST_FILLING && words.has(filling);
  });
}
