/// <reference lib="dom" />
import assert from "node:assert/strict";
import { launchBrowser } from "../../tests/support/browser.ts";
import { startRun } from "../../tests/support/cli.ts";
import { fromRoot } from "../root.ts";
import { scratchFolder } from "../scratch.ts";
import { Visitor } from "../../tests/page/support/visit.ts";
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
  await using visitor = await Visitor.arrive(browser, play.url);
  const isListening = visitor.context.waitForEvent(
    "response",
    (to) => to.url().endsWith("/changes"),
  );
  const visit = await visitor.visit();
  assert.equal((await visit.status()).mode, "title");

  await isListening;
  const reloaded = visit.page.waitForEvent("load");
  const source = fromRoot("player", "index.html");
  await Deno.utime(source, new Date(), new Date());
  await reloaded;
  await visit.ready();
  assert.deepEqual(visitor.faults, []);
});
