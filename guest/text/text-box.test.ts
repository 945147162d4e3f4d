import assert from "node:assert/strict";
import { yard } from "../../fixtures/yard.ts";
import { BLANK_TILE, UI_COLUMNS } from "../../schema/ops.ts";
import { recordsOf, Trial } from "../../tasks/tape/trial.ts";

const records = recordsOf(yard());
const lines = (trial: Trial) => [trial.textRow(14), trial.textRow(16)];
const ARROW = `two${" ".repeat(14)}▼`;

/** Faces the sign and plays the one tick on which A opens it. */
function atSign(): Trial {
  const trial = new Trial(records, { warp: "TOWN:6,4" });
  trial.play("hold A 1");
  return trial;
}

Deno.test("the box stays empty for 20 ticks, then shows a letter every 3", () => {
  const trial = atSign();
  const shown = ["wait 19", "wait 1", "wait 2", "wait 1"].map((line) => {
    trial.play(line);
    return trial.textRow(14);
  });
  assert.deepEqual(shown, ["", "O", "O", "On"]);
  assert.equal(trial.status().mode, "text");
});

Deno.test("holding a button shows a letter every tick, but does not turn the page", () => {
  const trial = atSign();
  trial.play("hold B 25");
  assert.deepEqual(lines(trial), ["One", "two"]);
  trial.play("hold B 500");
  assert.equal(trial.textRow(14), "One");
});

Deno.test("the arrow blinks while the box waits", () => {
  const trial = atSign();
  const shown = ["wait 50", "wait 38", "wait 38"].map((line) => {
    trial.play(line);
    return trial.textRow(16);
  });
  assert.deepEqual(shown, [ARROW, "two", ARROW]);
  assert.ok(trial.status().waiting);
});

Deno.test("a text scrolls a row at a time, turns its page, and closes when A is let go", () => {
  const trial = atSign();
  trial.play("wait 60", "hold A 1");
  assert.deepEqual([trial.textRow(13), trial.textRow(15)], ["One", "two"]);
  trial.play("wait 24");
  assert.deepEqual(lines(trial), ["two", "three"]);
  trial.play("wait 10", "press B");
  assert.deepEqual(lines(trial), ["", ""]);
  trial.play("wait 100", "hold A 50");
  assert.deepEqual(lines(trial), ["four", ""]);
  trial.play("wait 1");
  assert.equal(trial.status().mode, "field");
  assert.ok(trial.game.display.grid.tiles.every((tile) => tile === 0));
});

Deno.test("the ops rebuild the grid on every tick", () => {
  const trial = new Trial(records, { warp: "TOWN:6,4" });
  const core = new Uint8Array(trial.game.display.grid.tiles.length);
  let sawPaper = false;
  for (let tick = 0; tick < 400; tick++) {
    for (const [name, column, row, ...tiles] of trial.play(tick % 70 ? "wait 1" : "hold A 1")) {
      if (name === "uiTile" || name === "uiText") core.set(tiles, row * UI_COLUMNS + column);
    }
    assert.deepEqual(core, trial.game.display.grid.tiles);
    sawPaper ||= core.includes(BLANK_TILE);
  }
  assert.ok(sawPaper);
});

Deno.test("someone behind a counter turns to the player, and answers by name", () => {
  const trial = new Trial(records, { warp: "SHOP:1,2" });
  trial.play("press UP", "press A", "wait 100");
  assert.deepEqual(lines(trial), ["Hi, KIT!", ""]);
  assert.equal(trial.game.world.area.people[0].billboard.frame, 0);
});

Deno.test("A opens nothing where nobody is, nor where somebody is hidden", () => {
  for (const warp of ["TOWN:4,4", "TOWN:7,6"]) {
    const trial = new Trial(records, { warp });
    trial.play("press A");
    assert.equal(trial.status().mode, "field");
  }
});
