/// <reference lib="dom" />
import { scratchFolder } from "../../tasks/files/scratch.ts";
import { BrowserProfile, SMALL } from "../page/support/chromium.ts";
import { keyboardInput } from "../page/support/input-devices.ts";
import { startPlay } from "../page/support/play.ts";
import { TestPlayer } from "../page/support/test-player.ts";
import { rounded } from "../psp/video-figures.ts";
import { launchBrowser } from "../support/browser.ts";
import type { Benchmark } from "./benchmark.ts";

declare function showFrame(afterMs: number, isDrawn: boolean): void;

const EDITS = 3;

/** Under `play --mod`, the median time from saving an edit to the first frame of the edited game. */
export default (async ({ cartridge, out }) => {
  await using mod = await scratchFolder();
  const values = { script: 1, data: 1 };
  const write = () =>
    Deno.writeTextFile(
      mod.at("mod.ts"),
      `export default { name: "edited", about: "", texts: { Edited: "${values.data}" },
        rules: { experience: () => ${values.script} } };`,
    );
  await write();
  const rom = cartridge.id === "demo" ? [] : ["--rom", cartridge.path];
  await using play = await startPlay(...rom, "--mod", mod.path, "--out", `${out}-reload`);
  await using browser = await launchBrowser();
  await using profile = await BrowserProfile.arrive(browser, play.url, SMALL);
  const tab = await profile.openTab();
  await new TestPlayer(tab, keyboardInput(tab.page)).toField();

  const figures: Record<string, number> = {};
  for (const kind of ["script", "data"] as const) {
    const seconds: number[] = [];
    while (seconds.length < EDITS) {
      await tab.settle();
      values[kind]++;
      const started = performance.now();
      await Promise.all([tab.page.waitForEvent("load"), write()]);
      await (await tab.ready()).page.evaluate(() => showFrame(17, true));
      seconds.push((performance.now() - started) / 1000);
    }
    figures[`${kind}Seconds`] = rounded(seconds.sort((a, b) => a - b)[EDITS >> 1]);
  }
  return figures;
}) satisfies Benchmark;
