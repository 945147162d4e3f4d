/** Who may import whom, and what the engine may name. Types and tests count. */

import assert from "node:assert/strict";
import { isAbsolute } from "node:path";
import { NAMES_PATH } from "../tasks/commands/names/source.ts";
import { CHECKOUT_COMMANDS, commandFile } from "../tasks/cli/command-names.ts";
import { fromRoot, portablePath } from "../tasks/root.ts";
import { importGraph } from "../tasks/runner/import-graph.ts";
import { sourceFiles } from "./suite/deno-tests.ts";

const modules = (...folders: string[]) => folders.map((folder) => `${folder}/mod.ts`);

/**
 * What the files under each path may import besides their own top folder; the first match applies.
 * What also runs in a browser or in QuickJS has no `node:` modules.
 */
const MAY_IMPORT: Record<string, readonly string[]> = {
  "schema/": ["npm:"],
  "importer/": ["schema/", "npm:"],
  "cooker/": ["schema/", "npm:"],
  "packager/": ["schema/", "npm:"],
  "desktop/": ["schema/", "npm:"],
  "modding/": ["schema/", "npm:", "cooker/records/mod.ts", "packager/symbol-dispose.ts"],
  "guest/": ["schema/"],
  "games/": ["schema/", "guest/script/"],
  "fixtures/": ["schema/", "guest/script/", "mods/mod.ts"],
  "mods/mod.ts": [
    "schema/",
    "guest/script/",
    "games/red-blue/story/names.ts",
    "games/yellow/story/names.ts",
    "npm:",
  ],
  "mods/": [],
  "player/": [
    ...["schema/", "npm:"],
    ...modules("importer", "cooker", "packager", "desktop", "games", "modding"),
    // The page itself bundles neither the decoder nor the engine: its worker and guest.js do.
    ...modules("importer/intake", "guest/data", "guest/rules/save", "modding/running"),
  ],
  "headless/": [
    "schema/",
    "npm:",
    "node:",
    ...modules("cooker", "guest", "games", "modding/running"),
  ],
  "tasks/": [""],
  "tests/": [""],
  "docs/examples/": ["tasks/mod.ts"],
};

/** Each imports only those before it. The files at the guest's top wire them all together. */
const GUEST_LAYERS = ["base", "data", "rules", "ui", "world", "features", "script", "mods"];

const under = (file: string, ...paths: string[]) => paths.some((path) => file.startsWith(path));
const isTest = (file: string) => file.endsWith(".test.ts");
const isPackEntry = (file: string) => /^(games|fixtures)\/[^/]+\/main\.ts$/.test(file);

function mayImport(file: string, target: string): boolean {
  const [, allowed] = Object.entries(MAY_IMPORT).find(([path]) => under(file, path)) ?? [];
  if (!allowed) return false;
  if (under(target, `${file.split("/")[0]}/`, ...allowed)) return true;
  if (isPackEntry(file)) return target === "guest/mod.ts";
  // A test has to set up insides, so it may reach past a mod.ts that its folder may use.
  const insides = allowed.map((path) => path.replace(/mod\.ts$/, ""));
  return isTest(file) && under(target, "tests/support/", "fixtures/", "node:", "npm:", ...insides);
}

function layerOf(file: string): number {
  const [, folder, rest] = file.split("/");
  return rest === undefined ? GUEST_LAYERS.length : GUEST_LAYERS.indexOf(folder);
}

interface Source {
  readonly imports: readonly string[];
  readonly text: string;
}

type Tree = ReadonlyMap<string, Source>;

/** The rule that every import must pass `isAllowed`. */
const eachImport = (isAllowed: (file: string, target: string) => boolean) => (tree: Tree) =>
  [...tree].flatMap(([file, { imports }]) =>
    imports.filter((target) => !isAllowed(file, target)).map((target) => `${file} → ${target}`)
  );

function cycles(tree: Tree): string[] {
  const [found, done] = [[] as string[], new Set<string>()];
  function follow(file: string, path: readonly string[]): void {
    if (path.includes(file)) found.push([...path.slice(path.indexOf(file)), file].join(" → "));
    else if (!done.has(file)) {
      for (const target of tree.get(file)?.imports ?? []) follow(target, [...path, file]);
      done.add(file);
    }
  }
  for (const file of tree.keys()) follow(file, []);
  return found;
}

const nameLists = (await Deno.readTextFile(fromRoot(NAMES_PATH))).split(";");
const namesOf = (...kinds: string[]) =>
  new Set(
    nameLists.filter((list) => kinds.some((kind) => list.includes(`\n  ${kind}:`)))
      .flatMap((list) => list.match(/(?<=")\w+(?=")/g)!),
  );
