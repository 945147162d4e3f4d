import assert from "node:assert/strict";
import { isAbsolute, relative } from "node:path";
import { fromRoot, root } from "../tasks/root.ts";
import { importGraph } from "../tasks/runner/import-graph.ts";
import { sourceFiles } from "./suite/deno-tests.ts";

/**
 * What the files under each path may import besides their own top folder; the first match applies.
 * Only `tasks/` may use `node:` modules, since the rest also runs in a browser or in QuickJS.
 */
const MAY_IMPORT: Record<string, readonly string[]> = {
  "tasks/": [""],
  "tests/": [""],
  "headless/": [""],
  "games/": ["schema/", "guest/"],
  "schema/": ["npm:"],
  "importer/": ["schema/", "npm:"],
  "cooker/": ["schema/", "npm:"],
  "packager/": ["schema/", "npm:"],
  "desktop/": ["schema/", "npm:"],
  "guest/": ["schema/"],
  "player/": [
    "schema/",
    "guest/",
    "games/mod.ts",
    "importer/",
    "cooker/",
    "packager/",
    "desktop/",
    "npm:",
  ],
  // The demo's entry point hands its story to the engine.
  "fixtures/demo/main.ts": ["schema/", "guest/"],
  "fixtures/": ["schema/", "guest/script/"],
  "docs/examples/": ["tasks/mod.ts"],
};

function mayImport(file: string, target: string): boolean {
  const [, allowed] = Object.entries(MAY_IMPORT).find(([path]) => file.startsWith(path)) ?? [];
  const own = `${file.split("/")[0]}/`;
  return !!allowed && [own, ...allowed].some((path) => target.startsWith(path));
}

Deno.test("the layering rule refuses imports that go the wrong way", () => {
  assert.ok(mayImport("cooker/a.ts", "schema/b.ts"));
  assert.ok(!mayImport("cooker/a.ts", "importer/b.ts"));
  assert.ok(!mayImport("schema/a.ts", "node:fs"));
  assert.ok(!mayImport("unlisted/a.ts", "schema/b.ts"));
});

Deno.test("every folder imports only what its layer may", async () => {
  const files = (await sourceFiles(".ts")).filter((file) => !file.endsWith(".test.ts"));
  const graph = await importGraph(files.map((file) => fromRoot(file)));
  const imports = files.flatMap((file) =>
    graph.get(fromRoot(file))!.map(({ target }) => {
      return [file, isAbsolute(target) ? relative(root, target) : target];
    })
  );
  assert.ok(imports.length > files.length, "the import graph was read");
  assert.deepEqual(imports.filter(([file, target]) => !mayImport(file, target)), []);
});

Deno.test("the guest bundles no library, even through the schema", async () => {
  const entries = ["games/red-blue/main.ts", "fixtures/demo/main.ts"].map((file) => fromRoot(file));
  const graph = await importGraph(entries);
  const reached = new Set(entries);
  for (const module of reached) {
    for (const { target, typesOnly } of graph.get(module) ?? []) {
      assert.ok(typesOnly || isAbsolute(target), `${module} imports ${target}`);
      if (!typesOnly) reached.add(target);
    }
  }
});
