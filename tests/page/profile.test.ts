/** What needs a browser's profile on a real disk. */

import assert from "node:assert/strict";
import { scratchFolder } from "../../tasks/scratch.ts";
import { launchProfile } from "../support/browser.ts";
import { keyboardHand } from "./support/hands.ts";
import { hostSite } from "./support/host.ts";
import { Journey, placeOf } from "./support/journey.ts";
import { journalEmptied, storedFiles } from "./support/stored.ts";
import { holdFrames, SMALL, Visit } from "./support/visit.ts";

Deno.test("the page can be installed, and a SAVE outlasts a kill of the whole browser", async () => {
  await using host = await hostSite();
  await using profile = await scratchFolder();
  async function open() {
    const context = await launchProfile(profile.path);
    const page = await context.newPage();
    await page.setViewportSize(SMALL.viewport!);
    await page.addInitScript(holdFrames);
    await page.goto(host.url);
    const journey = new Journey(await new Visit(page).ready(), keyboardHand(page));
    return { context, page, journey, [Symbol.asyncDispose]: () => context.close() };
  }

  await using first = await open();
  const devTools = await first.context.newCDPSession(first.page);
  assert.deepEqual((await devTools.send("Page.getInstallabilityErrors")).installabilityErrors, []);
  await first.journey.toField();
  const walked = placeOf(await first.journey.step("LEFT"));
  await first.journey.save();
  await journalEmptied(first.page, "demo");
  const system = await first.context.browser()!.newBrowserCDPSession();
  const closed = first.context.waitForEvent("close");
  const { processInfo } = await system.send("SystemInfo.getProcessInfo");
  // All are stopped first, so that none tidies up when it sees another go.
  for (const signal of ["SIGSTOP", "SIGKILL"] as const) {
    for (const { id } of processInfo) Deno.kill(id, signal);
  }
  await closed;

  await using second = await open();
  assert.ok((await storedFiles(second.page, "demo")).save);
  assert.deepEqual(placeOf(await second.journey.toField()), walked);
});