/** What stands on a map may be named after an item or a species, which the engine does know. */
const KANTO = namesOf("map", "talk", "toggle", "trainer").difference(namesOf("item", "species"));

function kantoNames(tree: Tree): string[] {
  const stringOrComment = /("(?:\\.|[^"\\\n])*")|\/\/.*|\/\*[^]*?\*\//g;
  return [...tree].filter(([file]) => under(file, "guest/", "cooker/") && !isTest(file))
    .flatMap(([file, { text }]) =>
      // With a dot after it, a label is the start of a text's.
      [...new Set(text.replace(stringOrComment, "$1").match(/\w+\b(?!\.)/g))]
        .filter((word) => KANTO.has(word)).map((name) => `${file} names ${name}`)
    );
}

/** Each rule lists its breaches. A planted one is a file and what it imports, or else its text. */
const RULES: Record<string, { breaches(tree: Tree): string[]; planted: [string, string][] }> = {
  "each top folder imports only what it may": {
    breaches: eachImport(mayImport),
    planted: [
      ["schema/a.ts", "node:fs"],
      ["cooker/a.ts", "games/red-blue/theme/mod.ts"],
      ["games/red-blue/story/a.ts", "guest/mod.ts"],
      ["player/a.ts", "guest/data/game-data.ts"],
      ["headless/a.ts", "tasks/graph.ts"],
      ["guest/a.test.ts", "tasks/graph.ts"],
      ["unlisted/a.ts", "schema/host.ts"],
    ],
  },
  "each of the guest's layers imports only those before it": {
    breaches: eachImport((file, target) =>
      !under(file, "guest/") || !under(target, "guest/") ||
      layerOf(target) >= 0 && layerOf(target) <= layerOf(file)
    ),
    planted: [
      ["guest/rules/a.ts", "guest/ui/b.ts"],
      ["guest/rules/a.test.ts", "guest/script/mod.ts"],
      ["guest/script/a.ts", "guest/mod.ts"],
      ["guest/unlisted/a.ts", "guest/base/flags.ts"],
    ],
  },
  "only the guest's entry point and test support import game.ts": {
    breaches: eachImport((file, target) =>
      target !== "guest/game.ts" || under(file, "guest/mod.ts", "tests/support/")
    ),
    planted: [["guest/a.ts", "guest/game.ts"], ["tests/verify/a.ts", "guest/game.ts"]],
  },
  "only tests, and the commands that launch them, reach tests/": {
    breaches: eachImport((file, target) =>
      !under(target, "tests/") || isTest(file) ||
      under(file, "tests/", ...CHECKOUT_COMMANDS.map(commandFile))
    ),
    planted: [["tasks/commands/sim.ts", "tests/support/test-game.ts"]],
  },
  "the engine and the cooker name no map or person of Kanto": {
    breaches: kantoNames,
    planted: [["guest/a.ts", `go("//", "PALLET_TOWN")`], ["cooker/a.ts", "{ BROCK: 1 }"]],
  },
  "no file imports itself, however indirectly": {
    breaches: cycles,
    planted: [["guest/base/flags.ts", "guest/mod.ts"]],
  },
};

const files = await sourceFiles(".ts");
const graph = await importGraph(files.map((file) => fromRoot(file)));
const tree: Tree = new Map(files.map((file) => [file, {
  imports: graph.get(fromRoot(file))!.map(({ target }) =>
    isAbsolute(target) ? portablePath(target) : target
  ),
  text: Deno.readTextFileSync(fromRoot(file)),
}]));

for (const [rule, { breaches, planted }] of Object.entries(RULES)) {
  Deno.test(rule, () => {
    const found = breaches(tree);
    assert.ok(found.length === 0, found.join("\n"));
  });

  Deno.test(`a planted breach is found: ${rule}`, () => {
    const before = new Set(breaches(tree));
    for (const [file, text] of planted) {
      const found = breaches(new Map(tree).set(file, { imports: [text], text }));
      assert.ok(found.some((one) => one.includes(file) && !before.has(one)), `${file}: ${text}`);
    }
  });
}

Deno.test("the guest bundles no library, even through the schema", () => {
  const reached = new Set(files.filter(isPackEntry).map((file) => fromRoot(file)));
  assert.ok(reached.size > 0);
  for (const module of reached) {
    for (const { target, typesOnly } of graph.get(module) ?? []) {
      assert.ok(typesOnly || isAbsolute(target), `${module} imports ${target}`);
      if (!typesOnly) reached.add(target);
    }
  }
});
