/// <reference lib="dom" />
import assert from "node:assert/strict";
import { Buffer } from "node:buffer";
import type { Page } from "playwright-core";
import { demoGen } from "../../fixtures/demo/mod.ts";
import { BUTTONS, type Guest } from "../../schema/host.ts";
import { joinBytes } from "../../schema/struct.ts";
import { launchBrowser } from "../browser.ts";
import { DEMO } from "../cartridge.ts";
import { graphFor } from "../graph.ts";
import { silentReporter } from "../runner/progress.ts";
import { recordsOf, Trial } from "../tape/trial.ts";
import { serve } from "./server.ts";
import { buildSite } from "./site.ts";

declare const voxelmon: Guest;

const records = recordsOf(demoGen());
const INDOORS = new Trial(records, { warp: "CHANDLERY:2,4" }).game.saves.toBytes();

/**
 * Plays a tape's buttons on the page's guest all at once. They are found by playing it here first,
 * from the same save.
 */
async function play(page: Page, twin: Trial, ...lines: string[]): Promise<void> {
  const from = twin.buttons.length;
  twin.play(...lines);
  const buttons = twin.buttons.slice(from);
  await page.evaluate((buttons) => buttons.forEach((held) => voxelmon.frame(held)), buttons);
}

/** Presses A from the title until the field is reached, and returns the player's cell. */
async function continueGame(page: Page): Promise<number[]> {
  await page.getByText("Loading").waitFor({ state: "hidden" });
  return await page.evaluate((A) => {
    for (let tick = 0; tick < 5000 && voxelmon.status().mode !== "field"; tick++) {
      voxelmon.frame(tick & 4 ? A : 0);
    }
    const { mode, mapId, x, y } = voxelmon.status();
    return mode === "field" ? [mapId, x, y] : [];
  }, BUTTONS.A);
}

async function importFile(page: Page, name: string, bytes: Uint8Array): Promise<void> {
  const buffer = Buffer.from(bytes);
  await page.locator("#save-file").setInputFiles({ name, buffer, mimeType: "" });
}

async function exportFile(page: Page): Promise<Trial> {
  const download = page.waitForEvent("download");
  await page.getByRole("button", { name: "Export save" }).click();
  assert.equal((await download).suggestedFilename(), "demo.sav");
  return new Trial(records, { saved: await Deno.readFile(await (await download).path()) });
}

Deno.test("the page keeps a save, and moves it to and from a file", async (t) => {
  await using server = serve(await buildSite(graphFor(DEMO), silentReporter), [0]);
  await using browser = await launchBrowser();
  const page = await browser.newPage({ viewport: { width: 480, height: 480 } });
  page.on("dialog", (dialog) => dialog.accept());
  // Nothing is drawn, and the game moves only when this test presses a button.
  await page.addInitScript(() => void (globalThis.requestAnimationFrame = () => 0));
  await page.goto(server.url);
  await page.getByText("Loading").waitFor({ state: "hidden" });
  const twin = new Trial(records, { saved: INDOORS });
  const cellOf = ({ game }: Trial) => [game.status().mapId, game.status().x, game.status().y];
  const save = ["press START", "choose SAVE", "choose YES", "read"];

  await t.step("a damaged file is refused, and a padded .srm is continued from", async () => {
    await importFile(page, "bad.sav", INDOORS.with(0x2600, 1));
    await page.getByRole("alert").getByText("bad.sav is damaged").waitFor();
    const reloaded = page.waitForEvent("load");
    await importFile(page, "good.srm", joinBytes([INDOORS, new Uint8Array(0x8000)]));
    await reloaded;
    assert.deepEqual(await continueGame(page), cellOf(twin));
  });

  await t.step("SAVE outlasts a reload, and is what is exported", async () => {
    await play(page, twin, "wait 60", "walk RIGHT 1", ...save);
    await page.reload();
    assert.deepEqual(await continueGame(page), cellOf(twin));
    assert.equal((await exportFile(page)).place, "CHANDLERY:3,4");
  });

  await t.step("when the save is damaged, the one before it is continued from", async () => {
    await page.evaluate(() => localStorage.setItem("voxelmon/demo/save", "torn"));
    await page.reload();
    assert.deepEqual(await continueGame(page), cellOf(new Trial(records, { saved: INDOORS })));
  });

  await t.step("full storage is reported, and the game can still be exported", async () => {
    await page.evaluate(() => {
      for (let size = 2 ** 23; size >= 1; size >>= 1) {
        try {
          localStorage.setItem(`filler ${size}`, "x".repeat(size));
        } catch { /* The next is smaller. */ }
      }
    });
    await play(page, new Trial(records, { saved: INDOORS }), "wait 60", "walk LEFT 1", ...save);
    await page.getByRole("alert").getByText("storage is full").waitFor();
    assert.equal((await exportFile(page)).place, "CHANDLERY:1,4");
    assert.equal(await page.evaluate(() => localStorage.getItem("voxelmon/demo/save")), "torn");
  });

  await t.step("blocked storage is reported at the start", async () => {
    await page.addInitScript(() => {
      Object.defineProperty(globalThis, "localStorage", {
        get() {
          throw new DOMException("Denied", "SecurityError");
        },
      });
    });
    await page.reload();
    await page.getByRole("alert").getByText("store nothing").waitFor();
  });
});
