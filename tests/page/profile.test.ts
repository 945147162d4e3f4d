/** What needs a browser's profile on a real disk. */

import assert from "node:assert/strict";
import { scratchFolder } from "../../tasks/files/scratch.ts";
import { launchProfile } from "../support/browser.ts";
import { keyboardInput } from "./support/input-devices.ts";
import { hostSite } from "./support/host.ts";
import { placeOf, TestPlayer } from "./support/test-player.ts";
import { journalEmptied, storedFiles } from "./support/stored.ts";
import { ChromiumTab, holdFrames, SMALL } from "./support/chromium.ts";

Deno.test("the page can be installed, and a SAVE outlasts a kill of the whole browser", async () => {
  await using host = await hostSite();
  await using profile = await scratchFolder();
  async function open() {
    const context = await launchProfile(profile.path);
    const page = await context.newPage();
    await page.setViewportSize(SMALL.viewport!);
    await page.addInitScript(holdFrames);
    await page.goto(host.url);
    const player = new TestPlayer(await new ChromiumTab(page).ready(), keyboardInput(page));
    return { context, page, player, [Symbol.asyncDispose]: () => context.close() };
  }

  await using first = await open();
  const devTools = await first.context.newCDPSession(first.page);
  assert.deepEqual((await devTools.send("Page.getInstallabilityErrors")).installabilityErrors, []);
  await first.player.toField();
  const walked = placeOf(await first.player.step("LEFT"));
  await first.player.save();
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
  assert.deepEqual(placeOf(await second.player.toField()), walked);
});
