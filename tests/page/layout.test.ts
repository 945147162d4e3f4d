/// <reference lib="dom" />
import assert from "node:assert/strict";
import { Buffer } from "node:buffer";
import { launchBrowser } from "../support/browser.ts";
import { hostSite } from "./support/host.ts";
import { layoutFaults, type Part } from "./support/layout-faults.ts";
import { BrowserProfile, holdFrames, PHONE, SMALL } from "./support/chromium.ts";
import { openBlank } from "./support/stored.ts";

declare function showFrame(afterMs: number): void;

declare const faultsOf: typeof layoutFaults;

interface Size {
  readonly width: number;
  readonly height: number;
  /** What the device takes from the top, right, bottom and left. */
  readonly unsafe?: readonly number[];
}

const bothSides = (...lengths: number[]) => lengths.flatMap((length) => [length - 1, length]);
const grid = (widths: number[], heights: number[]): Size[] =>
  widths.flatMap((width) => heights.map((height) => ({ width, height })));
const onBothSidesOf = (ratio: number, heights: number[]) =>
  heights.flatMap((height) => grid(bothSides(Math.ceil(height * ratio)), [height]));

/** Both sides of each length and shape at which the layout changes, and common screens between. */
const SIZES: Size[] = [
  ...grid([320, 344, 360, 375, 390, 412, 480, ...bothSides(560)], [568, 667, 844, 1440]),
  ...grid([480, 568, 667, 780, 844, 960, 1366, 3440], [
    270,
    280,
    375,
    390,
    ...bothSides(330, 440, 500),
  ]),
  ...grid([640, 768, 960, 1180, 1920, 3440, ...bothSides(700, 980)], [
    520,
    ...bothSides(700),
    1080,
    1440,
  ]),
  ...onBothSidesOf(5 / 4, [500, 700, ...bothSides(900), 1440]),
];

/** Phones with a notch, with the browser's bars and without. */
const NOTCHED: Size[] = [
  { width: 844, height: 390, unsafe: [0, 47, 21, 47] },
  { width: 812, height: 325, unsafe: [0, 50, 21, 50] },
  { width: 932, height: 380, unsafe: [0, 59, 21, 59] },
  { width: 812, height: 292, unsafe: [0, 44, 21, 44] },
  { width: 390, height: 844, unsafe: [47, 0, 34, 0] },
];
/** The cards and the dialogs scroll, and so depend less on the size. */
const FEWER = [...SIZES.filter((_, index) => index % 9 === 0), ...NOTCHED];

/**
 * Runs in a frame, which is resized and laid out at once where a window would wait to be drawn.
 * The handset is tried in full screen and out, with its notices, a newcomer's prompt, and neither.
 */
function sweep({ part, sizes }: { part: Part; sizes: Size[] }): string[] {
  const root = document.documentElement;
  const list = document.getElementById("notices")!;
  const notices = [...list.children];
  const handsetFaults = () =>
    ["in full screen", "in the window"].flatMap((where) => {
      document.getElementById("full-screen")!.click();
      return ["prompt", "neither", "notices"].flatMap((shown) => {
        root.classList.toggle("pressed", shown !== "prompt");
        list.replaceChildren(...shown === "notices" ? notices : []);
        return faultsOf(part).map((fault) => `${fault} ${where}, with ${shown}`);
      });
    });
  return sizes.flatMap(({ width, height, unsafe }) => {
    Object.assign(frameElement!, { width, height });
    ["top", "right", "bottom", "left"].forEach((side, index) =>
      root.style.setProperty(`--unsafe-${side}`, `${unsafe?.[index] ?? 0}px`)
    );
    if (innerWidth !== width) throw new Error("The frame has not been resized.");
    dispatchEvent(new Event("resize"));
    const faults = part === "handset" ? handsetFaults() : faultsOf(part);
    return faults.map((fault) => `${width}×${height}: ${fault}`);
  });
}

Deno.test("at every size each control is topmost, big enough and clear of the picture", async (t) => {
  await using host = await hostSite();
  await using browser = await launchBrowser();

  // German has the longest words.
  for (const [isTouch, locale] of [[true, "en"], [false, "en"], [true, "de"]] as const) {
    const options = { ...SMALL, hasTouch: isTouch, locale, serviceWorkers: "block" } as const;
    await using profile = await BrowserProfile.arrive(browser, host.url, options);
    const page = await profile.context.newPage();
    await page.addInitScript(holdFrames);
    await page.addInitScript("Element.prototype.requestFullscreen = () => Promise.resolve()");
    await openBlank(page, host.url);
    await page.setContent(`<iframe src="${host.url}" frameborder="0"></iframe>`);
    const frame = page.frames()[1];
    await frame.locator("#curtain").waitFor({ state: "hidden" });
    await frame.evaluate(`void (globalThis.faultsOf = ${layoutFaults})`);
    const click = (id: string) => frame.locator(`#${id}`).dispatchEvent("click");
    const check = (name: string, part: Part, sizes: Size[]) =>
      t.step(`${isTouch ? "with" : "without"} touch, in ${locale}: ${name}`, async () => {
        const faults = await frame.evaluate(sweep, { part, sizes });
        assert.ok(faults.length === 0, faults.slice(0, 40).join("\n"));
      });

    await frame.evaluate(() => {
      const gamepad = { id: "Odd", index: 0, mapping: "", axes: [0, 0], buttons: [] };
      Object.assign(navigator, { getGamepads: () => [gamepad] });
      showFrame(17);
    });
    const file = { name: "Notes.gb", mimeType: "", buffer: Buffer.from("Read me.") };
    await frame.locator("#rom-file").setInputFiles(file);
    await frame.locator(".notice").nth(1).waitFor();
    await check("the handset", "handset", locale === "en" ? [...SIZES, ...NOTCHED] : FEWER);

    await check("the cards", "cards", FEWER);
    for (const dialog of ["saves", "controls", "mods"]) {
      await click(`open-${dialog}`);
      if (dialog === "controls") await click("map-gamepad");
      await check(`the dialog of ${dialog}`, "dialog", FEWER);
      await frame.locator("dialog[open]").evaluate((open: HTMLDialogElement) => open.close());
    }
    assert.deepEqual(profile.faults, []);
  }

  await t.step("a phone is turned, goes to full screen, and reaches its ROMs", async () => {
    await using profile = await BrowserProfile.arrive(browser, host.url, PHONE);
    const { page } = await profile.openTab();
    const faults = (part: Part) => page.evaluate(layoutFaults, part);
    const tap = (name: string) => page.getByRole("button", { name, exact: true }).tap();
    const untilTopmost = (id: string) =>
      page.waitForFunction(
        (id) => {
          const { x, y, width, height } = document.getElementById(id)!.getBoundingClientRect();
          return document.elementFromPoint(x + width / 2, y + height / 2)?.closest(`#${id}`);
        },
        id,
        { polling: 50 },
      );
    await page.setViewportSize({ width: 844, height: 390 });
    await page.locator(".sideways").waitFor();
    assert.deepEqual(await faults("handset"), []);
    await tap("Full screen");
    await page.locator(":fullscreen").waitFor();
    assert.deepEqual(await faults("handset"), []);
    await tap("ROMs");
    await untilTopmost("choose-rom");
    await tap("Back to the game");
    assert.deepEqual(await faults("handset"), []);
  });
});
