/// <reference lib="dom" />
/** The page open under WebDriver, with its display's frames under a test's control. */

import assert from "node:assert/strict";
import { Buffer } from "node:buffer";
import { join } from "node:path";
// @ts-types="@types/selenium-webdriver"
import { By, Key, type WebDriver } from "selenium-webdriver";
import { USUAL_KEYS } from "../../../player/input/keys.ts";
import type { Guest, Status } from "../../../schema/host.ts";
import type { InputDevice } from "../support/input-devices.ts";
import type { Host } from "../support/host.ts";
import type { Tab } from "../support/tab.ts";
import { holdFrames, measurePicture, PATIENCE_MS, TICKS_AT_ONCE } from "../support/chromium.ts";

declare const voxelmon: Guest;
declare function showFrame(afterMs: number): void;
declare const downloads: { name: string; url: string }[];

const NAMED_KEYS: Record<string, string> = {
  ...{ arrowup: Key.UP, arrowdown: Key.DOWN, arrowleft: Key.LEFT, arrowright: Key.RIGHT },
  enter: Key.RETURN,
};

/** Runs in the page. The list outlasts a reload. */
function noteFaults(): void {
  const note = (fault: unknown) =>
    sessionStorage.faults = `${sessionStorage.faults ?? ""}${fault}\n`;
  addEventListener("error", ({ message }) => note(message));
  addEventListener("unhandledrejection", ({ reason }) => note(reason));
  document.addEventListener("securitypolicyviolation", ({ blockedURI }) => note(blockedURI));
  console.error = note;
}

/** Runs in the page. WebKitGTK asks where to put a download in a window that WebDriver cannot work. */
function catchDownloads(): void {
  const blobs = new Map<string, Blob>();
  const { createObjectURL } = URL;
  URL.createObjectURL = (blob: Blob) => {
    const href = createObjectURL(blob);
    blobs.set(href, blob);
    return href;
  };
  Object.assign(globalThis, { downloads: [] });
  HTMLAnchorElement.prototype.click = function () {
    const reader = new FileReader();
    reader.onload = () => downloads.push({ name: this.download, url: reader.result as string });
    reader.readAsDataURL(blobs.get(this.href)!);
  };
}

/** Runs in the page. Only Safari has one. */
function addAudioSession(): void {
  Object.defineProperty(navigator, "audioSession", { value: { type: "auto" } });
}

/** WebDriver cannot run a script before the page's own, so the hosted page is made to load one. */
export async function instrument({ folder }: Host): Promise<void> {
  const parts = [holdFrames, noteFaults, catchDownloads, addAudioSession];
  const script = parts.map((part) => `(${part})();`).join("\n");
  await Deno.writeTextFile(join(folder, "test.js"), script);
  const html = await Deno.readTextFile(join(folder, "index.html"));
  const loading = html.replace("<script", '<script src="test.js"></script><script');
  await Deno.writeTextFile(join(folder, "index.html"), loading);
}

export class WebDriverTab implements Tab {
  private constructor(readonly driver: WebDriver) {}

  /** Opens a site that has been through `instrument`. */
  static async open(driver: WebDriver, url: string): Promise<WebDriverTab> {
    await driver.get(url);
    const tab = new WebDriverTab(driver);
    await tab.ready();
    return tab;
  }

  /** Waits for a cartridge's game to be uncovered, and shows its first frame. */
  async ready(cartridge = ""): Promise<void> {
    const selector = `[data-cartridge${cartridge && `=${cartridge}`}] #curtain[hidden]`;
    await this.#until((selector: string) => document.querySelector(selector) !== null, selector);
    await this.run(1);
  }

  async reload(): Promise<void> {
    await this.driver.navigate().refresh();
    await this.ready();
  }

  run(ticks: number): Promise<Status> {
    const play = (ticks: number, most: number) => {
      for (let left = ticks; left > 0; left -= most) showFrame(Math.min(left, most) * 1000 / 60);
      return voxelmon.status();
    };
    return this.driver.executeScript(play, ticks, TICKS_AT_ONCE);
  }

  status(): Promise<Status> {
    return this.run(0);
  }

  async settle(): Promise<Status> {
    const status = await this.driver.executeScript<Status>((ticks: number) => {
      let frames = 3600 / ticks;
      do showFrame(ticks * 1000 / 60); while (--frames > 0 && !voxelmon.status().waiting);
      return voxelmon.status();
    }, TICKS_AT_ONCE);
    assert.ok(status.waiting, "The game never came to rest.");
    return status;
  }

  /** The one that is shown with this label or text. */
  button(name: string): { click(): Promise<void> } {
    const find = (name: string) =>
      [...document.querySelectorAll("button")].find((button) =>
        (button.ariaLabel ?? button.textContent.trim()) === name && button.checkVisibility()
      );
    return { click: () => this.driver.findElement(By.js(find, name)).click() };
  }

  dialogText(): Promise<string> {
    return this.#until(() => document.querySelector("dialog[open]")?.textContent);
  }

  async download(button: string): Promise<{ name: string; bytes: Uint8Array }> {
    await this.button(button).click();
    const { name, url } = await this.#until(() => downloads.shift());
    return { name, bytes: new Uint8Array(Buffer.from(url.split(",")[1], "base64")) };
  }

  async picture(): Promise<{ width: number; colours: number }> {
    return measurePicture((await this.download("Screenshot")).bytes);
  }

  /** WebDriver cannot drag from the disk, so the file comes in by an input, and is dropped from there. */
  async drop(path: string): Promise<void> {
    const input = this.driver.findElement(
      By.js(() =>
        document.body.appendChild(Object.assign(document.createElement("input"), { type: "file" }))
      ),
    );
    await input.sendKeys(path);
    await this.driver.executeScript((input: HTMLInputElement) => {
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(input.files![0]);
      input.remove();
      document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));
    }, input);
  }

  keyboard(): InputDevice {
    let held = "";
    return (control) => {
      if (!control) return this.driver.actions({ async: true }).keyUp(held).perform();
      const [key] = USUAL_KEYS[control];
      held = NAMED_KEYS[key] ?? key;
      return this.driver.actions({ async: true }).keyDown(held).perform();
    };
  }

  /** Uncaught errors, logged ones, and whatever trouble the page is showing, a line each. */
  faults(): Promise<string> {
    return this.driver.executeScript(() =>
      (sessionStorage.faults ?? "") +
      [...document.querySelectorAll(".notice[role=alert]")].map((it) => it.textContent).join("\n")
    );
  }

  /** Waits for a function in the page to return something, but not after a fault. */
  #until<T>(look: (argument: string) => T, argument = ""): Promise<NonNullable<T>> {
    return this.driver.wait(
      async () => {
        assert.equal(await this.faults(), "");
        return this.driver.executeScript<NonNullable<T>>(look, argument);
      },
      PATIENCE_MS,
      `Waited for ${look}`,
    );
  }
}
