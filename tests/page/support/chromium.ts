/// <reference lib="dom" />
/** The page open in Chromium, with its display's frames under a test's control. */

import assert from "node:assert/strict";
import { Buffer } from "node:buffer";
import { setTimeout as delay } from "node:timers/promises";
import { decode } from "fast-png";
import type {
  Browser,
  BrowserContext,
  BrowserContextOptions,
  Locator,
  Page,
} from "playwright-core";
import type { Guest, Status } from "../../../schema/host.ts";

declare const voxelmon: Guest;
declare function showFrame(afterMs: number): void;

/** Long enough for a cook on a busy machine. */
export const PATIENCE_MS = 120_000;
/** The most that the page makes up for in one frame. */
export const TICKS_AT_ONCE = 15;

/** Small, since the GPU is emulated. */
export const SMALL: BrowserContextOptions = { viewport: { width: 520, height: 900 } };
export const PHONE: BrowserContextOptions = {
  viewport: { width: 390, height: 844 },
  hasTouch: true,
  isMobile: true,
};

/**
 * Runs in the page: frames come only when `showFrame` is called, however busy the machine is. An
 * emulated GPU is slow, so it is spared their triangles. The Screenshot button still draws.
 */
export function holdFrames(): void {
  let [nowMs, waiting]: [number, FrameRequestCallback[]] = [0, []];
  // The time seeds the game, so this makes people wander the same way on every run.
  let calls = 0;
  Date.now = () => Date.UTC(2030, 0) + calls++;
  const gl = WebGL2RenderingContext.prototype;
  const { clear, blitFramebuffer, drawArrays, drawArraysInstanced, drawElementsInstanced } = gl;
  const drawing = {
    clear,
    blitFramebuffer,
    drawArrays,
    drawArraysInstanced,
    drawElementsInstanced,
  };
  Object.assign(globalThis, {
    requestAnimationFrame: (callback: FrameRequestCallback) => waiting.push(callback),
    showFrame(afterMs: number, isDrawn = false) {
      const due = waiting;
      waiting = [];
      nowMs += afterMs;
      if (!isDrawn) { for (const name in drawing) Object.assign(gl, { [name]() {} }); }
      for (const callback of due) callback(nowMs);
      Object.assign(gl, drawing);
    },
  });
}

/** A browser profile. It notes console errors, uploads and requests to any other origin. */
export class BrowserProfile implements AsyncDisposable {
  readonly faults: string[] = [];

  private constructor(readonly context: BrowserContext, readonly url: string) {
    context.setDefaultTimeout(PATIENCE_MS);
    context.on("weberror", (error) => this.faults.push(error.error().message));
    context.on("console", (message) => {
      const isFault = message.type() === "error" ||
        /GL_INVALID|WebGL: INVALID/.test(message.text());
      if (isFault) this.faults.push(message.text());
    });
    context.on("request", (request) => {
      const isOwn = new URL(request.url()).origin === new URL(url).origin;
      // Only `play` has saves to write, and a static host notes such a request as a stray.
      if (!isOwn || request.method() !== "GET" && !request.url().startsWith(`${url}saves/`)) {
        this.faults.push(`${request.method()} ${request.url()}`);
      }
    });
    context.on("dialog", (dialog) => dialog.accept());
  }

  static async arrive(browser: Browser, url: string, options = SMALL): Promise<BrowserProfile> {
    return new BrowserProfile(
      await browser.newContext({ reducedMotion: "reduce", locale: "en-US", ...options }),
      url,
    );
  }

  /** Opens a tab, and waits for its game. */
  async openTab(...scripts: (() => void)[]): Promise<ChromiumTab> {
    return (await this.open(...scripts)).ready();
  }

  /** Opens a tab. Each of `scripts` runs in it before the page's own. */
  async open(...scripts: (() => void)[]): Promise<ChromiumTab> {
    const page = await this.context.newPage();
    for (const script of [holdFrames, ...scripts]) await page.addInitScript(script);
    await page.goto(this.url);
    return new ChromiumTab(page);
  }

  /**
   * Closes the last tab, and waits for the waiting service worker to take over. With a debugger
   * attached, as here, Chromium never answers a tab that opens while the old worker is stopping.
   */
  async closeForUpdate(tab: ChromiumTab): Promise<void> {
    await using blank = await this.context.newPage();
    const devTools = await this.context.newCDPSession(blank);
    const statuses = new Map<string, string>();
    devTools.on("ServiceWorker.workerVersionUpdated", ({ versions }) => {
      for (const { versionId, status } of versions) statuses.set(versionId, status);
    });
    async function reach(wanted: string): Promise<void> {
      const deadline = Date.now() + PATIENCE_MS;
      const found = () => [...statuses.values()].sort().join();
      while (found() !== wanted && Date.now() < deadline) await delay(50);
      assert.equal(found(), wanted);
    }
    await devTools.send("ServiceWorker.enable");
    await reach("activated,installed");
    await tab.page.close();
    await reach("activated,redundant");
  }

