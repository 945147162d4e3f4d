/// <reference lib="dom" />
import assert from "node:assert/strict";
import { launchBrowser } from "../../tests/support/browser.ts";
import { startRun } from "../../tests/support/cli.ts";
import { fromRoot } from "../root.ts";
import { scratchFolder } from "../files/scratch.ts";
import { BrowserProfile } from "../../tests/page/support/chromium.ts";
import { linesOf } from "../tools/program.ts";

/** Runs `./run play`, until the scope ends. */
async function startPlay(): Promise<{ url: string } & AsyncDisposable> {
  await using stack = new AsyncDisposableStack();
  const home = stack.use(await scratchFolder());
  const server = stack.use(startRun(home.path, ["play", "--port", "0", "--no-open", "--json"]));
  const stderr = new Response(server.stderr).text();
  for await (const line of linesOf(server.stdout)) {
    return Object.assign(stack.move(), { url: JSON.parse(line).url ?? assert.fail(await stderr) });
  }
  assert.fail(await stderr);
}

Deno.test("./run play serves the demo, and reloads it when a source is touched", async () => {
  await using play = await startPlay();
  await using browser = await launchBrowser();
  await using profile = await BrowserProfile.arrive(browser, play.url);
  const isListening = profile.context.waitForEvent(
    "response",
    (to) => to.url().endsWith("/changes"),
  );
  const tab = await profile.openTab();
  assert.equal((await tab.status()).mode, "title");

  await isListening;
  const reloaded = tab.page.waitForEvent("load");
  const source = fromRoot("player", "index.html");
  await Deno.utime(source, new Date(), new Date());
  await reloaded;
  await tab.ready();
  assert.deepEqual(profile.faults, []);
});
