import assert from "node:assert/strict";
import { cookDiorama } from "../../cooker/diorama.ts";
import { offsetOf } from "../../cooker/terrain-map/region.ts";
import { BLOCK_PIXELS } from "../../schema/gen/picture.ts";
import { demoGen, demoLook } from "../../fixtures/demo/mod.ts";
import type { Tileset } from "../../schema/gen/tileset.ts";
import { look as lookSchema, type ThingSource } from "../../schema/look/mod.ts";
import { readPak, writePak } from "../../schema/pak-file.ts";
import { ARRAY_ALIGNMENT, BankHeader, LAYERS, MapHeader, Piece } from "../../schema/pak.ts";
import { PITCHES, type RungName, RUNGS } from "../../schema/view.ts";
import { DEMO } from "../../tasks/cartridge.ts";
import { graphFor } from "../../tasks/graph.ts";
import { openRenderer, readGame } from "../../tasks/headless.ts";
import { build } from "../../tasks/runner/build.ts";
import { imageOf } from "../../headless/sim/image.ts";
import {
  budgetOf,
  everyAngleOn,
  isOverBudget,
  PSP_TRIANGLES,
  vitaBudgetOf,
} from "../../headless/tour/budget.ts";
import { pixelsApart } from "../support/compare-frames.ts";
import { mapSeams } from "../support/map-seams.ts";
import { crowdedTour } from "../../headless/tour/creatures.ts";
import { fromEveryCell } from "../../headless/tour/every-cell.ts";
import { type Angle, anglesOf, op, opsOf } from "../../headless/tour/mod.ts";

const graph = graphFor(DEMO);
await build([graph.stages.cook, graph.stages.guest]);
const [gen, game, render] = [demoGen(), await readGame(graph), await openRenderer()];

const countsOn = (rung: RungName) =>
  fromEveryCell(gen, game, render, {
    maps: gen.maps,
    ...everyAngleOn(rung),
    ask: "count",
    show: crowdedTour(gen, game),
    stride: 101,
  });

Deno.test("the demo stays within the PSP's triangle budget", async () => {
  const { worst } = budgetOf(await countsOn("psp"));
  assert.ok(worst.triangles > 1000 && worst.triangles <= PSP_TRIANGLES, JSON.stringify(worst));
});

Deno.test("the demo stays within the Vita's", async () => {
  const gpu = vitaBudgetOf(await countsOn("vita"));
  assert.ok(gpu.triangles > 10_000 && gpu.triangles <= gpu.budget, JSON.stringify(gpu));
});

Deno.test("the sweep finds the holes where pieces are left out", async () => {
  const sections = readPak(game.pak.slice());
  for (const { bytes } of sections.filter(({ kind }) => kind === "bank")) {
    for (let number = 0; number < BankHeader.decode(bytes, 0).pieceCount; number += 3) {
      const at = ARRAY_ALIGNMENT + number * Piece.bytes;
      bytes.set(Piece.encode([{ ...Piece.decode(bytes, at), indexCount: 0 }]), at);
    }
  }
  const ops = [...op("showMap", 0, gen.maps[0].id, 0, 0), ...op("camera", 160, 160)];
  const { frames: [frame] } = await render(writePak(sections), [{ ops, ask: ["probe"] }]);
  assert.ok(frame.holePixels > 1000, `${frame.holePixels} pixels`);
});

Deno.test("from any joined map, the others look as they do from themselves", async () => {
  const here = gen.maps.find(({ connections }) => connections.length > 0)!;
  const [connection] = here.connections;
  const there = gen.maps.find(({ name }) => name === connection.map)!;
  const [east, south] = offsetOf(here, connection, there);
  const view = (map: number, blockX: number, blockY: number) => ({
    ask: ["pixels"] as const,
    ops: [
      ...op("reset"),
      ...op("showMap", 0, map, 0, 0),
      ...opsOf({ pitch: 0, zoom: 3 }),
      ...op("camera", blockX * BLOCK_PIXELS, blockY * BLOCK_PIXELS),
    ],
  });
  // Far past the map's own corner, where the ground is level with that of any other.
  const views = [view(here.id, east - 3, south - 3), view(there.id, -3, -3)];
  const [fromHere, fromThere] = (await render(game.pak, views)).frames.map(imageOf);
  assert.ok(new Set(new Uint32Array(fromThere.rgba.slice().buffer)).size > 100);
  assert.ok(pixelsApart(fromHere, fromThere, 0) < 300);
});

