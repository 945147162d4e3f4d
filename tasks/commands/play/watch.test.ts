import assert from "node:assert/strict";
import { fromRoot } from "../../root.ts";
import { isSource, SOURCES } from "./watch.ts";

Deno.test("a first build of a console's runtime does not reload the page that asked for it", () => {
  const written = ["psp/targetoWFw32", "psp/target", "target/release/sim", "vita/target/a.d"];
  assert.deepEqual(written.filter((path) => isSource(`runtime-rs/${path}`)), []);
  assert.ok(!isSource("runtime-rs\\psp\\target\\a.d"), "as Windows writes it");
  assert.ok(isSource("runtime-rs/core/src/lib.rs") && isSource("guest/rules/battle/targets.ts"));
});

Deno.test("every folder that the site is built from is watched", () => {
  const others = /^(\..*|dist|docs|golden-hashes|headless|node_modules|tasks|tests)$/;
  const folders = [...Deno.readDirSync(fromRoot())]
    .filter(({ isDirectory, name }) => isDirectory && !others.test(name));
  assert.deepEqual(folders.map(({ name }) => name).sort(), SOURCES.toSorted());
});
