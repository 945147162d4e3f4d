import assert from "node:assert/strict";
import { cook } from "../../cooker/mod.ts";
import { demoGen, demoLook } from "../../fixtures/demo/mod.ts";
import { OVERLAY_SLOTS } from "../../schema/ops.ts";
import { op } from "../../headless/tour/mod.ts";
import { openRenderer } from "../../tasks/headless.ts";

const { pak } = cook(demoGen(), demoLook);
const render = await openRenderer();

const [RED, WHITE] = [0xff0000ff | 0, -1];
const label = (slot: number, x: number, y: number, text: string) =>
  op("overlayLabel", slot, x, y, 1, WHITE, ...new TextEncoder().encode(text));

/** The screen's top left corner: `#` for white, `r` for red and `.` for the black behind. */
async function corner(ops: number[], width: number, height: number): Promise<string[]> {
  const { frames: [frame] } = await render(pak, [{ ops, ask: ["pixels"] }]);
  const mark = (at: number) => frame.rgba![at + 1] ? "#" : frame.rgba![at] ? "r" : ".";
  return Array.from(
    { length: height },
    (_, y) => Array.from({ length: width }, (_, x) => mark((y * frame.width + x) * 4)).join(""),
  );
}

Deno.test("a label is drawn in capitals, over a rectangle in a lower slot", async () => {
  const ops = [...label(1, 1, 1, "Lv"), ...op("overlayRectangle", 0, 0, 0, 4, 3, RED)];
  assert.deepEqual(await corner(ops, 13, 9), [
    "rrrr.........",
    "r#rr...#...#.",
    "r#rr...#...#.",
    ".#.....#...#.",
    ".#.....#...#.",
    ".#......#.#..",
    ".#......#.#..",
    ".#####...#...",
    ".............",
  ]);
});

Deno.test("hidden slots are emptied, and the others stay", async () => {
  const dots = [0, 1, 2, 3].flatMap((slot) => op("overlayRectangle", slot, slot, 0, 1, 1, RED));
  assert.deepEqual(await corner([...dots, ...op("hideOverlay", 1, 2)], 4, 1), ["r..r"]);
});

Deno.test("a slot past the last is refused", async () => {
  await assert.rejects(corner(label(OVERLAY_SLOTS, 0, 0, "A"), 1, 1), /out of range/);
});
