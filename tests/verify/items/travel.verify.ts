/** The bicycle, Surf and boulders against the cartridge, move by move. */

import assert from "node:assert/strict";
import { TRAVELS } from "../../../guest/rules/progress.ts";
import { seededRng } from "../../../guest/base/rng.ts";
import { PAD } from "../../../headless/tape/intent/goto.ts";
import { DOWN, type Facing, UP } from "../../../schema/records/facing.ts";
import { FieldComparison } from "../field/comparison.ts";

const MOVES = 150;
const STRENGTH_ACTIVE = 0x01; // wStatusFlags1

const STARTS = {
  bike: ["PALLET_TOWN:5,6", "ROUTE_3:12,6", "ROUTE_17:10,40", "MT_MOON_1F:14,33", "ROUTE_23:8,100"],
  surf: [
    "PALLET_TOWN:5,15",
    "ROUTE_19:8,12",
    "ROUTE_12:12,20",
    "CERULEAN_CAVE_1F:22,8",
    "ROUTE_23:8,92",
  ],
};

for (const travel of ["bike", "surf"] as const) {
  Deno.test(`random moves by ${travel} keep the cartridge's cell, timing and way of going`, () => {
    using both = new FieldComparison();
    const { cartridge } = both;
    const lengths: Record<string, number> = {};
    STARTS[travel].forEach((start, seed) => {
      const rng = seededRng(seed);
      let facing: Facing = UP;
      for (let move = 0; move < MOVES; move++) {
        // Getting off is compared, and then both start again.
        if (move === 0 || both.guest.game.progress.travel !== travel) {
          both.place(start, facing);
          both.removePeople();
          both.guest.game.progress.travel = travel;
          cartridge.write("wWalkBikeSurfState", TRAVELS.indexOf(travel));
        }
        const { world, progress } = both.guest.game;
        const [from, area] = [both.guest.place, world.area];
        if (move > 0 && rng.byte() < 70) facing = (rng.byte() & 3) as Facing;
        const ticks = both.move(PAD[facing], true);
        assert.equal(progress.travel, TRAVELS[cartridge.read("wWalkBikeSurfState")], from);
        const kind = progress.travel !== travel ? "off" : world.area !== area ? "map" : ticks.guest;
        if (kind === ticks.guest) assert.equal(ticks.guest, ticks.cartridge, `from ${from}`);
        lengths[kind] = (lengths[kind] ?? 0) + 1;
      }
    });
    console.log(lengths);
    assert.ok(lengths.off > 0 && lengths[travel === "bike" ? 8 : 16] > MOVES);
  });
}

Deno.test("a boulder rolls as far as the cartridge's, and only with Strength", () => {
  using both = new FieldComparison();
  const { cartridge } = both;
  const cells = [false, true].map((isStrong) => {
    both.place("VICTORY_ROAD_1F:5,14", DOWN);
    const { guest } = both;
    const { field, world } = guest.game;
    field.isStrong = isStrong;
    cartridge.write("wStatusFlags1", isStrong ? STRENGTH_ACTIVE : 0);
    const index = world.area.people.indexOf(world.crowd.at(5, 15)!);
    guest.hold(PAD[DOWN], 200);
    cartridge.run(240, PAD[DOWN]);
    const theirs = cartridge.read("wSprite01StateData2MapY", index * 16) - 4;
    assert.deepEqual(
      [world.area.people[index].cellY, world.player.cellY],
      [theirs, cartridge.read("wYCoord")],
    );
    return theirs;
  });
  assert.ok(cells[0] === 15 && cells[1] > 15);
});
