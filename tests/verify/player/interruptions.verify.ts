import assert from "node:assert/strict";
import { scratchFolder } from "../../../tasks/files/scratch.ts";
import { hostSite } from "../../page/support/host.ts";
import { interrupt } from "../../page/support/interruptions.ts";
import { BrowserProfile, SMALL } from "../../page/support/chromium.ts";
import { launchBrowser } from "../../support/browser.ts";
import { rom, version } from "../reference.ts";
import { gen, records } from "../story/kanto.ts";

const MOMENTS = 200;

Deno.test("reloaded, hidden or killed at 200 random moments, the page loses nothing", async () => {
  await using host = await hostSite();
  await using scratch = await scratchFolder();
  await Deno.writeFile(scratch.at("game.gb"), rom);
  await using browser = await launchBrowser();
  await using profile = await BrowserProfile.arrive(browser, host.url, {
    ...SMALL,
    serviceWorkers: "block",
  });
  const { counts, mostTicksLost } = await interrupt(
    profile,
    {
      id: version,
      record: records,
      start: { warp: "ROUTE_1:14,26", party: "CHARMANDER:30" },
      dump: { title: gen.cartridge.title, path: scratch.at("game.gb") },
    },
    MOMENTS,
    1,
  );
  console.log(counts, `At most ${(mostTicksLost / 60).toFixed(1)} s of walking was lost`);
  for (
    const kind of ["reload", "hide", "kill", "field", "battle", "saving", "importing", "cooking"]
  ) {
    assert.ok(counts[kind] > 0, `No moment was one of ${kind}`);
  }
  assert.deepEqual(profile.faults, []);
});
