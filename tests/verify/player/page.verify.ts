/// <reference lib="dom" />
import assert from "node:assert/strict";
import { join } from "node:path";
import { RELEASES } from "../../../schema/releases.ts";
import { patched, zipped } from "../../support/player-files.ts";
import { CONSOLE_IDS, CONSOLES } from "../../../player/consoles/table.ts";
import { launchBrowser } from "../../support/browser.ts";
import { scratchFolder } from "../../../tasks/files/scratch.ts";
import { checkDownload } from "../../page/support/downloads.ts";
import {
  gamepadInput,
  keyboardInput,
  STANDARD_GAMEPAD,
  touchInput,
} from "../../page/support/input-devices.ts";
import { hostSite } from "../../page/support/host.ts";
import { TestPlayer } from "../../page/support/test-player.ts";
import { alterRecord, openBlank, storedFiles } from "../../page/support/stored.ts";
import { BrowserProfile, PHONE } from "../../page/support/chromium.ts";
import { graph, rom, version } from "../reference.ts";

const TITLE = RELEASES[version].title;
const ZIP = "<i>My game, (é) [!].zip";

Deno.test("the page plays a dump that is dropped on it", async (t) => {
  await using host = await hostSite(CONSOLE_IDS);
  await using scratch = await scratchFolder();
  await Deno.writeFile(scratch.at("yellow.gb"), patched(rom, 0x134, "POKEMON YELAPSD"));
  await Deno.writeFile(
    scratch.at(ZIP),
    zipped({ "readme.txt": new Uint8Array(9), "<u>game.GB": rom }),
  );
  await using browser = await launchBrowser();
  await using profile = await BrowserProfile.arrive(browser, host.url, {
    ...PHONE,
    serviceWorkers: "block",
  });
  const tab = await profile.openTab();
  const { page } = tab;
  const playing = () => page.locator("#playing").textContent();
  const untilPlaying = async (id: string) => {
    await page.locator(`[data-cartridge=${id}]`).waitFor();
    await tab.ready();
  };
  // A dump is cooked by two workers.
  const cooks = () => host.served.filter(({ name }) => name === "cook-worker.js").length / 2;

  await t.step("a wrong file is named, and the right one then works, with progress", async () => {
    await tab.drop(scratch.at("yellow.gb"));
    await tab.notice("yellow.gb: This is a European Pokémon Yellow");
    await tab.drop(scratch.at(ZIP));
    await page.waitForFunction(() => document.querySelector("progress")!.value > 0.1, 0, {
      polling: 100,
    });
    assert.equal(
      await tab.notice("is ready"),
      `${TITLE} is ready. Using "<u>game.GB" from the zip.`,
    );
    await tab.ready();
    assert.deepEqual([await playing(), (await tab.status()).mode], [TITLE, "title"]);
  });

  const hands = {
    touch: () => touchInput(page),
    keyboard: () => keyboardInput(page),
    gamepad: () => gamepadInput(page, STANDARD_GAMEPAD),
  };
  for (const [name, hand] of Object.entries(hands)) {
    await t.step(
      `by ${name}: begin, walk, save, reload and continue, with no second cook`,
      async () => {
        const before = cooks();
        await openBlank(page, host.url);
        await page.evaluate("indexedDB.deleteDatabase('voxelmon-saves'), localStorage.clear()");
        await page.goto(host.url);
        await tab.button(`Play ${TITLE}`).click();
        await untilPlaying(version);
        await new TestPlayer(tab, await hand()).roundTrip();
        assert.deepEqual([await playing(), cooks()], [TITLE, before]);
      },
    );
  }

  await t.step("the game waits while the demo is played", async () => {
    const before = await tab.status();
    await tab.button("Play Lampmoth").click();
    await untilPlaying("demo");
    assert.equal((await (await tab.ready()).status()).mode, "title");
    await tab.button(`Play ${TITLE}`).click();
    assert.deepEqual(await (await tab.ready()).status(), before);
  });

  for (const id of CONSOLE_IDS) {
    const name = `the download for the ${CONSOLES[id].name} is the command line's, byte for byte`;
    await t.step(name, () => checkDownload(tab, graph, id));
  }

  await t.step("a page with another cooker cooks it again by itself", async () => {
    const path = join(host.folder, "catalogue.json");
    await Deno.writeTextFile(path, (await Deno.readTextFile(path)).replace('"recipe":"', "$&new"));
    const before = cooks();
    await tab.reload();
    await tab.reload();
    assert.deepEqual([await playing(), cooks()], [TITLE, before + 1]);
  });

  await t.step("a kept pak that is damaged is cooked again by itself", async () => {
    await alterRecord(page, "voxelmon/cartridges", `${version}/pak`, [1, 2, 3]);
    const before = cooks();
    await tab.reload();
    assert.deepEqual([await playing(), cooks()], [TITLE, before + 1]);
  });

  await t.step("removing it leaves the demo, and its save to export", async () => {
    await tab.button(`Remove ${TITLE}`).click();
    await untilPlaying("demo");
    await tab.reload();
    assert.equal(await tab.button(`Play ${TITLE}`).count(), 0);
    await tab.button("Saves").click();
    await page.locator(`#saves-of [value=${version}]`).click();
    await page.locator(`#saves-of [value=${version}][aria-pressed=true]`).waitFor();
    assert.equal((await tab.download("Export save")).name, `${version}.sav`);
    await tab.button("Close").click();
  });

  await t.step(
    "a save in the dump's zip goes with it, and one named for another is asked about",
    async () => {
      const { save } = await storedFiles(page, version);
      const other = `${RELEASES[version].game === "red" ? "blue" : "red"}.sav`;
      await Deno.writeFile(scratch.at(other), save);
      await Deno.writeFile(scratch.at("both.zip"), zipped({ "game.gb": rom, "game.srm": save }));
      await tab.drop(scratch.at("both.zip"));
      await tab.notice(`game.srm is now the save of ${TITLE}`);
      await tab.drop(scratch.at(other));
      assert.match(
        await tab.dialogText(),
        new RegExp(`^Which cartridge is ${other} for\\?${TITLE}`),
      );
      await tab.button(TITLE).click();
      await tab.notice(`${other} is now the save of ${TITLE}`);
    },
  );

  assert.deepEqual([...profile.faults, ...host.strays], []);
});
