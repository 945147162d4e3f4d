/// <reference lib="dom" />
import assert from "node:assert/strict";
import type { Guest } from "../../../schema/host.ts";
import { BrowserProfile, SMALL } from "../../page/support/chromium.ts";
import { hostSite } from "../../page/support/host.ts";
import { keyboardInput } from "../../page/support/input-devices.ts";
import { TestPlayer } from "../../page/support/test-player.ts";
import { launchBrowser } from "../../support/browser.ts";
import { gen } from "../story/kanto.ts";

declare const voxelmon: Guest;

Deno.test("the shipped mods are switched on in the page, and are cooked only once", async () => {
  await using host = await hostSite();
  await using browser = await launchBrowser();
  await using profile = await BrowserProfile.arrive(browser, host.url, {
    ...SMALL,
    serviceWorkers: "block",
  });
  const tab = await profile.openTab();
  await tab.button("Mods").click();
  for (const name of [/^all-151/, /^harbour-hut/]) {
    await tab.page.getByRole("switch", { name }).click();
  }
  await tab.button("Close").click();
  await tab.drop(Deno.realPathSync(Deno.env.get("VOXELMON_ROM")!));
  await tab.notice("is ready");

  const cooks = () => host.served.filter(({ name }) => name === "cook-worker.js").length;
  const before = cooks();
  await tab.reload();
  assert.equal(cooks(), before);
  const player = new TestPlayer(tab, keyboardInput(tab.page));
  await player.toField();
  await tab.page.evaluate(() => voxelmon.warp(0, 15, 16));
  await tab.settle();
  const { mapId } = await player.step("UP");
  assert.ok(gen.maps.every(({ id }) => id !== mapId), "The hut is no map of the cartridge's.");
  assert.deepEqual([profile.faults, host.strays], [[], []]);
});
