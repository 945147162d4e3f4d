import assert from "node:assert/strict";
import { packOf } from "../../../schema/releases.ts";
import { fromRoot } from "../../../tasks/root.ts";
import { namesFile, redsNames } from "../../../tasks/commands/names/source.ts";
import { language, version } from "../reference.ts";
import { gen } from "./comparison.ts";

Deno.test("the names that scripts may use are exactly this cartridge's", {
  ignore: language !== "en",
}, async () => {
  const { path, source } = await namesFile(gen, packOf(version));
  const committed = await Deno.readTextFile(fromRoot(path));
  assert.ok(committed === source, `${path} is stale: ./run names --rom FILE`);
});

Deno.test("it has every text that scripts may use, but one that no script does", {
  ignore: packOf(version) !== "red-blue",
}, async () => {
  const { text: labels } = await redsNames();
  assert.ok(labels.length > 2000);
  assert.deepEqual(
    labels.filter((label) => !(label in gen.texts) && label !== "CurrencyString"),
    [],
  );
});
