/// <reference lib="dom" />
import assert from "node:assert/strict";
import { Buffer } from "node:buffer";
import { zipSync } from "fflate";
import { demoGen } from "../../fixtures/demo/mod.ts";
import { encodeCharacters, STRING_END } from "../../schema/charmap.ts";
import { joinBytes } from "../../schema/struct.ts";
import { launchBrowser } from "../support/browser.ts";
import { scratchFolder } from "../../tasks/files/scratch.ts";
import { recordsOf, TestGame } from "../support/test-game.ts";
import { keyboardInput } from "./support/input-devices.ts";
import { hostSite } from "./support/host.ts";
import { TestPlayer } from "./support/test-player.ts";
import { alterRecord, storedFiles } from "./support/stored.ts";
import { BrowserProfile, type ChromiumTab, SMALL } from "./support/chromium.ts";

const records = recordsOf(demoGen());

function saveAt(warp: string, name: string): Uint8Array {
  const { game } = new TestGame(records, { warp });
  game.progress.playerName = Uint8Array.of(...encodeCharacters(name), STRING_END);
  return game.saves.toBytes();
}

const placeIn = (saved: Uint8Array) => new TestGame(records, { saved }).place;
const playerOf = (tab: ChromiumTab) => new TestPlayer(tab, keyboardInput(tab.page));

async function inSaves<T>(tab: ChromiumTab, work: () => Promise<T>): Promise<T> {
  await tab.button("Saves").click();
  await tab.page.locator("#saves[open]").waitFor();
  const result = await work();
  await tab.page.evaluate(() => document.querySelector<HTMLDialogElement>("#saves")!.close());
  return result;
}

const exported = (tab: ChromiumTab) =>
  inSaves(tab, async () => placeIn((await tab.download("Export save")).bytes));

/** The one name that the cartridge's letters can make look like markup. */
const INDOORS = saveAt("CHANDLERY:2,4", "<PK><MN>");

