import assert from "node:assert/strict";
import { OPS } from "../ops.ts";
import { RUST_SCHEMA_PATH, rustSchema } from "./source.ts";

Deno.test("the committed Rust schema is what the TypeScript generates", async () => {
  const committed = await Deno.readTextFile(new URL(`../../${RUST_SCHEMA_PATH}`, import.meta.url));
  assert.equal(committed, rustSchema(), "Run ./run schema");
});

Deno.test("no two ops share a code", () => {
  const codes = Object.values(OPS).map((op) => op.code);
  assert.equal(new Set(codes).size, codes.length);
});
