/** A tape that the first release played. What is expected is what its `sim --json` gave. */

import assert from "node:assert/strict";
import { run } from "../support/cli.ts";
import { fromRoot } from "../../tasks/root.ts";

Deno.test("a released tape plays to the same end", async () => {
  const args = ["sim", "--title", "--tape", "verbs.tape", "--json"];
  const { code, stdout, stderr } = await run(fromRoot("fixtures", "released"), args);
  assert.equal(code, 0, stderr);
  const { map, x, y, mode, money, party, bag, marks } = JSON.parse(stdout);
  assert.deepEqual([map, x, y, mode, money], ["WICKHAVEN", 13, 7, "field", 2360]);
  assert.deepEqual(party, [
    { species: "DEWDAB", level: 7, hp: 24 },
    { species: "GLOWL", level: 4, hp: 19 },
  ]);
  assert.deepEqual(bag, [{ item: "POKE_BALL", count: 3 }, { item: "POTION", count: 2 }]);
  assert.deepEqual(marks.map(({ name }: { name: string }) => name), [
    "battle",
    "battle",
    "the-end",
  ]);
});
