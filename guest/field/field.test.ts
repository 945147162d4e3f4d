import assert from "node:assert/strict";
import * as fc from "fast-check";
import { FLOOR_BLOCK, WALL_BLOCK, yard } from "../../fixtures/yard.ts";
import { BUTTONS } from "../../schema/host.ts";
import { type Op, recordsOf, Trial } from "../../tasks/tape/trial.ts";

const records = recordsOf(yard());
const at = (warp: string) => new Trial(records, { warp });
const only = (name: string, ops: Op[]) =>
  ops.filter((op) => op[0] === name).map((op) => op.slice(1));
const playerMoves = (ops: Op[]) => only("moveEntity", ops).filter(([entity]) => entity === 0);

/** Holds a direction, and counts the ticks until the player's place changes. */
function ticksToMove(trial: Trial, button: number): number {
  const [from, before] = [trial.place, trial.ops.length];
  while (trial.place === from && trial.ops.length < before + 200) trial.hold(button);
  return trial.ops.length - before;
}

Deno.test("a step takes 16 ticks, a pixel each, and a turn from rest 2 more", () => {
  const trial = at("TOWN:4,1");
  assert.equal(ticksToMove(trial, BUTTONS.DOWN), 16);
  const camera = only("camera", trial.play("hold DOWN 16"));
  assert.deepEqual(camera, Array.from({ length: 16 }, (_, tick) => [64, 33 + tick]));
  trial.play("wait 1");
  assert.equal(ticksToMove(trial, BUTTONS.RIGHT), 18);
  assert.equal(ticksToMove(trial, BUTTONS.LEFT), 16, "the next turn, on the move, is free");
});

Deno.test("a tap turns the player without a step", () => {
  const trial = at("TOWN:4,4");
  const ops = trial.play("wait 1", "press RIGHT", "wait 30");
  assert.equal(trial.place, "TOWN:4,4");
  assert.deepEqual(only("entity", ops).findLast(([entity]) => entity === 0), [0, 1, 2, 1]);
});

Deno.test("the player strides with each foot in turn", () => {
  const poses = only("entity", at("TOWN:4,1").play("hold DOWN 32")).filter(([id]) => id === 0);
  assert.deepEqual(poses.map((pose) => pose.slice(2)), [[0, 0], [3, 0], [0, 0], [3, 1], [0, 0]]);
});

for (
  const [what, from, walk, to] of [
    ["a wall", "TOWN:4,5", "RIGHT 5", "TOWN:5,5"],
    ["the border", "TOWN:1,4", "LEFT 5", "TOWN:0,4"],
    ["a person", "TOWN:5,5", "DOWN 5", "TOWN:5,6"],
    ["raised ground, from below", "TOWN:6,6", "RIGHT 5", "TOWN:7,6"],
    ["raised ground, from above", "TOWN:9,6", "LEFT 5", "TOWN:8,6"],
    ["a ledge, from below", "TOWN:1,7", "UP 5", "TOWN:1,7"],
    ["a wall on the next map", "TOWN:3,1", "UP 5", "LANE:5,3"],
    ["no hidden person", "TOWN:6,7", "RIGHT 2", "TOWN:8,7"],
  ]
) {
  Deno.test(`the player is stopped by ${what}`, () => {
    const trial = at(from);
    trial.play(`walk ${walk}`);
    assert.equal(trial.place, to);
  });
}

Deno.test("a hop clears the ledge in an arc, and takes 38 ticks", () => {
  const trial = at("TOWN:1,5");
  const lifts = playerMoves(trial.play("hold DOWN 1", "hold UP 36")).map((move) => +move[3]);
  assert.deepEqual([trial.place, Math.max(...lifts), lifts.at(-1)], ["TOWN:1,7", 12, 0]);
  assert.ok(!trial.status().waiting);
  trial.play("wait 1");
  assert.ok(trial.status().waiting);
});

Deno.test("crossing to the next map moves the origin and nothing else", () => {
  const trial = at("TOWN:2,0");
  const { display, world } = trial.game;
  trial.play("wait 500", "hold UP 17");
  world.crowd.frozen = true;
  const people = [...world.area.people, ...world.areaAt(2, -1)!.people];
  const seen = () =>
    people.map(({ billboard: { entity, sprite, x, y } }) => {
      return [entity, sprite, x - display.cameraX, y - display.cameraY];
    });
  const strolling = people.map((person) => person.pace > 0);
  const before = seen();
  const ops = trial.play("hold UP 1");

  assert.equal(trial.place, "LANE:4,3");
  assert.deepEqual(only("showMap", ops), [[0, 1, 0, 0], [2, 0, 2, 4]]);
  seen().forEach(([entity, sprite, x, y], index) => {
    const [wasEntity, wasSprite, wasX, wasY] = before[index];
    assert.deepEqual([entity, sprite], [wasEntity, wasSprite]);
    assert.ok(Math.abs(x - wasX) + Math.abs(y - 1 - wasY) <= +strolling[index]);
  });
});

