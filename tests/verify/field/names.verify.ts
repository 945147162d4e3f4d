import assert from "node:assert/strict";
import { fromRoot } from "../../../tasks/root.ts";
import { NAMES_PATH, namesSource } from "../../../tasks/commands/names/source.ts";
import { gen } from "./comparison.ts";

Deno.test("the names that scripts may use are exactly this cartridge's", async () => {
  const committed = await Deno.readTextFile(fromRoot(NAMES_PATH));
  assert.ok(committed === namesSource(gen), `${NAMES_PATH} is stale: ./run names --rom FILE`);
});
