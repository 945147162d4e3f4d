import assert from "node:assert/strict";
import { createHash } from "node:crypto";
import { fromRoot } from "../../tasks/root.ts";

Deno.test("each firmware import's NID is the start of its name's SHA-1", async () => {
  const source = await Deno.readTextFile(fromRoot("runtime-rs/psp/src/system/sce.rs"));
  const imports = [...source.matchAll(/(0x\w{8}) (?:un)?safe fn (\w+)/g)];
  assert.equal(imports.length, source.match(/ fn sce/g)?.length);
  for (const [, nid, name] of imports) {
    assert.equal(Number(nid), createHash("sha1").update(name).digest().readUInt32LE(0), name);
  }
});
