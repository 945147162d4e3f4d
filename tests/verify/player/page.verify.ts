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
import { TestPlayer } from "../../page/support/test-player.ts";
import { BrowserProfile, PHONE } from "../../page/support/chromium.ts";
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
  const untilDemo = () => page.locator("[data-cartridge=demo]").waitFor();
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
        await page.evaluate(
          (version) => localStorage.removeItem(`voxelmon/${version}/save`),
          version,
        );
        await visit.reload();
        await new TestPlayer(visit, await hand()).roundTrip();
        assert.deepEqual([await playing(), cooks()], [TITLE, before]);
      },
    );
  }

  await t.step("the game waits while the demo is played", async () => {
    const before = await visit.status();
    await visit.button("Play Lampmoth").click();
    await untilDemo();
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

  await t.step("removing it leaves the demo, and its save", async () => {
    await visit.button(`Remove ${TITLE}`).click();
    await untilDemo();
    await visit.reload();
    assert.equal(await visit.button(`Play ${TITLE}`).count(), 0);
    assert.ok(
      await page.evaluate((version) => localStorage.getItem(`voxelmon/${version}/save`), version),
    );
  });

  assert.deepEqual([...visitor.faults, ...host.strays], []);
});
