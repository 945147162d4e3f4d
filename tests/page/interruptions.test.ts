import assert from "node:assert/strict";
import { demoGen } from "../../fixtures/demo/mod.ts";
import { launchBrowser } from "../support/browser.ts";
import { recordsOf } from "../support/test-game.ts";
import { hostSite } from "./support/host.ts";
import { interrupt } from "./support/interruptions.ts";
import { BrowserProfile, SMALL } from "./support/chromium.ts";

/** `verify` makes 200, with a dump to cook. */
const MOMENTS = 24;

Deno.test("reloaded, hidden or killed at random moments, the page loses nothing", async () => {
  await using host = await hostSite();
  await using browser = await launchBrowser();
  await using visitor = await BrowserProfile.arrive(browser, host.url, {
    ...SMALL,
    serviceWorkers: "block",
  });
  const start = { warp: "GULL_WALK:9,15", party: "CINDERKIT:30" };
  const setting = { id: "demo", record: recordsOf(demoGen()), start };
  const { counts } = await interrupt(visitor, setting, MOMENTS, 1);
  for (const kind of ["reload", "hide", "kill", "field", "battle", "saving", "importing"]) {
    assert.ok(counts[kind] > 0, `${kind} is not among ${JSON.stringify(counts)}`);
  }
  assert.deepEqual(visitor.faults, []);
});
