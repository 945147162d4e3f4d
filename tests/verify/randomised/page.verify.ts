/// <reference lib="dom" />
import assert from "node:assert/strict";
import { takeRom } from "../../../importer/intake/mod.ts";
import { dumpOf } from "../../../schema/releases.ts";
import { scratchFolder } from "../../../tasks/files/scratch.ts";
import { BrowserProfile, SMALL } from "../../page/support/chromium.ts";
import { hostSite } from "../../page/support/host.ts";
import { launchBrowser } from "../../support/browser.ts";
import { patched } from "../../support/player-files.ts";
import { version } from "../reference.ts";
import { Image, seeds } from "./seeds.ts";

const [seed] = seeds();

Deno.test({
  name: "the page gives a randomised image its own place and saves, and keeps them",
  ignore: !seed,
}, async () => {
  const id = takeRom(seed.rom).version;
  const { title, shortTitle } = dumpOf(id);
  await using host = await hostSite();
  await using scratch = await scratchFolder();
  const save = new Image(seed.rom).play({ warp: "PEWTER_CITY:14,26" }).game.saves.toBytes();
  await Deno.writeFile(scratch.at("game.gb"), seed.rom);
  await Deno.writeFile(scratch.at("game.sav"), save);
  await Deno.writeFile(scratch.at("hack.gb"), patched(seed.rom, 0x200, [seed.rom[0x200] ^ 1]));
  await using browser = await launchBrowser();
  await using profile = await BrowserProfile.arrive(browser, host.url, SMALL);
  const tab = await profile.openTab();
  const { page } = tab;

  await tab.drop(scratch.at("hack.gb"));
  await page.getByText("in bank 0 (0x0 to 0xFFF)").waitFor();
  await tab.drop(scratch.at("game.gb"), scratch.at("game.sav"));
  await page.getByText(`game.sav is now the save of ${title}.`).waitFor({ timeout: 0 });

  await page.reload();
  await page.locator(`[data-cartridge=${id}]`).waitFor();
  await tab.ready();
  assert.equal(await page.locator("#playing").textContent(), title);
  assert.equal(await page.locator("#shelf .randomised .sticker").textContent(), shortTitle);
  await page.locator("#open-saves").click();
  await page.locator(`#saves-of [value=${id}][aria-pressed=true]`).waitFor();
  await page.locator("#save-list li").first().waitFor();
  assert.equal(await page.locator(`#saves-of [value=${version}]`).count(), 0);
  assert.deepEqual([...profile.faults, ...host.strays], []);
});
