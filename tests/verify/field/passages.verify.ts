import assert from "node:assert/strict";
import { playScript } from "../../../guest/world/script-state.ts";
import { PAD } from "../../../headless/tape/intent/goto.ts";
import type { GameMap } from "../../../schema/gen/map.ts";
import {
  DIRECTIONS,
  DOWN,
  type Facing,
  LEFT,
  RIGHT,
  STEP_X,
  STEP_Y,
  UP,
} from "../../../schema/records/facing.ts";
import { settle } from "../../../headless/tape/walk.ts";
import { isYellow } from "../pack.ts";
import { approachesTo, FACINGS } from "./approaches.ts";
import { FieldComparison, gen, guestAt, isLift } from "./comparison.ts";

const MAPS = isYellow ? 223 : 222;
const FACING_OF_SIDE = { north: UP, south: DOWN, west: LEFT, east: RIGHT } as const;
const BORDER_BLOCKS = 3;

/** Every warp that cannot be taken on foot in a new game, and why. */
const UNTAKEN = {
  "on water or in a wall": [
    ...["CELADON_CITY:39,19", "ROUTE_6:9,1", "ROUTE_7:11,9", "ROUTE_16:24,11"],
    ...["VIRIDIAN_FOREST_NORTH_GATE:4,0", "ROUTE_2_GATE:4,0", "VIRIDIAN_FOREST_SOUTH_GATE:4,0"],
    ...["ROCK_TUNNEL_1F:15,35", "SEAFOAM_ISLANDS_B3F:20,17", "SEAFOAM_ISLANDS_B3F:21,17"],
    ...["SEAFOAM_ISLANDS_B4F:20,17", "SEAFOAM_ISLANDS_B4F:21,17"],
    ...["LORELEIS_ROOM:4,0", "LORELEIS_ROOM:5,0"],
  ],
  "never taken by the cartridge": [
    ...["ROUTE_7:18,9", "ROUTE_8:1,9", "ROUTE_8:8,9", "ROCK_TUNNEL_1F:15,0"],
    ...["SILPH_CO_1F:16,10", "SILPH_CO_11F:5,5"],
  ],
  "pointed by a lift's script": [
    ...["CELADON_MART_ELEVATOR:1,3", "CELADON_MART_ELEVATOR:2,3"],
    ...["ROCKET_HIDEOUT_ELEVATOR:2,1", "ROCKET_HIDEOUT_ELEVATOR:3,1"],
    ...["SILPH_CO_ELEVATOR:1,3", "SILPH_CO_ELEVATOR:2,3"],
  ],
};

Deno.test("every map loads, with the cartridge's blocks up to a cell past each edge", () => {
  using both = new FieldComparison({ withPartner: true });
  assert.equal(gen.maps.length, MAPS);
  for (const { name, widthBlocks, heightBlocks } of gen.maps) {
    both.place(`${name}:0,0`);
    const { world } = both.guest.game;
    const stride = widthBlocks + 2 * BORDER_BLOCKS;
    const theirs = both.cartridge.readBytes(
      "wOverworldMap",
      stride * (heightBlocks + 2 * BORDER_BLOCKS),
    );
    for (let y = -1; y <= heightBlocks * 2; y++) {
      for (let x = -1; x <= widthBlocks * 2; x++) {
        const block = theirs[((y >> 1) + BORDER_BLOCKS) * stride + (x >> 1) + BORDER_BLOCKS];
        assert.equal(world.tileAt(x, y), world.area.tileOf(block, x, y), `${name}:${x},${y}`);
      }
    }
    assert.ok(both.guest.play("wait 1").some(([op]) => op === "showMap"));
  }
});

/** The cells along one edge of a map that have a neighbour's cell beyond them. */
function crossings(map: GameMap, facing: Facing) {
  const { world } = guestAt(`${map.name}:0,0`).game;
  const { area } = world;
  return Array.from({ length: area.widthCells * area.heightCells }, (_, cell) => {
    return { x: cell % area.widthCells, y: Math.floor(cell / area.widthCells) };
  }).flatMap(({ x, y }) => {
    const [aheadX, aheadY] = [x + STEP_X[facing], y + STEP_Y[facing]];
    const next = world.areaAt(aheadX, aheadY);
    if (!next || next === area) return [];
    const dry = area.isWalkable(x, y) &&
      next.isWalkable(aheadX - next.originX, aheadY - next.originY);
    return { place: `${map.name}:${x},${y}`, dry };
  });
}

