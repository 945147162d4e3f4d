/// <reference lib="dom" />
import assert from "node:assert/strict";
import { BUTTONS, type Guest } from "../../schema/host.ts";
import { launchBrowser } from "../support/browser.ts";
import {
  fingers,
  gamepadHand,
  keyboardHand,
  ODD_GAMEPAD,
  SMALL_GAMEPAD,
  STANDARD_GAMEPAD,
  touchHand,
  unplugGamepads,
} from "./support/hands.ts";
import { hostSite } from "./support/host.ts";
import { Journey } from "./support/journey.ts";
import { PHONE, SMALL, type Visit, Visitor } from "./support/visit.ts";
import { CONTROLS } from "../../player/input/controls.ts";

declare const voxelmon: Guest;
declare const tap: AnalyserNode | undefined;
declare function showFrame(afterMs: number): void;

/** The buttons of each tick that the game plays while the display shows `frames` frames. */
function ticksIn({ page }: Visit, frames: number, hertz = 60): Promise<number[]> {
  return page.evaluate(([frames, hertz]) => {
    const [{ frame }, ticks] = [voxelmon, [] as number[]];
    voxelmon.frame = (buttons) => (ticks.push(buttons), frame(buttons));
    for (let left = frames; left > 0; left--) showFrame(1000 / hertz);
    voxelmon.frame = frame;
    return ticks;
  }, [frames, hertz]);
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

function untilSound({ page }: Visit, wanted: "loud" | "silent"): Promise<unknown> {
  return page.waitForFunction(
    (wanted) => {
      showFrame(200);
      if (typeof tap === "undefined") return false;
      const levels = new Float32Array(tap.fftSize);
      tap.getFloatTimeDomainData(levels);
      const swing = Math.max(...levels) - Math.min(...levels);
      return wanted === "loud" ? swing > 0.02 : swing < 1e-4;
    },
    wanted,
    { polling: 100 },
  );
}

/** The volume as the game has it and as the slider shows it, and whether Mute is on. */
async function volumes(visit: Visit): Promise<[number, number, boolean]> {
  return [
    await visit.page.evaluate(() => voxelmon.settings().volume),
    Number(await visit.page.getByLabel("Volume").inputValue()),
    await visit.button("Mute").getAttribute("aria-pressed") === "true",
  ];
}

const isDrawnBy = ({ page }: Visit, kind: "webgl2" | "2d") =>
  page.waitForFunction((kind) => document.querySelector("canvas")?.getContext(kind), kind, {
    polling: 50,
  });

Deno.test("the site plays in Chromium", async (t) => {
  await using host = await hostSite();
  await using browser = await launchBrowser();
  const step = (name: string, body: (visitor: Visitor) => Promise<void>, options = SMALL) =>
    t.step(name, async () => {
      await using visitor = await Visitor.arrive(browser, host.url, options);
      await body(visitor);
      assert.deepEqual([...visitor.faults, ...host.strays], []);
    });

  await step("by keyboard: begin, walk, save, reload and continue", async (visitor) => {
    const visit = await visitor.visit();
    await isDrawnBy(visit, "webgl2");
    assert.ok(await visit.page.getByLabel("Keys").getByText("Walk").isVisible());
    await new Journey(visit, keyboardHand(visit.page)).roundTrip();
  });

  await step("by touch, where two fingers count and one can slide", async (visitor) => {
    const visit = await visitor.visit();
    await new Journey(visit, await touchHand(visit.page)).roundTrip();
    const touch = await fingers(visit.page);
    for (const direction of ["UP", "RIGHT"] as const) {
      await touch(direction, "B");
      assert.equal((await ticksIn(visit, 2))[1], BUTTONS[direction] | BUTTONS.B);
    }
    assert.equal(
      await visit.page.evaluate(() => document.documentElement.scrollWidth),
      PHONE.viewport!.width,
    );
    await touch();

    await new Journey(visit, gamepadHand(visit.page, STANDARD_GAMEPAD)).hold("B");
    assert.ok(!await visit.button("Start").isVisible());
    await unplugGamepads(visit.page);
    await visit.run(1);
    assert.ok(await visit.button("Start").isVisible(), "the pad is back once the gamepad has gone");
  }, PHONE);

  await step("by a gamepad that is plugged in late, which works the page too", async (visitor) => {
    const visit = await visitor.visit();
    const journey = new Journey(visit, gamepadHand(visit.page, STANDARD_GAMEPAD));
    await journey.roundTrip();
    assert.ok(await visit.page.getByLabel("Gamepad buttons").getByText("LB").isVisible());
    for (const control of ["PAGE", "DOWN", "LEFT", "LEFT", "RIGHT"] as const) {
      await journey.hold(control);
    }
    assert.deepEqual(await volumes(visit), [9, 9, false]);
    for (const control of ["DOWN", "DOWN", "DOWN", "A"] as const) await journey.hold(control);
    assert.equal(await visit.button("Fast-forward").getAttribute("aria-pressed"), "true");
    await journey.hold("B");
    assert.equal((await journey.press("START")).menu?.name, "start");
  });

  await step("a gamepad with no standard layout is mapped, and remembered", async (visitor) => {
    const visit = await visitor.visit();
    const journey = new Journey(visit, gamepadHand(visit.page, ODD_GAMEPAD));
    await journey.hand();
    await visit.run(1);
    await visit.button("Map it").click();
    for (const control of CONTROLS) await journey.hold(control);
    await visit.page.getByText(`Gamepad: ${ODD_GAMEPAD.id}`).waitFor();
    await visit.reload();
    for (const [button, bit] of Object.entries(BUTTONS)) {
      await journey.hand(button as keyof typeof BUTTONS);
      assert.deepEqual(await ticksIn(visit, 1), [bit], button);
    }
    assert.equal(await visit.button("Map it").count(), 0);
  });

  await step("mapping a gamepad with few buttons keeps them, and its stick", async (visitor) => {
    const visit = await visitor.visit();
    const journey = new Journey(visit, gamepadHand(visit.page, SMALL_GAMEPAD));
    const status = () => visit.page.locator("#controls-status").textContent();
    const binding = (name: string) => visit.button(new RegExp(`^${name} gamepad`));
    const mapped = () =>
      Promise.all(["Up", "A", "B", "Start"].map((of) => binding(of).innerText()));
    const expected = ["Hat ↑ or Axis 2−", "Button 2", "Button 1", "Button 4"];
    await journey.hand();
    await visit.run(1);
    await visit.button("Map it").click();
    for (const control of CONTROLS.slice(0, 8)) await journey.hold(control);
    await visit.button("Skip").click();
    assert.match((await status())!, /for Look ahead/);
    for (const used of ["A", "B", "START"] as const) await journey.hold(used);
    assert.deepEqual([await status(), await mapped()], ["Gamepad: Small", expected]);

    await binding("Fast-forward").click();
    await journey.hold("A");
    assert.match((await status())!, /only button for A/);

    await visit.page.evaluate(() => void (globalThis.confirm = () => false));
    await visit.button("Reset").click();
    assert.deepEqual(await mapped(), expected);
    await visit.page.evaluate(() => void (globalThis.confirm = () => true));
    await visit.button("Reset").click();
    assert.deepEqual(await mapped(), ["Axis 2−", "Button 1", "Button 2 or Button 3", "–"]);
  });

  await step(
    "a key is changed from the keyboard alone, and every control has a name",
    async (visitor) => {
      const visit = await visitor.visit();
      const { page, page: { keyboard } } = visit;
      async function tabTo(name: RegExp, key: string): Promise<void> {
        const isThere = () => visit.button(name).and(page.locator(":focus")).count();
        for (let presses = 0; !await isThere(); presses++) {
          assert.ok(presses < 40, `${name} cannot be reached`);
          await keyboard.press(key);
        }
      }
      await tabTo(/^Controls$/, "Shift+Tab");
      await keyboard.press("Enter");
      assert.deepEqual(await ticksIn(visit, 3), [], "the game waits behind a dialog");
      await tabTo(/^A key/, "Tab");
      for (const key of ["Enter", "k", "Escape"]) await keyboard.press(key);
      async function assertGameHears(key: string, bits: number): Promise<void> {
        await visit.run(2);
        await keyboard.press(key);
        assert.deepEqual(await ticksIn(visit, 1), [bits], key);
      }
      await assertGameHears("Enter", BUTTONS.START);
      await tabTo(/^Mute$/, "Tab");
      await keyboard.press("Space");
      await assertGameHears("Enter", BUTTONS.START);
      assert.deepEqual(await volumes(visit), [0, 0, true]);
      await page.getByLabel("Volume").press("ArrowRight");
      await assertGameHears("x", BUTTONS.B);
      await assertGameHears("ArrowRight", BUTTONS.RIGHT);
      assert.deepEqual(await volumes(visit), [1, 1, false]);
      assert.doesNotMatch(
        await page.locator("body").ariaSnapshot(),
        /- (button|slider|link)\b(?! ")/,
      );

      await visit.reload();
      assert.equal(await page.locator("#key-hints [data-control=A]").textContent(), "K");
      for (const [key, bits] of [["z", 0], ["k", BUTTONS.A]] as const) {
        await keyboard.press(key);
        assert.deepEqual(await ticksIn(visit, 1), [bits]);
      }
    },
  );

  await step("it ticks at 60 Hz, hurries on request, and pauses when hidden", async (visitor) => {
    const visit = await visitor.visit();
    for (const hertz of [30, 144]) {
      assert.equal((await ticksIn(visit, hertz / 6, hertz)).length, 10);
    }
    await visit.page.keyboard.down("f");
    assert.deepEqual(await ticksIn(visit, 1), [0, 0, 0, 0]);
    await visit.page.keyboard.up("f");
    const setHidden = (value: boolean) =>
      visit.page.evaluate((value) => {
        Object.defineProperty(document, "hidden", { value, configurable: true });
        document.dispatchEvent(new Event("visibilitychange"));
      }, value);
    await setHidden(true);
    assert.deepEqual(await ticksIn(visit, 5), []);
    await setHidden(false);
    assert.deepEqual(await ticksIn(visit, 1, 0.01), [0], "lost time is not made up");
  });

  await step("the tools tilt, fill the screen and set the volume", async (visitor) => {
    const visit = await visitor.visit(tapLoudspeaker);
    await visit.button("Look ahead").click();
    assert.deepEqual(await ticksIn(visit, 2), [BUTTONS.R, 0]);
    await untilSound(visit, "loud");
    await visit.page.getByLabel("Volume").fill("0");
    await untilSound(visit, "silent");
    await visit.page.getByLabel("Volume").click();
    await visit.page.locator("#screen:focus").waitFor();
    await visit.page.keyboard.down("Shift");
    await visit.page.keyboard.press("Q");
    await visit.run(1);
    assert.deepEqual(await volumes(visit), [4, 4, false]);
    await visit.reload();
    assert.deepEqual(await volumes(visit), [4, 4, false]);
    await visit.button("Full screen").click();
    await visit.page.locator(":fullscreen").waitFor();
    assert.ok(!await visit.button("Choose a ROM").isVisible());
    await visit.button("ROMs").click();
    await visit.page.locator(":root:not(:fullscreen) #choose-rom").waitFor();
  });

  await step(
    "a stored volume and mute take effect, and the hints follow CONFIRM",
    async (visitor) => {
      const visit = await visitor.visit(tapLoudspeaker, () => {
        localStorage["voxelmon/page"] ??= '{"volume":60,"isMuted":true,"cartridge":"demo"}';
        localStorage["voxelmon/demo/settings"] ??= '{"version":1,"swapButtons":true}';
      });
      assert.deepEqual(await volumes(visit), [0, 0, true]);
      await visit.button("Mute").click();
      assert.deepEqual(await volumes(visit), [6, 6, false]);
      await untilSound(visit, "loud");
      await visit.button("Mute").click();
      await untilSound(visit, "silent");
      const hints = await visit.page.locator("#key-hints li").allTextContents();
      assert.deepEqual(hints.slice(1, 3), ["XTalk", "ZBack"]);
    },
  );

  await step(
    "it draws at the display's resolution, and outlives a lost context",
    async (visitor) => {
      const visit = await visitor.visit();
      await visit.run(30);
      const before = await visit.picture();
      const { width } = (await visit.page.locator("canvas").boundingBox())!;
      assert.equal(before.width, Math.round(2 * width));
      const gpu = await visit.page.locator("canvas").evaluateHandle((canvas: HTMLCanvasElement) =>
        canvas.getContext("webgl2")!.getExtension("WEBGL_lose_context")!
      );
      await gpu.evaluate((gpu) => gpu.loseContext());
      await isDrawnBy(visit, "2d");
      assert.ok((await visit.picture()).colours > 500);
      await gpu.evaluate((gpu) => gpu.restoreContext());
      await isDrawnBy(visit, "webgl2");
      assert.deepEqual(await visit.picture(), before);
    },
    { ...SMALL, deviceScaleFactor: 2 },
  );

  await step("without WebGL2 or audio worklets it is still seen and heard", async (visitor) => {
    const visit = await visitor.visit(tapLoudspeaker, () => {
      const { getContext } = HTMLCanvasElement.prototype;
      Object.assign(HTMLCanvasElement.prototype, {
        getContext(this: HTMLCanvasElement, kind: string) {
          return kind === "2d" ? getContext.call(this, kind) : null;
        },
      });
      Reflect.deleteProperty(BaseAudioContext.prototype, "audioWorklet");
    });
    await visit.run(30);
    assert.ok((await visit.picture()).colours > 500);
    await untilSound(visit, "loud");
  });
});
