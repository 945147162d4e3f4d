import assert from "node:assert/strict";
import { toolsUsedBy } from "./tools.ts";

const namesFor = async (file: string) => (await toolsUsedBy([file])).map(({ name }) => name);

Deno.test("a test is given the tools that it imports, however indirectly, and no others", async () => {
  assert.deepEqual(await namesFor("tests/emulators/game-boy/cartridge.test.ts"), ["mgba"]);
  assert.deepEqual(await namesFor("tests/suite/tally.test.ts"), []);
});
