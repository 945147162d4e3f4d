import assert from "node:assert/strict";
import { relative } from "node:path";
import { sharedStages } from "../graph.ts";
import { root } from "../root.ts";
import { sourcesOf } from "./sources.ts";

Deno.test("a crate's code is itself, its path dependencies and the workspace's settings", async () => {
  const sources = (await sourcesOf(sharedStages.sim)).map((path) => relative(root, path));
  for (const part of ["sim", "core", "sound", "Cargo.lock", ".cargo"]) {
    assert.ok(sources.includes(`runtime-rs/${part}`), part);
  }
  assert.ok(!sources.includes("runtime-rs/web"));
});