Deno.test("the page keeps a save, and moves it to and from a file", async (t) => {
  await using host = await hostSite();
  await using browser = await launchBrowser();
  await using profile = await BrowserProfile.arrive(browser, host.url, {
    ...SMALL,
    serviceWorkers: "block",
  });
  const tab = await profile.openTab();
  const { page } = tab;
  const player = playerOf(tab);
  const row = (hasText: string) => page.locator("#save-list li").filter({ hasText });

  await t.step("a damaged file is refused, and a padded .srm is continued from", async () => {
    await tab.button("Saves").click();
    await tab.pick("Import save", "<img src=x>.sav", INDOORS.with(0x2600, 1));
    assert.match(
      await tab.notice("is damaged"),
      /^<img src=x>\.sav is damaged.*Nothing has changed/,
    );
    await tab.pick("Import save", "good.srm", joinBytes([INDOORS, new Uint8Array(0x8000)]));
    await tab.notice("good.srm is now the save");
    assert.equal((await player.toField()).x, 2);
    assert.equal(
      await inSaves(tab, () => row("Current save").locator("strong").textContent()),
      "<PK><MN>",
    );
  });

  await t.step(
    "a reload loses nothing, and Saves lists each resume point to play from",
    async () => {
      await player.step("RIGHT");
      await tab.reload();
      assert.equal((await player.toField()).x, 3);
      await player.step("RIGHT");
      await tab.button("Saves").click();
      await row("Resume point").last().getByLabel("Play from here").click();
      assert.deepEqual([(await (await tab.ready()).settle()).x, await exported(tab)], [
        3,
        "CHANDLERY:2,4",
      ]);
      await player.save();
    },
  );

  await t.step("a second tab is told at once, and can take the game over", async () => {
    await player.step("LEFT");
    await tab.hide();
    const other = await profile.open();
    await other.notice("is open in another tab");
    await other.button("Play here").click();
    assert.equal((await playerOf(await other.ready()).toField()).x, 2);
    await tab.notice("is open in another tab");
    await other.page.close();
    await tab.ready();
    assert.equal(await page.locator(".notice").count(), 0);
    await tab.reload();
  });

  await t.step("a save that a zipped one replaces outlasts SAVE, and can be restored", async () => {
    await using scratch = await scratchFolder();
    const files = { "a/other.sav": saveAt("WICKHAVEN:10,9", "OTHER"), "more.srm": INDOORS };
    await Deno.writeFile(scratch.at("saves.zip"), zipSync(files));
    await tab.drop(scratch.at("saves.zip"));
    await tab.button("a/other.sav").click();
    await tab.notice("The one it replaced is kept");
    await player.toField();
    await player.save();
    assert.equal(await exported(tab), "WICKHAVEN:10,9");
    await tab.button("Saves").click();
    await row("Current save").getByText(/^Wickhaven · 0 min \d+ s$/).waitFor();
    await row("Replaced").last().getByLabel("Restore").click();
    await tab.notice("The earlier save is now the save");
    assert.equal(await exported(tab), "CHANDLERY:3,4");
  });

  await t.step("a linked file gets each SAVE, and a game that was in it is kept", async () => {
    const linked = (bytes?: number[]) =>
      page.evaluate(async (bytes) => {
        const folder = await navigator.storage.getDirectory();
        const handle = await folder.getFileHandle("emulator.sav", { create: true });
        Object.assign(globalThis, { showOpenFilePicker: () => Promise.resolve([handle]) });
        if (bytes) {
          await new Blob([Uint8Array.from(bytes)]).stream().pipeTo(await handle.createWritable());
        }
        return [...new Uint8Array(await (await handle.getFile()).arrayBuffer())];
      }, bytes).then((bytes) => Uint8Array.from(bytes));
    const link = async () => {
      await tab.button("Link a file").click();
      await tab.button("A save that I have").click();
    };
    await linked([1, 2, 3]);
    await tab.button("Saves").click();
    await link();
    await tab.notice("emulator.sav holds no save");
    await linked([...saveAt("WICKHAVEN:11,9", "ELSE")]);
    await link();
    await tab.notice("saved elsewhere");
    await tab.reload();
    await player.toField();
    await player.save();
    await tab.notice("that emulator.sav held is kept");
    const { save } = await storedFiles(page, "demo");
    for (let tries = 0; Buffer.compare(await linked(), save) !== 0; tries++) {
      assert.ok(tries < 200, "The file was not written");
      await page.waitForTimeout(50);
    }
    await inSaves(tab, () => row("ELSE").waitFor());
  });

  await t.step("Saves, an import and an export follow the playthrough that is chosen", async () => {
    const choosePlaythrough = async (move: "UP" | "DOWN") => {
      await tab.reload();
      await player.skipFilm();
      await player.press("START", "DOWN", "DOWN", "DOWN", "DOWN", "A", move, "A");
    };
    const first = await exported(tab);
    await choosePlaythrough("DOWN");
    const before = await storedFiles(page, "demo");
    await tab.button("Saves").click();
    await tab.button("Link a file").waitFor();
    assert.equal(await page.locator("#save-list li").count(), 0);
    await tab.pick("Import save", "second.sav", saveAt("WICKHAVEN:12,8", "SECOND"));
    await tab.notice("playthrough 2");
    await tab.reload();
    assert.equal((await player.toField()).x, 12);
    await player.step("LEFT");
    await player.save();
    assert.equal(await exported(tab), "WICKHAVEN:11,8");
    assert.equal(placeIn((await storedFiles(page, "demo-2")).previous), "WICKHAVEN:12,8");
    assert.equal(Buffer.compare((await storedFiles(page, "demo")).save, before.save), 0);
    await choosePlaythrough("UP");
    assert.equal(await exported(tab), first);
  });

  await t.step("with no game loaded, saves can still be seen and exported", async () => {
    await page.route("**/catalogue.json", (route) => route.fulfill({ body: "<h1>Log in</h1>" }));
    await page.reload();
    await tab.notice("catalogue.json could not be loaded");
    assert.equal(await exported(tab), placeIn((await storedFiles(page, "demo")).save));
    await page.unrouteAll();
    await tab.button("Try again").click();
    await tab.ready();
  });

  await t.step("when the save is damaged, the one before it is continued from", async () => {
    const { previous } = await storedFiles(page, "demo");
    await alterRecord(page, "voxelmon-saves/files", "demo/save", [1, 2]);
    await tab.reload();
    await player.skipFilm();
    await player.press("START");
    while ((await tab.status()).menu?.name !== "main") await player.press("A");
    await player.press("UP");
    assert.equal(`CHANDLERY:${(await player.toField()).x},4`, placeIn(previous));
  });

  await t.step("full storage is reported, and the game can still be exported", async () => {
    await page.evaluate(() => {
      Storage.prototype.setItem = IDBObjectStore.prototype.put = () => {
        throw new DOMException("Full", "QuotaExceededError");
      };
    });
    const { x } = await player.step("LEFT");
    await inSaves(tab, () => tab.notice("storage is full"));
    await player.save();
    await player.press("START");
    assert.equal(await exported(tab), `CHANDLERY:${x},4`);
    await tab.notice("demo.sav holds the last moment that the player stood free");
    assert.deepEqual((await storedFiles(page, "demo")).save, Uint8Array.of(1, 2));
    await page.close();
  });

  await t.step("blocked storage is reported at the start, and an import plays", async () => {
    const blocked = await profile.openTab(() => {
      for (const name of ["localStorage", "indexedDB"]) {
        Object.defineProperty(globalThis, name, {
          get() {
            throw new DOMException("Denied", "SecurityError");
          },
        });
      }
    });
    await blocked.notice("store nothing");
    await blocked.button("Saves").click();
    await blocked.pick("Import save", "good.sav", INDOORS);
    await blocked.notice("good.sav is now the save");
    assert.equal((await playerOf(blocked).toField()).x, 2);
  });

  assert.deepEqual([...profile.faults, ...host.strays], []);
});
