import assert from "node:assert/strict";
import { GroundLight, occlusionOf } from "./ground-light.ts";

/** The occlusion at the corner between four tiles that rise this far. */
function occlusionAmong(northWest, northEast, southWest, southEast) {
  const width = 8;
  const shade = new Int16Array(3 * width);
  shade.set([northWest, northEast], 4);
  shade.set([southWest, southEast], width + 4);
  const around = { terrainMap: { shade, grid: { width } }, index: () => width + 5 };
  return occlusionOf(new GroundLight(around, false).at(0, 0, 0));
}

Deno.test("rises that add up to half a step occlude alike, however they are shared out", () => {
  assert.equal(occlusionAmong(5, 0, 0, 0), 0);
  assert.equal(occlusionAmong(6, 0, 0, 0), 0.25);
  assert.equal(occlusionAmong(1, 4, 1, 0), 0.25);
  assert.equal(occlusionAmong(40, 40, 40, 40), 1);
});
