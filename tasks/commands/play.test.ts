/// <reference lib="dom" />
import assert from "node:assert/strict";
import type { Guest } from "../../schema/host.ts";
import { launchBrowser } from "../../tests/support/browser.ts";
import { startPlay } from "../../tests/page/support/play.ts";
import { fromRoot } from "../root.ts";
import { scratchFolder } from "../files/scratch.ts";
import { BrowserProfile } from "../../tests/page/support/chromium.ts";
import { keyboardInput } from "../../tests/page/support/input-devices.ts";
import { TestPlayer } from "../../tests/page/support/test-player.ts";

declare const voxelmon: Guest;

Deno.test("./run play serves the demo, and reloads it when a source is touched", async () => {
  await using play = await startPlay();
  await using browser = await launchBrowser();
  await using profile = await BrowserProfile.arrive(browser, play.url);
  const isListening = profile.context.waitForEvent(
    "response",
    (to) => to.url().endsWith("/changes"),
  );
  const tab = await profile.openTab();
  assert.equal((await tab.status()).mode, "title");

  await isListening;
  const reloaded = tab.page.waitForEvent("load");
  const source = fromRoot("player", "index.html");
  await Deno.utime(source, new Date(), new Date());
  await reloaded;
  await tab.ready();
  assert.deepEqual(profile.faults, []);
});

Deno.test("./run play --mod reloads on an edit to the mod, at the same place", async () => {
  await using mod = await scratchFolder();
  const write = (money: number) =>
    Deno.writeTextFile(
      mod.at("mod.ts"),
      `export default { name: "rich", about: "", scripts: { WICKHAVEN: {
        enter(scene) { scene.progress.money = ${money}; } } } };`,
    );
  await write(1);
  await using play = await startPlay("--mod", mod.path, "--out", "out");
  await using browser = await launchBrowser();
  await using profile = await BrowserProfile.arrive(browser, play.url);
  const isListening = profile.context.waitForEvent(
    "response",
    (to) => to.url().endsWith("/changes"),
  );
  const tab = await profile.openTab();
  const player = new TestPlayer(tab, keyboardInput(tab.page));
  await player.toField();
  const before = await player.step("LEFT");

  await isListening;
  const reloaded = tab.page.waitForEvent("load");
  await write(77);
  await reloaded;
  await tab.ready();
  assert.deepEqual(await tab.settle(), before);
  assert.equal(await tab.page.evaluate(() => voxelmon.observation().money), 77);
  assert.deepEqual(profile.faults, []);
});
