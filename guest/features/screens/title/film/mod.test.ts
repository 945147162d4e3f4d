import assert from "node:assert/strict";
import { demoGen } from "../../../../../fixtures/demo/mod.ts";
import { FILES, memoryStorage } from "../../../../../schema/save/storage.ts";
import { recordsOf, type Start, TestGame } from "../../../../../tests/support/test-game.ts";
import { layoutOf } from "../../../../ui/view/layout.ts";
import { STAGE, windowOf } from "./letterbox.ts";

const records = recordsOf(demoGen());

const boot = (start: Start, files = new Map<number, Uint8Array>()) =>
  new TestGame(records, start, undefined, memoryStorage(files));
const showing = ({ game }: TestGame) => game.display.screen.views.map(({ name }) => name).join(" ");

Deno.test("the film plays its parts in turn, and leads to the title with no button", () => {
  const testGame = boot({ film: true });
  const seen = new Set<string>();
  for (let tick = 0; tick < 1200; tick++) {
    testGame.hold(0);
    seen.add(showing(testGame));
    assert.equal(testGame.status().mode, "title");
  }
  assert.deepEqual([...seen].slice(0, 7), [
    ...["owners bars", "bars", "studio star bars", "studio bars", "sparks studio bars"],
    ...["fighters bars", "hero parade logo"],
  ]);
});

for (const press of ["press A", "press START", "press UP+SELECT+B", "tap 5 5"]) {
  Deno.test(`${press} skips to the fight, and then to the title and no further`, () => {
    const testGame = boot({ film: true });
    testGame.play("wait 20", "press B", "press DOWN");
    assert.equal(showing(testGame), "owners bars");
    testGame.play(press);
    assert.equal(showing(testGame), "fighters bars");
    testGame.play(press, "wait 60");
    assert.equal(testGame.status().menu?.name, "title");
  });
}

Deno.test("the game is the same after the film as without it", () => {
  const [watched, skipped] = [boot({ film: true }), boot({ title: true })];
  for (const testGame of [watched, skipped]) {
    while (testGame.status().menu?.name !== "title") testGame.hold(0);
    testGame.hold(0, 600);
  }
  const stateOf = ({ game: { rng, display } }: TestGame) => [
    ...[rng.byte(), rng.byte(), rng.byte(), display.cameraX, display.cameraY, display.pitch],
    ...[display.view.stagedZoom, display.daylight.staged, display.fade],
  ];
  assert.deepEqual(stateOf(watched), stateOf(skipped));
});

Deno.test("a player with a resume point goes straight to the title, and one with only a save does not", () => {
  const files = new Map<number, Uint8Array>();
  const played = boot({}, files);
  played.play("wait 10", "walk LEFT 1", "wait 10");
  played.game.saves.points.keepNow();
  const first = (files: Map<number, Uint8Array>) => {
    const testGame = boot({ film: true }, files);
    testGame.hold(0);
    return testGame.status().menu?.name;
  };
  assert.equal(first(files), "title");
  assert.equal(first(new Map([[FILES.save, played.game.saves.toBytes()]])), "film");
});

Deno.test("the cartridge's whole stage fits between the bars of any viewport", () => {
  for (const [width, height] of [[320, 272], [480, 272], [320, 693], [640, 360], [1100, 272]]) {
    const { left, top, bottom, scale } = windowOf(layoutOf(width, height, false, false));
    assert.ok(left >= 0 && top >= 16 && bottom <= height - 16, `${width}×${height}`);
    assert.ok(bottom - top >= (STAGE.bottom - STAGE.top) * scale && scale >= 2);
  }
});
