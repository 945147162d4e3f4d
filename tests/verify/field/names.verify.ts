import assert from "node:assert/strict";
import { fromRoot } from "../../../tasks/root.ts";
import { NAMES_PATH, namesSource } from "../../../tasks/commands/names/source.ts";
import { language } from "../reference.ts";
import { gen } from "./comparison.ts";

Deno.test("the names that scripts may use are exactly this cartridge's", {
  ignore: language !== "en",
}, async () => {
  const committed = await Deno.readTextFile(fromRoot(NAMES_PATH));
  assert.ok(committed === namesSource(gen), `${NAMES_PATH} is stale: ./run names --rom FILE`);
});

Deno.test("it has every text that scripts may use, but one that no script does", async () => {
  const committed = await Deno.readTextFile(fromRoot(NAMES_PATH));
  const [texts] = /^ {2}text:[^;]*/m.exec(committed)!;
  const labels = [...texts.matchAll(/"([^"]+)"/g)].map(([, label]) => label);
  assert.ok(labels.length > 2000);
  assert.deepEqual(
    labels.filter((label) => !(label in gen.texts) && label !== "CurrencyString"),
    [],
  );
});
