/// <reference lib="dom" />
import assert from "node:assert/strict";
import type { Page } from "playwright-core";
import type { Guest, Status } from "../../schema/host.ts";
import { launchBrowser } from "../browser.ts";
import { startRun } from "../cli-trial.ts";
import { scratchFolder } from "../scratch.ts";
import { linesOf } from "../tools/program.ts";

/** The page's globals: the guest, and the test's tap on whatever reaches the loudspeaker. */
declare const voxelmon: Guest;
declare const tap: AnalyserNode | undefined;

/** Runs `./run play`, until the scope ends. */
async function startPlay(): Promise<{ url: string } & AsyncDisposable> {
  await using stack = new AsyncDisposableStack();
  const home = stack.use(await scratchFolder());
  const args = ["play", "--out", "out", "--port", "0", "--no-open", "--json"];
  const server = stack.use(startRun(home.path, args));
  const stderr = new Response(server.stderr).text();
  for await (const line of linesOf(server.stdout)) {
    return Object.assign(stack.move(), { url: JSON.parse(line).url ?? assert.fail(await stderr) });
  }
  assert.fail(await stderr);
}

function tapLoudspeaker(): void {
  const connect: (this: AudioNode, to: AudioNode) => AudioNode = AudioNode.prototype.connect;
  Object.assign(AudioNode.prototype, {
    connect(this: AudioNode, to: AudioNode) {
      if (to instanceof AudioDestinationNode) {
        Object.assign(globalThis, { tap: connect.call(this, new AnalyserNode(this.context)) });
      }
      return connect.call(this, to);
    },
  });
}

function untilSound(page: Page, wanted: "loud" | "silent"): Promise<unknown> {
  return page.waitForFunction((wanted) => {
    if (typeof tap === "undefined") return false;
    const levels = new Float32Array(tap.fftSize);
    tap.getFloatTimeDomainData(levels);
    const swing = Math.max(...levels) - Math.min(...levels);
    return wanted === "loud" ? swing > 0.02 : swing < 1e-4;
  }, wanted);
}

/** Holds a key until one field of the game's status differs, and returns the status then. */
async function holdUntilChange(page: Page, key: string, field: keyof Status): Promise<Status> {
  const before = await page.evaluate((field) => voxelmon.status()[field], field);
  await page.keyboard.down(key);
  const changed = await page.waitForFunction(
    ([field, before]) => voxelmon.status()[field] !== before && voxelmon.status(),
    [field, before] as const,
  );
  await page.keyboard.up(key);
  return await changed.jsonValue() as Status;
}

/** The colours in the canvas, and a sum that changes with the picture. */
function picture(page: Page): Promise<{ colours: number; sum: number }> {
  return page.locator("canvas").evaluate((canvas: HTMLCanvasElement) => {
    const { data } = canvas.getContext("2d")!.getImageData(0, 0, canvas.width, canvas.height);
    const pixels = new Uint32Array(data.buffer);
    return { colours: new Set(pixels).size, sum: pixels.reduce((sum, pixel) => sum + pixel, 0) };
  });
}

Deno.test("./run play serves the demo, and Chromium plays it", async (t) => {
  await using play = await startPlay();
  await using browser = await launchBrowser();
  const page = await browser.newPage();
  const faults: string[] = [];
  page.on("pageerror", (error) => faults.push(error.message));
  page.on("console", (message) => message.type() === "error" && faults.push(message.text()));
  page.on("request", (request) => request.url().startsWith(play.url) || faults.push(request.url()));
  await page.addInitScript(tapLoudspeaker);
  await page.goto(play.url);
  await page.getByText("Loading").waitFor({ state: "hidden" });

  await t.step("the title leads through the introduction to the field", async () => {
    let status = await page.evaluate(() => voxelmon.status());
    assert.equal(status.mode, "title");
    while (status.mode !== "field") {
      const wantsPreset = status.menu?.name === "names" && status.menu.cursor === 0;
      await page.keyboard.press(wantsPreset ? "ArrowDown" : "z", { delay: 100 });
      await page.waitForTimeout(40);
      status = await page.evaluate(() => voxelmon.status());
    }
  });

  await t.step("the arrow keys walk out of town, and the picture follows", async () => {
    const start = await page.evaluate(() => voxelmon.status());
    const moved = await holdUntilChange(page, "ArrowUp", "y");
    assert.ok(moved.x === start.x && moved.y < start.y);
    const town = await picture(page);
    await holdUntilChange(page, "ArrowUp", "mapId");
    const route = await picture(page);
    assert.ok(town.colours > 16 && route.colours > 16 && town.sum !== route.sum);
    assert.ok(await page.getByLabel("Keys").getByText("Walk").isVisible());
  });

  await t.step("sound reaches the loudspeaker, and the volume control silences it", async () => {
    await untilSound(page, "loud");
    await page.getByLabel("Volume").fill("0");
    await untilSound(page, "silent");
    await page.getByLabel("Volume").fill("100");
    await untilSound(page, "loud");
  });

  await t.step("a click on a control leaves the keys with the game", async () => {
    await page.getByLabel("Volume").click();
    await page.locator("canvas:focus").waitFor();
    await holdUntilChange(page, "s", "y");
  });

  assert.deepEqual(faults, []);

  await t.step("a damaged pak is explained on the page", async () => {
    await page.route("**/game.vxpak", (route) => route.fulfill({ body: "no pak".repeat(999) }));
    await page.reload();
    await page.getByRole("status").getByText("The pak is damaged").waitFor();
  });
});
