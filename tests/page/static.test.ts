import assert from "node:assert/strict";
import { join } from "node:path";
import { deflateSync } from "node:zlib";
import { CONSOLE_IDS, CONSOLES } from "../../player/consoles/table.ts";
import { launchBrowser } from "../support/browser.ts";
import { DEMO } from "../../tasks/cartridge.ts";
import { run } from "../support/cli.ts";
import { graphFor } from "../../tasks/graph.ts";
import { silentReporter } from "../../tasks/runner/progress.ts";
import { scratchFolder } from "../../tasks/files/scratch.ts";
import { buildSite, textFile } from "../../tasks/commands/site/files.ts";
import { writeSite } from "../../tasks/commands/site/static.ts";
import { builtConsoles, checkDownload } from "./support/downloads.ts";
import { hostSite } from "./support/host.ts";
import { BrowserProfile } from "./support/chromium.ts";

const FIRST_SCREEN_BYTES = 1.5e6;

const built = await builtConsoles();

Deno.test("./run site writes its own folder again, and no one else's", async () => {
  await using home = await scratchFolder();
  const site = () => run(home.path, ["site", "--out", "my site", "--no-consoles", "--json"]);
  await Deno.mkdir(home.at("my site"));
  await Deno.writeTextFile(home.at("my site", "index.html"), "mine");
  const refused = await site();
  assert.deepEqual([refused.code, await Deno.readTextFile(home.at("my site", "index.html"))], [
    2,
    "mine",
  ]);
  assert.match(refused.stderr, /holds index\.html.*empty --out/);

  await Deno.remove(home.at("my site", "index.html"));
  const [first, second] = [await site(), await site()];
  assert.deepEqual([first.code, second.code, second.stdout], [0, 0, first.stdout]);
  const paks = Object.keys(JSON.parse(first.stdout).files).filter((name) => name.includes("vxpak"));
  assert.deepEqual(paks, ["demo.vxpak.deflated"]);

  await Deno.writeTextFile(home.at("my site", "CNAME"), "mine");
  const grown = new Map([["catalogue.json", textFile("")], ["CNAME", textFile("ours")]]);
  await assert.rejects(writeSite(grown, home.at("my site"), silentReporter), /CNAME would be/);
  assert.equal((await site()).code, 0);
  assert.equal(await Deno.readTextFile(home.at("my site", "CNAME")), "mine");
});

Deno.test("the site works from a sub-path of a plain host, and then offline", async (t) => {
  await using host = await hostSite(built);
  await using browser = await launchBrowser();

  await t.step("the first screen loads under 1.5 MB", async () => {
    await using profile = await BrowserProfile.arrive(browser, host.url, {
      serviceWorkers: "block",
    });
    await profile.openTab();
    const bytes = host.served.reduce((sum, { bytes }) => sum + bytes, 0);
    assert.ok(bytes < FIRST_SCREEN_BYTES, `${bytes} bytes`);
  });

  await t.step("a damaged pak is explained on the page", async () => {
    await using profile = await BrowserProfile.arrive(browser, host.url);
    const body = deflateSync("no pak".repeat(999));
    await profile.context.route("**/demo.vxpak*", (route) => route.fulfill({ body }));
    const page = await profile.context.newPage();
    await page.goto(host.url);
    await page.getByRole("alert").getByText("The pak is damaged").waitFor();
  });

  await using profile = await BrowserProfile.arrive(browser, host.url);
  let tab = await profile.openTab();
  await tab.page.getByText("Works offline").waitFor();

  await t.step("a new version is announced, and starts when the old tabs have closed", async () => {
    const site = new Map(await buildSite({ consoles: built, reporter: silentReporter }));
    const html = await Deno.readTextFile(join(host.folder, "index.html"));
    site.set("index.html", textFile(html.replace("<footer", "<footer data-new")));
    await writeSite(site, host.folder, silentReporter);
    await tab.page.evaluate("navigator.serviceWorker.ready.then((kept) => void kept.update())");
    await tab.notice("A new version is ready");
    await profile.closeForUpdate(tab);
    tab = await profile.openTab();
    assert.equal(await tab.page.locator("[data-new]").count(), 1);
  });

  await host.stop();
  await t.step("offline, it loads, and says what a wrong file is", async () => {
    await tab.reload();
    await tab.pick("Choose a ROM", "<b>notes</b>.gb", new TextEncoder().encode("Read me."));
    assert.match(await tab.notice("not a Game Boy ROM"), /^<b>notes<\/b>\.gb: .* Red or Blue/);
    await tab.drop(host.folder);
    await tab.notice("If it is a folder");
    await tab.button("Dismiss").click();
    assert.equal((await tab.ready().then(() => tab.settle())).mode, "title");
  });

  for (const id of CONSOLE_IDS) {
    await t.step({
      name: `offline, the download for the ${
        CONSOLES[id].name
      } is the command line's, byte for byte`,
      ignore: !built.includes(id),
      fn: () => checkDownload(tab, graphFor(DEMO), id),
    });
  }
  assert.deepEqual([...profile.faults, ...host.strays], []);
});