Deno.test("a door fades to black and back, and its mat leads out again", () => {
  const trial = at("TOWN:2,4");
  const fades = only("fade", trial.play("walk UP 1")).flat();
  assert.deepEqual([trial.place, fades[31], fades.at(-1)], ["SHOP:1,3", -256, 0]);
  trial.play("walk DOWN 1");
  assert.equal(trial.place, "TOWN:2,4", "the player steps out of the door");
});

Deno.test("a mat is left only by pressing on", () => {
  const trial = at("SHOP:1,2");
  trial.play("walk DOWN 1", "wait 60");
  assert.equal(trial.place, "SHOP:1,3");
  trial.play("walk UP 1", "hold DOWN 18", "wait 100");
  assert.equal(trial.place, "TOWN:2,4");
});

Deno.test("a carpet takes its warp only when it is faced", () => {
  const trial = at("CAVE:2,0");
  trial.play("walk UP 1");
  assert.equal(trial.place, "CAVE:2,0");
  trial.play("walk RIGHT 1");
  assert.equal(trial.place, "TOWN:7,4");
});

Deno.test("stairs are taken by stepping on them, and not by standing on them", () => {
  const trial = at("SHOP:4,0");
  trial.play("walk RIGHT 1", "hold RIGHT 100");
  assert.equal(trial.place, "LOFT:3,0");
});

Deno.test("pads and holes fade to white, and bring the player down from above", () => {
  for (const [from, to] of [["SHOP:3,2", "LOFT:0,1"], ["LOFT:0,0", "SHOP:3,3"]]) {
    const trial = at(from);
    const ops = trial.play("walk RIGHT 1");
    assert.equal(trial.place, to);
    assert.equal(Math.max(...only("fade", ops).flat().map(Number)), 256);
    assert.deepEqual(playerMoves(ops).slice(-2).map((move) => move[3]), [6, 0]);
  }
});

Deno.test("a replaced block is drawn, is solid, and is back after leaving the map", () => {
  const trial = at("TOWN:2,1");
  trial.game.scene.replaceBlock(2, 0, WALL_BLOCK);
  trial.game.scene.replaceBlock(0, 0, FLOOR_BLOCK);
  const ops = trial.play("walk RIGHT 3");
  assert.deepEqual(only("replaceBlock", ops), [[0, 2, 0, WALL_BLOCK], [0, 0, 0, FLOOR_BLOCK]]);
  assert.equal(trial.place, "TOWN:3,1");
  trial.play("walk UP 2", "walk DOWN 2", "walk RIGHT 1");
  assert.equal(trial.place, "TOWN:4,1");
});

Deno.test("night tints the outdoors, darkness a cave, and neither a room", () => {
  const trial = new Trial(records, { warp: "TOWN:2,4", time: "night" });
  const tints = (...lines: string[]) => only("tint", trial.play(...lines));
  const [night] = tints("wait 1");
  assert.ok(night[2] > night[0] && +night[2] < 256);
  assert.deepEqual(tints("walk UP 1"), [[256, 256, 256]]);
  assert.deepEqual(tints("walk DOWN 1"), [night]);
  assert.ok(tints("walk RIGHT 5", "walk UP 1")[0][2] < night[0]);
});

Deno.test("L and R step through the pitches, and stop at the ends", () => {
  const ops = at("TOWN:4,4").play("hold R 50", "wait 1", "press R", "press R", "press L");
  assert.deepEqual(only("pitch", ops), [[35, 0], [50, 20], [75, 20], [50, 20]]);
});

Deno.test("a tick in which nothing changes writes no op", () => {
  const trial = at("LOFT:2,1");
  trial.play("wait 1");
  assert.deepEqual(trial.play("wait 300"), []);
});

Deno.test("no mashing of buttons puts the player in a wall or in a person", () => {
  const presses = fc.array(fc.tuple(fc.nat(0x3ff), fc.nat(40)), { minLength: 150, maxLength: 200 });
  fc.assert(
    fc.property(presses, fc.nat(), (presses, seed) => {
      const trial = new Trial(records, { seed });
      const { world } = trial.game;
      for (const [buttons, ticks] of presses) {
        // Thins the directions out, or DOWN would win half the time. The yard has no START menu.
        trial.hold(buttons & (0x307 | 0x10 << ticks % 4), ticks);
        const { cellX, cellY } = world.player;
        if (!trial.status().waiting) continue;
        assert.ok(
          world.area.isWalkable(cellX, cellY) && !world.crowd.at(cellX, cellY),
          trial.place,
        );
      }
    }),
    { seed: 1, numRuns: 60 },
  );
});
