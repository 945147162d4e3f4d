import assert from "node:assert/strict";
import { memoryStorage } from "../../schema/save/storage.ts";
import { MenuTrial } from "../../tasks/tape/menu-trial.ts";

const OPEN = "START UP UP A";

Deno.test("text speed stops at its ends, and the other options flip", () => {
  const { letterTicks, battleAnimations, battleShift } = new MenuTrial()
    .tap(`${OPEN} LEFT LEFT DOWN LEFT DOWN RIGHT B`).game.settings;
  assert.deepEqual([letterTicks, battleAnimations, battleShift], [1, false, false]);
});

Deno.test("our own settings apply at once, and are there at the next boot", () => {
  const storage = memoryStorage();
  const trial = new MenuTrial({}, storage).tap(`${OPEN} UP RIGHT A`);
  const sent = trial.play("press RIGHT", "press DOWN", "press RIGHT", "press DOWN", "press RIGHT");
  const names = sent.map(([name]) => name);
  assert.ok((["pitch", "quality", "tint"] as const).every((name) => names.includes(name)));
  trial.tap("DOWN DOWN LEFT B B");
  const { pitch, rung, time, volume } = new MenuTrial({}, storage).game.settings;
  assert.deepEqual([pitch, rung, time, volume], [50, 1, "dusk", 9]);
});

Deno.test("with the confirm button swapped, B chooses and A goes back", () => {
  const trial = new MenuTrial().tap(`${OPEN} UP RIGHT A DOWN DOWN DOWN RIGHT`);
  assert.deepEqual([trial.tap("A A").showing, trial.tap("B").showing], ["start", "options"]);
});
