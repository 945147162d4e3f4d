/** The VPK's executable, on the way to the Boulder Badge. `./run e2e:vita` has many more checks. */

import assert from "node:assert/strict";
import { runChecks } from "../console/checks/run.ts";
import { playthroughChecks } from "../vita/checks/playthrough.ts";
import { openTestConsole } from "../vita/test-vita.ts";
import { graph } from "./reference.ts";

Deno.test("a Vita plays the first battle and Brock with the sim's frames and sound, and its save loads", async () => {
  const device = await openTestConsole(graph);
  const { json } = await runChecks(
    device,
    "e2e-vita",
    [],
    (reports) => playthroughChecks(device, reports),
  );
  assert.deepEqual(json.checks.filter(({ state }) => state !== "passed"), []);
});
