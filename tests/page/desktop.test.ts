import assert from "node:assert/strict";
import { setTimeout as delay } from "node:timers/promises";
import { decode } from "fast-png";
import { demoGen } from "../../fixtures/demo/mod.ts";
import { PLANE_PIXELS } from "../../schema/video.ts";
import { launchBrowser } from "../support/browser.ts";
import { packed } from "../support/desktop/pictures.ts";
import { scratchFolder } from "../../tasks/files/scratch.ts";
import { recordsOf, TestGame } from "../support/test-game.ts";
import { keyboardInput } from "./support/input-devices.ts";
import { hostSite } from "./support/host.ts";
import { TestPlayer } from "./support/test-player.ts";
import { BrowserProfile, type ChromiumTab } from "./support/chromium.ts";

const SHARE = "Share a screen with the bedroom PC";
/** Chromium then shares a green test pattern in place of any real screen, without asking. */
const FAKE_SCREEN = ["--use-fake-device-for-media-stream", "--use-fake-ui-for-media-stream"];
const WAITING = [14, 18, 30];

/** The colour that is shown a quarter of the way across the plane, and so far down the screen. */
async function colourAt(tab: ChromiumTab, down: number): Promise<number[]> {
  const { width, height, data, channels } = decode((await tab.download("Screenshot")).bytes);
  const at = channels * (Math.round(height * down) * width + (width >> 2));
  return [...data.subarray(at, at + 3)];
}

Deno.test("the bedroom's PC shows a shared screen, and a dropped clip", async (t) => {
  await using host = await hostSite();
  await using browser = await launchBrowser(FAKE_SCREEN);
  await using profile = await BrowserProfile.arrive(browser, host.url);
  const tab = await profile.openTab();
  const player = new TestPlayer(tab, keyboardInput(tab.page));

  const { game } = new TestGame(recordsOf(demoGen()), { warp: "KEEPERS_HOUSE_2F:0,3" });
  await tab.button("Saves").click();
  await tab.pick("Import save", "attic.sav", game.saves.toBytes());
  await tab.notice("is now the save");
  await player.toField();
  await player.press("UP");
  while (!(await player.press("A")).menu);
  assert.equal((await player.press("DOWN", "DOWN", "DOWN", "A")).menu?.name, "desktop");

  await t.step("it waits, is live while a screen is shared, and waits again", async () => {
    let colour = await colourAt(tab, 0.8);
    assert.deepEqual(colour, WAITING);
    await tab.button(SHARE).click();
    await tab.notice("choose DESKTOP");
    for (let tries = 0; tries < 50 && colour.join() === WAITING.join(); tries++) {
      await delay(100);
      await tab.run(4);
      colour = await colourAt(tab, 0.8);
    }
    const [red, green, blue] = colour;
    assert.ok(green > 100 && red < 100 && blue < 100, `It shows ${colour}`);

    await tab.button(SHARE).click();
    await tab.run(75);
    assert.deepEqual(await colourAt(tab, 0.8), WAITING);
  });

  await t.step("a clip that is dropped on the page is listed, and moves", async () => {
    await using scratch = await scratchFolder();
    const halves = (top: number, bottom: number) =>
      new Uint32Array(PLANE_PIXELS).fill(top).fill(bottom, PLANE_PIXELS / 2);
    const frames = new Map([[0, halves(0x102030, 0x405060)], [120, halves(0x405060, 0x102030)]]);
    const clip = packed(Array.from({ length: 240 }, (_, tick) => ({ pixels: frames.get(tick) })));
    await Deno.writeFile(scratch.at("halves.vxclip"), clip);
    await tab.drop(scratch.at("halves.vxclip"));
    await tab.notice("To play halves.vxclip");

    await tab.page.locator("#screen").focus();
    await player.press("SELECT", "A");
    await tab.run(30);
    assert.deepEqual(await colourAt(tab, 0.3), [0x30, 0x20, 0x10]);
    await tab.run(120);
    assert.deepEqual(await colourAt(tab, 0.3), [0x60, 0x50, 0x40]);
  });
  assert.deepEqual([profile.faults, host.strays], [[], []]);
});