Deno.test("nothing in the picture changes as the player crosses from map to map", async () => {
  const all = await mapSeams(gen, game.pak, render);
  assert.ok(all.length >= 2 * PITCHES.length);
  assert.deepEqual(all.filter(({ changed }) => changed > 0.002), []);
});

Deno.test("that check notices a camera that jumps", async () => {
  const sections = readPak(game.pak.slice());
  const { bytes } = sections.find(({ kind, id }) => kind === "map" && id === gen.maps[0].id)!;
  const header = MapHeader.decode(bytes, 0);
  bytes.set(MapHeader.encode([{ ...header, focusMinY: 64 }]));
  const all = await mapSeams(gen, writePak(sections), render);
  assert.ok(all.some(({ changed }) => changed > 0.1));
});

/** A meadow of five blocks by five, cooked with `middle` at its centre and a wall east of that. */
function meadowPak(middle: number, things: ThingSource[] = [], cuts: Tileset["cuts"] = []) {
  const [FLAT, WALL] = [0, 1];
  const blocks = Array(25).fill(FLAT).with(12, middle).with(13, WALL);
  const map = { ...gen.maps[0], widthBlocks: 5, heightBlocks: 5, blocks, borderBlock: FLAT };
  const tileset = {
    ...gen.tilesets.find(({ name }) => name === map.tileset)!,
    tiles: ["0".repeat(64), "2".repeat(64)],
    blocks: [Array(16).fill(0), Array(16).fill(1)],
    animations: [],
    cuts,
  };
  const look = {
    ...demoLook.tilesets[map.tileset],
    surround: { kind: "border" as const },
    things,
    terrain: [{ kind: "ground" as const, tiles: [0] }, {
      kind: "wall" as const,
      tiles: [1],
      height: 24,
    }],
  };
  const { sections } = cookDiorama(
    { ...gen, maps: [{ ...map, connections: [] }], tilesets: [tileset] },
    lookSchema.parse({ ...demoLook, tilesets: { [map.tileset]: look } }),
  );
  const rest = readPak(game.pak).filter(({ kind }) => kind === "records" || kind === "sound");
  return writePak([...rest, ...sections]);
}

function meadow(...plan: Parameters<typeof meadowPak>) {
  const [pak, [map]] = [meadowPak(...plan), gen.maps];
  return async (replacement: number[] = []) => {
    const ops = [...op("showMap", 0, map.id, 0, 0), ...op("camera", 40, 96), ...replacement];
    const { frames: [frame] } = await render(pak, [{
      ops,
      ask: ["pixels"],
    }]);
    assert.equal(frame.holePixels, 0);
    return imageOf(frame);
  };
}

Deno.test("a block that is taken away leaves no shadow, and uncovers the wall next door", async () => {
  const [walled, open] = [meadow(1), meadow(0)];
  const replaced = await walled(op("replaceBlock", 0, 2, 2, 0));
  assert.ok(pixelsApart(await walled(), await open(), 0) > 4000);

  // The new block is lit alone, so it may be lighter than if it had been cooked there, never darker.
  const { rgba } = await open();
  const darker = rgba.filter((level, index) => level - replaced.rgba[index] > 12).length;
  // Faces that meet are drawn in another order, so the odd pixel of an edge changes hands.
  assert.ok(darker < 12, `${darker} channels are darker`);
  assert.ok(pixelsApart(replaced, await open(), 12) < 2500);
});

Deno.test("what Cut leaves is lit as if it had been cooked there, and so are its neighbours", async () => {
  const [walled, open] = [meadow(1, [], [{ block: 1, becomes: 0 }]), meadow(0)];
  assert.equal(pixelsApart(await walled(), await meadow(1)(), 0), 0);
  assert.equal(pixelsApart(await walled(op("replaceBlock", 0, 2, 2, 0)), await open(), 0), 0);
});

Deno.test("putting a block back gives the picture that was cooked", async () => {
  const walled = meadow(1);
  const there = [...op("replaceBlock", 0, 2, 2, 0), ...op("replaceBlock", 0, 2, 2, 1)];
  assert.equal(pixelsApart(await walled(there), await walled(), 0), 0);
});

