/** What a player does in the page, with one input device. It works on any cartridge. */

import assert from "node:assert/strict";
import type { Control } from "../../../player/input/controls.ts";
import type { Status } from "../../../schema/host.ts";
import type { InputDevice } from "./input-devices.ts";
import type { Tab } from "./tab.ts";
import type { ChromiumTab } from "./chromium.ts";

const MOST_PRESSES = 200;
/** Longer than a turn on the spot, and shorter than a step. */
const STEP_TICKS = 8;

export const placeOf = ({ mapId, x, y }: Status) => ({ mapId, x, y });

export class TestPlayer<T extends Tab = ChromiumTab> {
  constructor(readonly tab: T, readonly input: InputDevice) {}

  async hold(control: Control, ticks = 1): Promise<Status> {
    await this.input(control);
    await this.tab.run(ticks);
    await this.input();
    return this.tab.run(1);
  }

  async press(...controls: Control[]): Promise<Status> {
    for (const control of controls) {
      await this.hold(control);
      await this.tab.settle();
    }
    return this.tab.status();
  }

  /** Gets to the title, which a player with a resume point is at already. */
  async skipFilm(): Promise<void> {
    while ((await this.tab.settle()).menu?.name === "film") await this.hold("START");
  }

  /** Agrees to everything, with the first preset names: to a new game, or to continuing a saved one. */
  async toField(): Promise<Status> {
    await this.tab.button("Fast-forward").click();
    let status = await this.tab.settle();
    for (let presses = 0; status.mode !== "field"; presses++) {
      assert.ok(presses < MOST_PRESSES, `stuck at ${JSON.stringify(status)}`);
      status = await this.press(
        status.menu?.name === "names" && status.menu.cursor === 0 ? "DOWN" : "A",
      );
    }
    await this.tab.button("Fast-forward").click();
    return status;
  }

  async step(direction: Control): Promise<Status> {
    await this.hold(direction, STEP_TICKS);
    return this.tab.settle();
  }

  /** SAVE is the third line from the bottom of a START menu that has not been used before. */
  async save(): Promise<void> {
    await this.press("START", "UP", "UP", "UP");
    await this.toField();
  }

  /** From a title with no save: begins, walks, saves, reloads and continues from the same cell. */
  async roundTrip(): Promise<void> {
    const start = await this.toField();
    const walked = placeOf(await this.step("LEFT"));
    assert.deepEqual(walked, { ...placeOf(start), x: start.x - 1 });
    await this.save();
    await this.tab.reload();
    assert.equal((await this.tab.status()).mode, "title");
    assert.deepEqual(placeOf(await this.toField()), walked);
    assert.ok((await this.tab.picture()).colours > 100);
  }
}