  async [Symbol.asyncDispose](): Promise<void> {
    await this.context.close();
  }
}

export class ChromiumTab {
  constructor(readonly page: Page) {}

  /** Waits for the game to be uncovered, and shows its first frame. */
  async ready(): Promise<this> {
    await this.page.locator("#curtain").waitFor({ state: "hidden" });
    await this.run(1);
    return this;
  }

  async reload(): Promise<void> {
    await this.page.reload();
    await this.ready();
  }

  /** Tells the page what a locked phone tells it. A headless browser hides no tab. */
  hide(): Promise<unknown> {
    return this.page.evaluate(() => {
      Object.defineProperty(document, "hidden", { value: true });
      document.dispatchEvent(new Event("visibilitychange", { bubbles: true }));
    });
  }

  /** Ends the page's process, with no event to warn it. */
  async kill(): Promise<void> {
    const devTools = await this.page.context().browser()!.newBrowserCDPSession();
    const crashed = this.page.waitForEvent("crash");
    for (const { type, id } of (await devTools.send("SystemInfo.getProcessInfo")).processInfo) {
      if (type === "renderer") Deno.kill(id, "SIGKILL");
    }
    await crashed;
    await Promise.all([this.page.close(), devTools.detach()]);
  }

  /** Lets some ticks' worth of time pass, in as few frames as can be. */
  run(ticks: number): Promise<Status> {
    return this.page.evaluate(([ticks, most]) => {
      for (let left = ticks; left > 0; left -= most) showFrame(Math.min(left, most) * 1000 / 60);
      return voxelmon.status();
    }, [ticks, TICKS_AT_ONCE]);
  }

  status(): Promise<Status> {
    return this.run(0);
  }

  /** Runs until the game waits for a button, or has been given a minute to. */
  async settle(): Promise<Status> {
    const status = await this.page.evaluate((ticks) => {
      let frames = 3600 / ticks;
      do showFrame(ticks * 1000 / 60); while (--frames > 0 && !voxelmon.status().waiting);
      return voxelmon.status();
    }, TICKS_AT_ONCE);
    assert.ok(status.waiting, "The game never came to rest.");
    return status;
  }

  button(name: string | RegExp): Locator {
    return this.page.getByRole("button", { name, exact: true });
  }

  async dialogText(): Promise<string> {
    return (await this.page.getByRole("dialog").textContent())!;
  }

  /** Waits for a notice with these words, and returns all of its text. */
  async notice(words: string | RegExp): Promise<string> {
    return (await this.page.locator(".notice p").filter({ hasText: words }).textContent())!;
  }

  /** Clicks a button that opens a file chooser, and gives it a file. */
  async pick(button: string, name: string, bytes: Uint8Array): Promise<void> {
    const chooser = this.page.waitForEvent("filechooser");
    await this.button(button).click();
    await (await chooser).setFiles({ name, mimeType: "", buffer: Buffer.from(bytes) });
  }

  /** Drags files from the disk onto the page, as the browser's own input does. */
  async drop(...files: string[]): Promise<void> {
    const devTools = await this.page.context().newCDPSession(this.page);
    const data = { items: [], files, dragOperationsMask: 1 };
    for (const type of ["dragEnter", "dragOver", "drop"] as const) {
      await devTools.send("Input.dispatchDragEvent", { type, x: 200, y: 200, data });
    }
  }

  /** Clicks a button, and returns what it downloads. */
  async download(button: string): Promise<{ name: string; bytes: Uint8Array }> {
    const started = this.page.waitForEvent("download");
    await this.button(button).click();
    const download = await started;
    return {
      name: download.suggestedFilename(),
      bytes: await Deno.readFile(await download.path()),
    };
  }

  /** What the Screenshot button gives. */
  async picture(): Promise<{ width: number; colours: number }> {
    return measurePicture((await this.download("Screenshot")).bytes);
  }
}

export function measurePicture(png: Uint8Array): { width: number; colours: number } {
  const { width, data, channels } = decode(png);
  const colours = new Set<number>();
  for (let at = 0; at < data.length; at += channels) {
    colours.add(data[at] << 16 | data[at + 1] << 8 | data[at + 2]);
  }
  return { width, colours: colours.size };
}
