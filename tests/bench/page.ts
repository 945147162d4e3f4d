/// <reference lib="dom" />
import type { Browser } from "playwright-core";
import { readGame } from "../../tasks/headless.ts";
import { rounded } from "../psp/video-figures.ts";
import { launchBrowser } from "../support/browser.ts";
import type { Graph } from "../../tasks/graph.ts";
import { fromRoot } from "../../tasks/root.ts";
import { build } from "../../tasks/runner/build.ts";
import { scratchFolder } from "../../tasks/files/scratch.ts";
import { keyboardInput } from "../page/support/input-devices.ts";
import { hostSite } from "../page/support/host.ts";
import { TestPlayer } from "../page/support/test-player.ts";
import { BrowserProfile, type ChromiumTab, SMALL } from "../page/support/chromium.ts";
import { parseTape, runTape } from "../../headless/tape/mod.ts";
import type { Benchmark } from "./benchmark.ts";
import { measure } from "./process.ts";

declare function showFrame(afterMs: number, isDrawn: boolean): void;

/** Frames for each way of a walk up and down a street. */
const FRAMES = 48;
const STREETS = { demo: "WICKHAVEN:10,9", kanto: "CELADON_CITY:41,11" };

/** The site in Chromium: what it loads, how soon it plays, and what a frame costs its script. */
export default (async (graph) => {
  const { cartridge } = graph;
  await using host = await hostSite();
  await using browser = await launchBrowser();
  await using profile = await BrowserProfile.arrive(browser, host.url, {
    ...SMALL,
    serviceWorkers: "block",
  });
  const tab = await profile.openTab();
  const figures: Record<string, number> = {
    firstScreenBytes: host.served.reduce((sum, { bytes }) => sum + bytes, 0),
  };
  const note = (name: string, { seconds, cpuSeconds }: { seconds: number; cpuSeconds: number }) => {
    figures[`${name}Seconds`] = rounded(seconds);
    figures[`${name}CpuSeconds`] = rounded(cpuSeconds);
  };
  const untilTitle = async () =>
    void await (await tab.ready()).page.evaluate(() => showFrame(17, true));

  if (cartridge.id !== "demo") {
    await using out = await scratchFolder();
    note(
      "cliCook",
      await measure([fromRoot("run"), "cook", "--rom", cartridge.path, "--out", out.path]),
    );
    note(
      "dropToTitle",
      await timed(
        browser,
        () => tab.drop(cartridge.path).then(() => tab.notice("is ready")).then(untilTitle),
      ),
    );
  }
  note("returnVisit", await timed(browser, () => tab.page.reload().then(untilTitle)));

  const player = await goToStreet(tab, graph);
  // Once unmeasured, for V8 to optimise it.
  await scriptMsPerFrame(player);
  figures.scriptMs = await scriptMsPerFrame(player);
  await player.press("R", "R");
  figures.lowestPitchScriptMs = await scriptMsPerFrame(player);
  return figures;
}) satisfies Benchmark;

/** The CPU time is that of all of the browser's processes. */
async function timed(browser: Browser, work: () => Promise<unknown>) {
  const devTools = await browser.newBrowserCDPSession();
  const cpu = async () =>
    (await devTools.send("SystemInfo.getProcessInfo")).processInfo.reduce(
      (sum, { cpuTime }) => sum + cpuTime,
      0,
    );
  const [cpuBefore, startedMs] = [await cpu(), performance.now()];
  await work();
  return { seconds: (performance.now() - startedMs) / 1000, cpuSeconds: await cpu() - cpuBefore };
}

async function goToStreet(tab: ChromiumTab, graph: Graph): Promise<TestPlayer> {
  await build([graph.stages.cook, graph.stages.guest]);
  const warp = STREETS[graph.cartridge.id === "demo" ? "demo" : "kanto"];
  const { save } = await runTape(await readGame(graph), parseTape("wait 1", "bench"), { warp });
  await tab.button("Saves").click();
  await tab.pick("Import save", "street.sav", save);
  await tab.notice("is now the save");
  const player = new TestPlayer(tab, keyboardInput(tab.page));
  await player.toField();
  return player;
}

/** By the CPU clock of the page's thread: the guest, the core, the synth and the calls to WebGL. */
async function scriptMsPerFrame({ tab: { page }, input }: TestPlayer): Promise<number> {
  const devTools = await page.context().newCDPSession(page);
  await devTools.send("Performance.enable", { timeDomain: "threadTicks" });
  const seconds = async () =>
    (await devTools.send("Performance.getMetrics")).metrics.find(({ name }) =>
      name === "ScriptDuration"
    )!.value;
  const before = await seconds();
  for (const direction of ["LEFT", "RIGHT"] as const) {
    await input(direction);
    await page.evaluate(async (frames) => {
      for (let left = frames; left > 0; left--) {
        await new Promise((shown) => setTimeout(() => shown(showFrame(1000 / 60, true))));
      }
    }, FRAMES);
    await input();
  }
  const total = await seconds() - before;
  await devTools.detach();
  return rounded(1000 * total / (2 * FRAMES));
}
