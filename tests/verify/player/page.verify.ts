/// <reference lib="dom" />
import assert from "node:assert/strict";
import { join } from "node:path";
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
import { Journey } from "../../page/support/journey.ts";
import { alterRecord, openBlank, storedFiles } from "../../page/support/stored.ts";
import { PHONE, Visitor } from "../../page/support/visit.ts";
import { graph, rom, version } from "../reference.ts";

const TITLE = version === "red" ? "Pokémon Red" : "Pokémon Blue";
const ZIP = "<i>My game, (é) [!].zip";

Deno.test("the page plays a dump that is dropped on it", async (t) => {
  await using host = await hostSite(CONSOLE_IDS);
  await using scratch = await scratchFolder();
  await Deno.writeFile(scratch.at("yellow.gb"), patched(rom, 0x134, "POKEMON YELLOW\0"));
  await Deno.writeFile(
    scratch.at(ZIP),
    zipped({ "readme.txt": new Uint8Array(9), "<u>game.GB": rom }),
  );
  await using browser = await launchBrowser();
  await using visitor = await BrowserProfile.arrive(browser, host.url, {
    ...PHONE,
    serviceWorkers: "block",
  });
  const visit = await visitor.openTab();
  const { page } = visit;
  const playing = () => page.locator("#playing").textContent();
  const untilPlaying = async (id: string) => {
    await page.locator(`[data-cartridge=${id}]`).waitFor();
    await visit.ready();
  };
  const cooks = () => host.served.filter(({ name }) => name === "cook-worker.js").length;

  await t.step("a wrong file is named, and the right one then works, with progress", async () => {
    await visit.drop(scratch.at("yellow.gb"));
    await visit.notice("yellow.gb: This is Pokémon Yellow");
    await visit.drop(scratch.at(ZIP));
    await page.waitForFunction(() => document.querySelector("progress")!.value > 0.1, 0, {
      polling: 100,
    });
    assert.equal(
      await visit.notice("is ready"),
      `${TITLE} is ready. Using "<u>game.GB" from the zip.`,
    );
    await visit.ready();
    assert.deepEqual([await playing(), (await visit.status()).mode], [TITLE, "title"]);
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
        await visit.button(`Play ${TITLE}`).click();
        await untilPlaying(version);
        await new Journey(visit, await hand()).roundTrip();
        assert.deepEqual([await playing(), cooks()], [TITLE, before]);
      },
    );
  }

  await t.step("the game waits while the demo is played", async () => {
    const before = await visit.status();
    await visit.button("Play Lampmoth").click();
    await untilPlaying("demo");
    assert.equal((await (await visit.ready()).status()).mode, "title");
    await visit.button(`Play ${TITLE}`).click();
    assert.deepEqual(await (await visit.ready()).status(), before);
  });

  for (const id of CONSOLE_IDS) {
    const name = `the download for the ${CONSOLES[id].name} is the command line's, byte for byte`;
    await t.step(name, () => checkDownload(visit, graph, id));
  }

  await t.step("a page with another cooker cooks it again by itself", async () => {
    const path = join(host.folder, "catalogue.json");
    await Deno.writeTextFile(path, (await Deno.readTextFile(path)).replace('"recipe":"', "$&new"));
    const before = cooks();
    await visit.reload();
    await visit.reload();
    assert.deepEqual([await playing(), cooks()], [TITLE, before + 1]);
  });

  await t.step("a kept pak that is damaged is cooked again by itself", async () => {
    await alterRecord(page, "voxelmon/cartridges", `${version}/pak`, [1, 2, 3]);
    const before = cooks();
    await visit.reload();
    assert.deepEqual([await playing(), cooks()], [TITLE, before + 1]);
  });

  await t.step("removing it leaves the demo, and its save to export", async () => {
    await visit.button(`Remove ${TITLE}`).click();
    await untilPlaying("demo");
    await visit.reload();
    assert.equal(await visit.button(`Play ${TITLE}`).count(), 0);
    await visit.button("Saves").click();
    await page.locator(`#saves-of [value=${version}]`).click();
    assert.equal((await visit.download("Export save")).name, `${version}.sav`);
    await visit.button("Close").click();
  });

  await t.step(
    "a save in the dump's zip goes with it, and one named for another is asked about",
    async () => {
      const { save } = await storedFiles(page, version);
      const other = `${version === "red" ? "blue" : "red"}.sav`;
      await Deno.writeFile(scratch.at(other), save);
      await Deno.writeFile(scratch.at("both.zip"), zipped({ "game.gb": rom, "game.srm": save }));
      await visit.drop(scratch.at("both.zip"));
      await visit.notice(`game.srm is now the save of ${TITLE}`);
      await visit.drop(scratch.at(other));
      assert.match(
        await visit.dialogText(),
        new RegExp(`^Which cartridge is ${other} for\\?${TITLE}`),
      );
      await visit.button(TITLE).click();
      await visit.notice(`${other} is now the save of ${TITLE}`);
    },
  );

  assert.deepEqual([...visitor.faults, ...host.strays], []);
});