/** Steps both through whatever is in the way. */
function forceStep(both: FieldComparison, facing: Facing): void {
  const { cartridge, guest } = both;
  playScript(guest.game, guest.game.scene.walk("player", [DIRECTIONS[facing]]));
  settle(guest);
  const restore = cartridge.onExecute("CollisionCheckOnLand", () => {
    cartridge.setRegister("f", 0);
    cartridge.returnNow();
  });
  do both.pass(PAD[facing]); while (cartridge.read("wWalkCounter") > 0);
  restore();
  both.assertAlike("after a forced step");
}

Deno.test("every connection leads where the cartridge's does", () => {
  using both = new FieldComparison({ withPartner: true });
  const forced = [];
  let count = 0;
  for (const map of gen.maps) {
    for (const connection of map.connections) {
      const facing = FACING_OF_SIDE[connection.side];
      const cells = crossings(map, facing);
      const dry = cells.findLast(({ dry }) => dry);
      both.place((dry ?? cells[0]).place, facing);
      if (dry) both.move(PAD[facing]);
      else {
        forced.push(`${map.name} ${connection.side}`);
        forceStep(both, facing);
      }
      assert.equal(both.guest.game.world.area.map.name, connection.map);
      count++;
    }
  }
  console.log(`${count} connections. With no way over on foot, so forced: ${forced.join(", ")}`);
});

/**
 * With nobody in the way, steps onto a warp from each side and, if that is not enough, pushes each
 * way. Says why the warp was not taken.
 */
function tryWarp(both: FieldComparison, map: GameMap, index: number): string | undefined {
  if (isLift(map)) return "pointed by a lift's script";
  const { cellX, cellY } = map.warps[index];
  const approaches = approachesTo(map.name, cellX, cellY).filter(({ open }) => open);
  const taken = () => both.guest.game.field.cameFrom?.warp === index;

  for (const { place, facing } of approaches) {
    for (const push of FACINGS) {
      both.place(place, facing);
      both.removePeople();
      both.move(PAD[facing], true);
      // A push in a new direction may only turn the player.
      for (let left = 2; left > 0 && !taken(); left--) both.move(PAD[push]);
      if (taken()) return;
    }
  }
  return approaches.length > 0 ? "never taken by the cartridge" : "on water or in a wall";
}

Deno.test("every warp that can be reached leads where the cartridge's does", () => {
  using both = new FieldComparison({ withPartner: true });
  const untaken: Record<string, string[]> = {};
  let taken = 0;
  for (const map of gen.maps) {
    map.warps.forEach(({ cellX, cellY }, index) => {
      const reason = tryWarp(both, map, index);
      if (reason) (untaken[reason] ??= []).push(`${map.name}:${cellX},${cellY}`);
      else taken++;
    });
  }
  console.log(`${taken} warps taken. The rest:`, untaken);
  assert.deepEqual(untaken, UNTAKEN);
});

Deno.test("every hole drops the player where the cartridge's does", () => {
  using both = new FieldComparison({ withPartner: true });
  const holes = gen.maps.flatMap((map) => (map.falls ?? []).map((fall) => ({ map, ...fall })));
  assert.equal(holes.length, 12);
  for (const { map, cellX, cellY, to } of holes) {
    const { place, facing } = approachesTo(map.name, cellX, cellY).find(({ open }) => open)!;
    both.allScripts = true;
    both.place(place, facing);
    both.guest.hold(PAD[facing]);
    settle(both.guest);
    both.pass(PAD[facing]);
    both.cartridge.runUntil(["EnterMap"]);
    both.allScripts = false;
    both.pass(0);
    both.assertAlike(`after the hole by ${place}`);
    assert.equal(both.guest.place, `${to.map}:${to.cellX},${to.cellY}`);
  }
});

Deno.test("each lift opens again onto the floor that it was entered from", () => {
  using both = new FieldComparison({ withPartner: true });
  for (const floor of ["CELADON_MART_3F", "ROCKET_HIDEOUT_B2F", "SILPH_CO_5F"]) {
    const map = gen.maps.find(({ name }) => name === floor)!;
    assert.equal(
      tryWarp(both, map, map.warps.findIndex(({ map }) => /ELEVATOR/.test(map))),
      undefined,
    );
    const { world } = both.guest.game;
    const [inwards, outwards] = world.player.cellY < 3 ? [DOWN, UP] : [UP, DOWN];
    for (const facing of [inwards, inwards]) both.move(PAD[facing]);
    // Pikachu takes some pushes to get past.
    for (let left = 12; left > 0 && world.area.map.name !== floor; left--) both.move(PAD[outwards]);
    assert.equal(world.area.map.name, floor);
  }
});