Deno.test("a sunken block shows less the deeper it is, and nothing once it is ended", async () => {
  const open = meadow(0);
  const sunk = (depth: number) => op("sinkBlock", 2, 2, 1, depth);
  const shown = async (ops: number[]) => pixelsApart(await open(ops), await open(), 0);
  const [high, low] = [await shown(sunk(1)), await shown(sunk(20))];
  assert.ok(high > 4000 && low > 1000 && low < high, `${high} and ${low} pixels`);
  assert.equal(await shown(sunk(25)), 0);
  assert.equal(await shown([...sunk(1), ...sunk(20)]), low);
  assert.equal(await shown([...sunk(1), ...sunk(0)]), 0);
});

Deno.test("a vessel sails into view from afar, and leaves nothing at its berth", async () => {
  const mooredAt = (cellX: number) =>
    meadow(0, [{
      name: "barge",
      match: [[0, 0], [0, 0]],
      within: [[cellX, 7, 1, 1]],
      under: [[0]],
      vessel: true,
      parts: [{
        shape: "prism",
        paint: Object.keys(demoLook.tilesets[gen.maps[0].tileset].materials)[0],
        plan: [[0, 0], [0, 16], [16, 8]],
        height: 12,
      }],
    }]);
  const [near, far, empty] = [mooredAt(1), mooredAt(9), await meadow(0)()];
  const lookWest = op("camera", -100, 96);
  assert.ok(pixelsApart(await near(), empty, 0) > 300);
  assert.equal(pixelsApart(await near(op("sail", -400)), empty, 0), 0);
  assert.equal(
    pixelsApart(
      await far([...lookWest, ...op("sail", -160)]),
      await near([...lookWest, ...op("sail", -32)]),
      0,
    ),
    0,
  );
  assert.ok(
    pixelsApart(await far([...lookWest, ...op("sail", -160)]), await far(lookWest), 0) > 300,
  );
});

Deno.test("endless woods fill the view within each budget, and do not change on a walk", async () => {
  const crown = {
    shape: "round",
    outline: 0,
    peel: false,
    width: 17,
    height: 18,
    lift: 2,
  } as const;
  const pak = meadowPak(0, [{
    name: "tree",
    match: [[0, 0], [0, 0]],
    under: [[0]],
    canopy: 8,
    parts: [{ ...crown, profile: [0.55, 0.92, 1, 0.7, 0.2], coarse: [1, 1, 0.88, 0] }],
  }]);
  for (const rung of ["psp", "vita"] as const) {
    const angles = anglesOf({ ...everyAngleOn(rung), yaws: [45] });
    const view = (angle: Angle, blockX: number, ask: "count" | "probe") => ({
      ask: [ask],
      ops: [
        ...op("quality", RUNGS.findIndex(({ name }) => name === rung)),
        ...op("showMap", 0, gen.maps[0].id, 0, 0),
        ...opsOf(angle),
        ...op("camera", blockX * BLOCK_PIXELS, 0),
      ],
    });
    const counted = async (blockX: number) =>
      (await render(pak, angles.map((angle) => view(angle, blockX, "count")))).frames;
    const [here, there] = [await counted(-100), await counted(-103)];
    assert.deepEqual(angles.filter((_, n) => isOverBudget(here[n])), []);
    assert.deepEqual(angles.filter((_, n) => here[n].triangles !== there[n].triangles), []);

    const widest = { pitch: 50, yaw: 45, zoom: angles.at(-3)!.zoom };
    const { frames: [frame] } = await render(pak, [view(widest, 0, "probe")]);
    assert.equal(frame.holePixels, 0);
  }
});

Deno.test("leaving out what faces away saves triangles from each quarter, and no pixel", async () => {
  const sections = readPak(game.pak.slice());
  for (const { bytes } of sections.filter(({ kind }) => kind === "bank")) {
    for (let number = 0; number < BankHeader.decode(bytes, 0).pieceCount; number++) {
      const start = ARRAY_ALIGNMENT + number * Piece.bytes;
      if (LAYERS[bytes[start + Piece.offsetOf("layer")]] !== "terrain") continue;
      bytes[start + Piece.offsetOf("hasQuarters")] = 0;
    }
  }
  const views = [45, 135, 225, 315].map((yaw) => ({
    ask: ["pixels"] as const,
    ops: [
      ...op("showMap", 0, gen.maps[0].id, 0, 0),
      ...opsOf({ pitch: 50, yaw }),
      ...op("camera", 160, 160),
    ],
  }));
  const [whole, lean] = [await render(writePak(sections), views), await render(game.pak, views)];
  whole.frames.forEach((frame, turn) => {
    assert.ok(lean.frames[turn].triangles < frame.triangles);
    assert.equal(pixelsApart(imageOf(lean.frames[turn]), imageOf(frame), 0), 0);
  });
});
