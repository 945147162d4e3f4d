/// <reference lib="dom" />
import type { Browser } from "playwright-core";
import { fromRoot } from "../../tasks/root.ts";
import { scratchFolder } from "../../tasks/files/scratch.ts";
import { BrowserProfile, type ChromiumTab, SMALL } from "../page/support/chromium.ts";
import { hostFolder, hostSite } from "../page/support/host.ts";
import { rounded } from "../psp/video-figures.ts";
import { launchBrowser } from "../support/browser.ts";
import type { Benchmark } from "./benchmark.ts";
import { timed } from "./browser-time.ts";
import { framesAsTheyCome, framesAtEachLevel } from "./page-frames.ts";
import { measure } from "./process.ts";

declare function showFrame(afterMs: number, isDrawn: boolean): void;

const WINDOW = { ...SMALL, serviceWorkers: "block" } as const;

/** The site in Chromium: what it loads, how soon it plays, and what a frame costs. */
export default (async (graph, { beside }) => {
  const { cartridge } = graph;
  await using host = await hostSite();
  await using browser = await launchBrowser();
  await using profile = await BrowserProfile.arrive(browser, host.url, WINDOW);
  const tab = await profile.openTab();
  const figures: Record<string, number> = {
    firstScreenBytes: host.served.reduce((sum, { bytes }) => sum + bytes, 0),
  };
  const note = (name: string, { seconds, cpuSeconds }: { seconds: number; cpuSeconds: number }) => {
    figures[`${name}Seconds`] = rounded(seconds);
    figures[`${name}CpuSeconds`] = rounded(cpuSeconds);
  };

  if (cartridge.id !== "demo") {
    await using out = await scratchFolder();
    note(
      "cliCook",
      await measure([fromRoot("run"), "cook", "--rom", cartridge.path, "--out", out.path]),
    );
    note("dropToTitle", await dropToTitle(browser, tab, cartridge.path));
  }
  note("returnVisit", await timed(browser, () => tab.page.reload().then(() => showTitle(tab))));

  await tab.page.close();

  const results = { ...figures, ...await framesAtEachLevel(browser, host.url, graph) };
  if (!beside) return results;
  await using other = hostFolder(beside);
  const frames = await framesAsTheyCome(browser, other.url, graph);
  if (cartridge.id === "demo") return { ...results, beside: frames };
  await using visitor = await BrowserProfile.arrive(browser, other.url, WINDOW);
  const { seconds, cpuSeconds } = await dropToTitle(
    browser,
    await visitor.openTab(),
    cartridge.path,
  );
  const drop = { dropToTitleSeconds: rounded(seconds), dropToTitleCpuSeconds: rounded(cpuSeconds) };
  return { ...results, beside: { ...drop, ...frames } };
}) satisfies Benchmark;

async function showTitle(tab: ChromiumTab): Promise<void> {
  await (await tab.ready()).page.evaluate(() => showFrame(17, true));
}

function dropToTitle(browser: Browser, tab: ChromiumTab, dump: string) {
  return timed(browser, async () => {
    await tab.drop(dump);
    await tab.notice("is ready");
    await showTitle(tab);
  });
}
