/// <reference lib="dom" />
import assert from "node:assert/strict";
import { writeModFile } from "../../modding/mod.ts";
import type { Guest } from "../../schema/host.ts";
import { DEMO } from "../../tasks/cartridge.ts";
import { scratchFolder } from "../../tasks/files/scratch.ts";
import { graphFor } from "../../tasks/graph.ts";
import { findMod } from "../../tasks/mod-folder.ts";
import { launchBrowser } from "../support/browser.ts";
import { compiled, NET_LOFT, type TestMod, written } from "../support/modded-game.ts";
import { BrowserProfile, SMALL } from "./support/chromium.ts";
import { builtConsoles, checkDownload } from "./support/downloads.ts";
import { hostSite } from "./support/host.ts";
import { keyboardInput } from "./support/input-devices.ts";
import { storedFiles } from "./support/stored.ts";
import { placeOf, TestPlayer } from "./support/test-player.ts";

declare const voxelmon: Guest;

const consoles = await builtConsoles();
const LOFT_ID = 0x25;

Deno.test("the page takes mods, switches them, and keeps them in their sandbox", async (t) => {
  await using scratch = await scratchFolder();
  await using host = await hostSite(consoles);
  await using browser = await launchBrowser();
  await using profile = await BrowserProfile.arrive(browser, host.url, {
    ...SMALL,
    serviceWorkers: "block",
  });
  const tab = await profile.openTab();
  const { page } = tab;
  const player = new TestPlayer(tab, keyboardInput(page));

  async function drop(name: string, { files }: TestMod): Promise<void> {
    await Deno.writeTextFile(scratch.at(`${name}.vxmod`), writeModFile(files));
    await tab.drop(scratch.at(`${name}.vxmod`));
  }
  /** Does something that starts another game, and waits for that one. */
  async function restarting(work: () => Promise<unknown>): Promise<void> {
    const old = await page.evaluateHandle(() => voxelmon);
    await work();
    await page.waitForFunction((old) => voxelmon !== old, old, { polling: 50 });
    await tab.ready();
  }
  const toggle = (...names: RegExp[]) =>
    restarting(async () => {
      await tab.button("Mods").click();
      for (const name of names) await page.getByRole("switch", { name }).click();
      await tab.button("Close").click();
    });

  await t.step("a dropped mod plays at once, where the player was", async () => {
    await player.toField();
    const before = placeOf(await player.step("LEFT"));
    await restarting(async () => drop("loft", await compiled(NET_LOFT)));
    assert.match(await tab.notice("net-loft"), /is on/);
    assert.deepEqual(placeOf(await tab.status()), before);
    await page.evaluate((map) => voxelmon.warp(map, 4, 4), LOFT_ID);
    assert.equal((await tab.settle()).mapId, LOFT_ID);
    assert.ok((await tab.picture()).colours > 100);
  });

  await t.step("switched off and on again, it has lost nothing", async () => {
    await toggle(/^net-loft/);
    assert.notEqual((await tab.status()).mapId, LOFT_ID);
    assert.match(await tab.notice("made with"), /the mod net-loft/);
    await tab.button("Saves").click();
    await page.locator("#save-list li").filter({ hasText: "with net-loft" }).first().waitFor();
    await tab.button("Close").click();
    await toggle(/^net-loft/, /^modern-rules/, /A TM is never/);
    assert.deepEqual(placeOf(await tab.status()), { mapId: LOFT_ID, x: 4, y: 4 });
    await tab.reload();
    assert.equal((await player.toField()).mapId, LOFT_ID);
  });

  await t.step({
    name: "the consoles' downloads have the mods, as the command line's do",
    ignore: consoles.length === 0,
    async fn() {
      const mods = [NET_LOFT, "modern-rules:reusable-tms=off"].map(findMod);
      const graph = graphFor(DEMO, scratch.at("out"), { mods });
      for (const id of consoles) await checkDownload(tab, graph, id);
    },
  });

  await t.step(
    "a mod that reaches for the network, the page or its storage is refused",
    async () => {
      const reaches = {
        fetch: `fetch("${host.url}stolen")`,
        document: `document.title = "stolen"`,
        localStorage: `localStorage.clear()`,
        indexedDB: `indexedDB.deleteDatabase("voxelmon")`,
      };
      for (const [name, source] of Object.entries(reaches)) {
        await drop(name, written("thief", "", source));
        assert.match(await tab.notice(`${name}.vxmod`), new RegExp(`${name} is not defined`));
      }
    },
  );

  for (
    const [name, body, fault] of [
      ["reacher", `fetch("${host.url}stolen");`, "failed: fetch is not defined."],
      ["looper", "for (;;);", "ran for too long"],
    ]
  ) {
    await t.step(
      `a script that ${fault.split(":")[0]} is stopped, and no save changes`,
      async () => {
        const trigger = `{ at: [[3, 4]], when: () => true, *play() { ${body} } }`;
        const fields = `about: "<img src=x>", scripts: { NET_LOFT: { triggers: [${trigger}] } }`;
        await restarting(() => drop(name, written(name, fields)));
        const before = await storedFiles(page, "demo");
        await player.hold("LEFT", 30);
        assert.ok((await tab.notice("has stopped")).includes(`The mod ${name} ${fault}`));
        await tab.button("Mods").click();
        assert.match(await tab.dialogText(), /<img src=x>/);
        await tab.button("Close").click();
        assert.deepEqual(await storedFiles(page, "demo"), before);
        await restarting(() => tab.button("Switch it off").click());
        assert.deepEqual(placeOf(await tab.status()), { mapId: LOFT_ID, x: 4, y: 4 });
      },
    );
  }

  assert.deepEqual([profile.faults, host.strays], [[], []]);
});
