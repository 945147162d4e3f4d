/// <reference lib="dom" />
/** What the first release's page left in `localStorage` opens whole: on a static host, and under `play`. */

import assert from "node:assert/strict";
import { inflateSync } from "node:zlib";
import stored from "../../fixtures/released/local-storage.json" with { type: "json" };
import type { Guest } from "../../schema/host.ts";
import { AT } from "../../schema/save/layout.ts";
import { fileName } from "../../schema/save/storage.ts";
import { DEMO } from "../../tasks/cartridge.ts";
import { graphFor } from "../../tasks/graph.ts";
import { LiveSite } from "../../tasks/commands/play/live.ts";
import { SaveFolder } from "../../tasks/commands/play/saves.ts";
import { serve } from "../../tasks/commands/play/server.ts";
import { silentReporter } from "../../tasks/runner/progress.ts";
import { scratchFolder } from "../../tasks/files/scratch.ts";
import { buildSite } from "../../tasks/commands/site/files.ts";
import { launchBrowser } from "../support/browser.ts";
import { run } from "../support/cli.ts";
import { keyboardInput } from "./support/input-devices.ts";
import { hostSite } from "./support/host.ts";
import { TestPlayer } from "./support/test-player.ts";
import { journalEmptied, openBlank, storedFiles } from "./support/stored.ts";
import { BrowserProfile, type ChromiumTab, SMALL } from "./support/chromium.ts";

declare const voxelmon: Guest;

const FILES = Object.fromEntries(
  Object.entries(stored).map(([key, item]) => [
    key.split("/")[2],
    Uint8Array.from(
      typeof item === "string"
        ? new TextEncoder().encode(item)
        : inflateSync(Uint8Array.fromBase64(item.deflated)),
    ),
  ]),
);

const inBase64 = (files: Record<string, Uint8Array>) =>
  Object.fromEntries(Object.keys(FILES).map((role) => [role, files[role]?.toBase64()]));

async function upgrade(profile: BrowserProfile): Promise<ChromiumTab> {
  const page = await profile.context.newPage();
  await openBlank(page, profile.url);
  await page.evaluate((files) => {
    for (const [role, text] of Object.entries(files)) {
      localStorage.setItem(`voxelmon/demo/${role}`, atob(text));
    }
  }, inBase64(FILES));
  await page.close();
  return profile.open();
}

async function continues(tab: ChromiumTab, x: number): Promise<TestPlayer> {
  const player = new TestPlayer(await tab.ready(), keyboardInput(tab.page));
  assert.equal((await player.toField()).x, x);
  const { money, badges, party, bag } = await tab.page.evaluate(() => voxelmon.observation());
  assert.deepEqual([money, badges, party.map(({ level }) => level), bag[0].count], [
    4321,
    3,
    [6, 9],
    3,
  ]);
  assert.equal(await tab.page.evaluate(() => Object(voxelmon.settings()).pitch), 50);
  return player;
}

Deno.test("a released save continues in the sim, and is written back as it was", async () => {
  await using home = await scratchFolder();
  await Deno.writeFile(home.at("old.sav"), FILES.save);
  const { stdout } = await run(home.path, [
    "sim",
    "--save",
    "old.sav",
    "--save-out",
    "new.sav",
    "--json",
  ]);
  const { map, x, money, badges } = JSON.parse(stdout);
  assert.deepEqual([map, x, money, badges], ["WICKHAVEN", 9, 4321, 2]);
  const written = await Deno.readFile(home.at("new.sav"));
  const changed = [...written.keys()].filter((at) => written[at] !== FILES.save[at]);
  assert.deepEqual(
    changed,
    [AT.wPlayTimeHours + 4, AT.sMainDataCheckSum],
    "only the clock has run",
  );
});

Deno.test("a released page's storage is taken over whole", async (t) => {
  await using browser = await launchBrowser();

  await t.step("by the browser's own store, on a static host", async () => {
    await using host = await hostSite();
    await using profile = await BrowserProfile.arrive(browser, host.url, {
      ...SMALL,
      serviceWorkers: "block",
    });
    const tab = await upgrade(profile);
    await continues(tab, 9);
    assert.deepEqual(inBase64(await storedFiles(tab.page, "demo")), inBase64(FILES));
    assert.deepEqual(profile.faults, []);
  });

  await t.step("by the data folder under `play`, where another port finds it", async () => {
    await using data = await scratchFolder();
    async function play() {
      const saves = new SaveFolder(data.path);
      const site = await buildSite({
        live: graphFor(DEMO),
        saves,
        consoles: [],
        reporter: silentReporter,
      });
      return serve(new LiveSite(site), saves, [0]);
    }
    await using first = await play();
    await using profile = await BrowserProfile.arrive(browser, first.url);
    const tab = await upgrade(profile);
    const player = await continues(tab, 9);
    await journalEmptied(tab.page, "demo");
    const read = (role: string) => [role, Deno.readFileSync(data.at("demo", fileName(role)))];
    assert.deepEqual(inBase64(Object.fromEntries(Object.keys(FILES).map(read))), inBase64(FILES));

    await player.step("RIGHT");
    await player.save();
    await journalEmptied(tab.page, "demo");
    await using second = await play();
    await using other = await BrowserProfile.arrive(browser, second.url);
    await continues(await other.open(), 10);
    assert.deepEqual([...profile.faults, ...other.faults], []);
  });
});
