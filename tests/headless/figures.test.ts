import assert from "node:assert/strict";
import { demoGen } from "../../fixtures/demo/mod.ts";
import { GameData } from "../../guest/mod.ts";
import { battleTour, EVERY_SHOT } from "../../headless/tour/arenas.ts";
import { op, tour } from "../../headless/tour/mod.ts";
import { InputError } from "../../schema/input-error.ts";
import { readPak, writePak } from "../../schema/pak-file.ts";
import { PictureEntry, WASHES } from "../../schema/pictures.ts";
import { RUNGS } from "../../schema/view.ts";
import { DEMO } from "../../tasks/cartridge.ts";
import { graphFor } from "../../tasks/graph.ts";
import { openRenderer, readGame } from "../../tasks/headless.ts";
import { build } from "../../tasks/runner/build.ts";

const graph = graphFor(DEMO);
await build([graph.stages.cook, graph.stages.guest]);
const [gen, game, render] = [demoGen(), await readGame(graph), await openRenderer()];
const data = new GameData(game);
const picture = data.picture("GLOWL front");
const map = gen.maps.find(({ name }) => name === "GULL_WALK");
const stop = { x: 9, y: 15, pitch: 35 };

const creature = (facing = 0, size = 256, shown = picture) => [
  ...op("creature", 1, shown, facing, 0, size),
  ...op("moveEntity", 1, 16 * stop.x + 16, 16 * stop.y, 0),
];

/** The frame after each run of ops, in the field. */
async function fieldFrames(rung, runs, pak = game.pak) {
  const arrival = await tour(game, map, [stop], undefined, { rung });
  const ticks = runs.map((ops) => ({ ops: [...op("hideEntity", 1), ...ops], ask: ["pixels"] }));
  return (await render(pak, [...arrival, ...ticks])).frames;
}

/** Counts the pixels of the owl's white eyes, or of its purple coat. */
const count = ({ rgba }, passes) =>
  new Uint32Array(rgba.slice().buffer)
    .filter((pixel) => passes(pixel & 0xff, pixel >> 8 & 0xff, pixel >> 16 & 0xff)).length;
const white = (frame) => count(frame, (...levels) => Math.min(...levels) > 190);
const purple = (frame) => count(frame, (red, green, blue) => red > green + 15 && blue > red + 15);

Deno.test("a creature shows its eyes from the front and not from behind, and shrinks to nothing", async () => {
  const [none, front, back, half, gone] = await fieldFrames("psp", [
    ...[[], creature(0), creature(1)],
    ...[creature(1, 128), creature(1, 0)],
  ]);
  const coat = (frame) => purple(frame) - purple(none);
  assert.ok(coat(front) > 100 && coat(back) > 1.5 * coat(front), `${coat(front)}, ${coat(back)}`);
  assert.ok(white(front) > white(back) + 15, `${white(front)}, ${white(back)}`);
  assert.ok(coat(half) > coat(back) / 6 && coat(half) < coat(back) / 3, `${coat(half)}`);
  assert.equal(gone.triangles, none.triangles);
});

Deno.test("a giant just south of the player ducks, and leaves their head in sight", async () => {
  const giant = [
    ...op("creature", 1, picture, 0, 0, 256 * 32 / data.figure(data.id("species", "GLOWL")).height),
    ...op("moveEntity", 1, 16 * stop.x, 16 * stop.y + 16, 0),
  ];
  const arrival = await tour(game, map, [stop], undefined, {});
  const { frames: [frame] } = await render(game.pak, [...arrival, { ops: giant, ask: ["probe"] }]);
  const share = frame.playerVisible / frame.playerPixels;
  assert.ok(share > 0.5 && share < 0.95, `${share}`);
});

Deno.test("each rung gives a creature more triangles than the one below", async () => {
  const added = [];
  for (const { name } of RUNGS) {
    const [without, shown] = await fieldFrames(name, [[], creature()]);
    added.push(shown.triangles - without.triangles);
  }
  assert.ok(
    added[0] > 20 && added[0] < 200 && added[0] < added[1] && added[1] < added[2],
    `${added}`,
  );
});

Deno.test("figures that are no longer shown do not pile up in memory", async () => {
  const labels = [...gen.species.map(({ front }) => front), "RedPicFront", "Rival1Pic"];
  const all = labels.map((label) => creature(0, 256, data.picture(label)));
  const sizes = (await fieldFrames("psp", [[], ...all, []])).map((frame) => frame.residentBytes);
  const largest = Math.max(...sizes.slice(1).map((bytes, at) => bytes - sizes[at]));
  assert.ok(all.length >= 10 && largest > 0 && sizes.at(-1) - sizes[0] <= 6 * largest, `${sizes}`);
});

Deno.test("a missing or damaged figure is an error and no crash", async () => {
  const damaged = (change) =>
    writePak(
      readPak(game.pak).map((section) => {
        if (section.kind !== "album" || section.id !== picture >> 3) return section;
        const { figure } = PictureEntry.decode(section.bytes, picture % 8 * PictureEntry.bytes);
        return { ...section, bytes: change(section.bytes.slice(), figure) };
      }),
    );
  const paks = [
    damaged((bytes, start) => bytes.slice(0, start + 20)),
    damaged((bytes, start) => bytes.fill(0xff, start, start + 2)),
  ];
  for (const pak of paks) await assert.rejects(fieldFrames("psp", [creature()], pak), InputError);
  const sheet = data.picture("GLOWL icon");
  await assert.rejects(fieldFrames("psp", [creature(0, 256, sheet)]), InputError);
  await assert.rejects(fieldFrames("psp", [creature(0, 256, 1000)]), InputError);
});

Deno.test("a fighter sinks out of sight, and a burst and a ball come and go", async () => {
  const stage = await battleTour(gen, game)(
    game,
    map,
    [{ ...stop, ...EVERY_SHOT[0] }],
    undefined,
    {},
  );
  const after = (ticks, ops) => [
    ...Array.from({ length: ticks }, (_, tick) => ({ ops: tick === 0 ? ops : [] })),
    { ops: [], ask: ["probe"] },
  ];
  const sunk = (up) => after(1, op("poseActor", 1, 0, up, 256, 256, 0));
  const { frames: [whole, half, gone, bursting, calm, thrown, landed] } = await render(game.pak, [
    ...[...stage, { ops: op("actor", 0, 0, 0) }, ...sunk(0), ...sunk(-24), ...sunk(-56)],
    ...[...after(18, op("burst", 1, WASHES.flame, 0)), ...after(30, [])],
    ...[...after(5, op("toss", 1, 24)), ...after(24, [])],
  ]);
  assert.ok(half.playerPixels > 0.2 * whole.playerPixels);
  assert.ok(half.playerPixels < 0.6 * whole.playerPixels);
  assert.equal(gone.playerPixels, 0);
  assert.ok(bursting.triangles > calm.triangles + 100, `${bursting.triangles}, ${calm.triangles}`);
  assert.ok(thrown.triangles > landed.triangles + 20, `${thrown.triangles}, ${landed.triangles}`);
});
