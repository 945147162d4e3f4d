/// <reference lib="dom" />
import assert from "node:assert/strict";
import { MANIFEST_ENDING, manifestFile } from "../../../player/catalogue.ts";
import { hasWholeManifest, RELEASES } from "../../../schema/releases.ts";
import { scratchFolder } from "../../../tasks/files/scratch.ts";
import { BrowserProfile, SMALL } from "../../page/support/chromium.ts";
import { hostSite } from "../../page/support/host.ts";
import { launchBrowser } from "../../support/browser.ts";
import { language, rom, version } from "../reference.ts";

Deno.test("a page in the cartridge's language plays it, and fetches no other's manifest", async () => {
  await using host = await hostSite();
  await using scratch = await scratchFolder();
  await Deno.writeFile(scratch.at("game.gb"), rom);
  await using browser = await launchBrowser();
  await using profile = await BrowserProfile.arrive(browser, host.url, {
    ...SMALL,
    locale: language,
  });
  const tab = await profile.openTab();
  await tab.page.locator("#offline").waitFor();
  await tab.drop(scratch.at("game.gb"));
  await tab.page.locator(`[data-cartridge=${version}]`).waitFor({ timeout: 0 });
  await tab.ready();

  assert.equal(await tab.page.locator("html").getAttribute("lang"), language);
  assert.equal(await tab.page.locator("#playing").textContent(), RELEASES[version].title);
  assert.equal((await tab.status()).mode, "title");
  const manifests = host.served.map(({ name }) => name).filter((name) =>
    name.endsWith(MANIFEST_ENDING)
  );
  assert.deepEqual(manifests, hasWholeManifest(version) ? [] : [manifestFile(version)]);
  assert.deepEqual([...profile.faults, ...host.strays], []);
});
