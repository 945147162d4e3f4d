import assert from "node:assert/strict";
import { setTimeout as delay } from "node:timers/promises";
import { decode } from "fast-png";
import { demoGen } from "../../fixtures/demo/mod.ts";
import { PLANE_PIXELS } from "../../schema/video.ts";
import { launchBrowser } from "../support/browser.ts";
import { packed } from "../support/desktop/pictures.ts";
import { scratchFolder } from "../../tasks/scratch.ts";
import { recordsOf, TestGame } from "../support/test-game.ts";
import { keyboardHand } from "./support/hands.ts";
import { hostSite } from "./support/host.ts";
import { Journey } from "./support/journey.ts";
import { type Visit, Visitor } from "./support/visit.ts";

const SHARE = "Share a screen with the bedroom PC";
/** Chromium then shares a green test pattern in place of any real screen, without asking. */
const FAKE_SCREEN = ["--use-fake-device-for-media-stream", "--use-fake-ui-for-media-stream"];
const WAITING = [14, 18, 30];

/** The colour that is shown a quarter of the way across the plane, and so far down the screen. */
async function colourAt(visit: Visit, down: number): Promise<number[]> {
  const { width, height, data, channels } = decode((await visit.download("Screenshot")).bytes);
  const at = channels * (Math.round(height * down) * width + (width >> 2));
  return [...data.subarray(at, at + 3)];
}

Deno.test("the bedroom's PC shows a shared screen, and a dropped clip", async (t) => {
  await using host = await hostSite();
  await using browser = await launchBrowser(FAKE_SCREEN);
  await using visitor = await Visitor.arrive(browser, host.url);
  const visit = await visitor.visit();
  const journey = new Journey(visit, keyboardHand(visit.page));

  const { game } = new TestGame(recordsOf(demoGen()), { warp: "KEEPERS_HOUSE_2F:0,3" });
  await visit.button("Saves").click();
  await visit.pick("Import save", "attic.sav", game.saves.toBytes());
  await visit.notice("is now the save");
  await journey.toField();
  await journey.press("UP");
  while (!(await journey.press("A")).menu);
  assert.equal((await journey.press("DOWN", "DOWN", "DOWN", "A")).menu?.name, "desktop");

  await t.step("it waits, is live while a screen is shared, and waits again", async () => {
    let colour = await colourAt(visit, 0.8);
    assert.deepEqual(colour, WAITING);
    await visit.button(SHARE).click();
    await visit.notice("choose DESKTOP");
    for (let tries = 0; tries < 50 && colour.join() === WAITING.join(); tries++) {
      await delay(100);
      await visit.run(4);
      colour = await colourAt(visit, 0.8);
    }
    const [red, green, blue] = colour;
    assert.ok(green > 100 && red < 100 && blue < 100, `It shows ${colour}`);

    await visit.button(SHARE).click();
    await visit.run(75);
    assert.deepEqual(await colourAt(visit, 0.8), WAITING);
  });

  await t.step("a clip that is dropped on the page is listed, and moves", async () => {
    await using scratch = await scratchFolder();
    const halves = (top: number, bottom: number) =>
      new Uint32Array(PLANE_PIXELS).fill(top).fill(bottom, PLANE_PIXELS / 2);
    const frames = new Map([[0, halves(0x102030, 0x405060)], [120, halves(0x405060, 0x102030)]]);
    const clip = packed(Array.from({ length: 240 }, (_, tick) => ({ pixels: frames.get(tick) })));
    await Deno.writeFile(scratch.at("halves.vxclip"), clip);
    await visit.drop(scratch.at("halves.vxclip"));
    await visit.notice("To play halves.vxclip");

    await visit.page.locator("#screen").focus();
    await journey.press("SELECT", "A");
    await visit.run(30);
    assert.deepEqual(await colourAt(visit, 0.3), [0x30, 0x20, 0x10]);
    await visit.run(120);
    assert.deepEqual(await colourAt(visit, 0.3), [0x60, 0x50, 0x40]);
  });
  assert.deepEqual([visitor.faults, host.strays], [[], []]);
});
