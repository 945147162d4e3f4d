import assert from "node:assert/strict";
import { type Rng, seededRng } from "../../../guest/base/rng.ts";
import { PAD } from "../../../headless/tape/intent/goto.ts";
import { type Facing, STEP_X, STEP_Y } from "../../../schema/records/facing.ts";
import { FACINGS } from "./approaches.ts";
import { FieldComparison, gen, guestAt, isLift } from "./comparison.ts";

const MOVES = 250;

/** A place on every tileset, and several with ledges, raised ground and neighbours. */
const STARTS = [
  ...["PALLET_TOWN:10,1", "VIRIDIAN_CITY:20,26", "CERULEAN_CITY:19,18", "SAFFRON_CITY:9,30"],
  ...["ROUTE_1:7,4", "ROUTE_3:12,6", "ROUTE_4:44,3", "ROUTE_5:9,2", "ROUTE_9:12,6", "ROUTE_22:8,6"],
  ...["MT_MOON_B2F:25,10", "SILPH_CO_7F:5,5", "SAFFRON_GYM:9,16", "CELADON_MART_2F:2,2"],
  ...gen.tilesets.map(({ name }) => {
    const map = gen.maps.findLast((map) =>
      map.tileset === name && map.warps.length > 0 && !isLift(map)
    )!;
    return `${map.name}:${map.warps[0].cellX},${map.warps[0].cellY}`;
  }),
];

/** Runs of one direction, with pauses between some. */
function* randomMoves(rng: Rng): Generator<Facing | undefined> {
  while (true) {
    const facing = (rng.byte() & 3) as Facing;
    for (let left = 1 + rng.byte() % 6; left > 0; left--) yield facing;
    if (rng.byte() < 100) yield undefined;
  }
}

Deno.test("seeded random walks keep the cartridge's positions, facing and timing", () => {
  using both = new FieldComparison({ withPartner: true });
  const maps = new Set<string>();
  /** How many moves took each number of ticks. */
  const lengths: Record<number, number> = {};
  let [moves, mapChanges] = [0, 0];

  STARTS.forEach((start, seed) => {
    const rng = seededRng(seed);
    both.place(start);
    const { world } = both.guest.game;
    const { player } = world;
    for (const facing of randomMoves(rng).take(MOVES)) {
      const { area, cellX, cellY } = { ...player, area: world.area };
      maps.add(area.map.name);
      // Holes need the map's script, and have a check of their own.
      if (facing !== undefined && area.fallAt(cellX + STEP_X[facing], cellY + STEP_Y[facing])) {
        continue;
      }
      const from = both.guest.place;
      const ticks = both.move(facing === undefined ? 0 : PAD[facing], rng.byte() < 128);
      moves++;
      if (world.area !== area) mapChanges++;
      else {
        assert.equal(ticks.guest, ticks.cartridge, `A move from ${from} took another time`);
        lengths[ticks.guest] = (lengths[ticks.guest] ?? 0) + 1;
      }
    }
  });

  console.log(`${moves} moves on ${maps.size} maps, ${mapChanges} changes of map; ticks:`, lengths);
  assert.ok(maps.size >= 20 && mapChanges >= 20);
  assert.equal(Object.keys(lengths).length, 3, "turns and bumps, steps, and hops were all seen");
});

Deno.test("the comparison notices one wall that the cartridge lacks", () => {
  using both = new FieldComparison({ withPartner: true });
  both.place("PALLET_TOWN:9,7");
  const { area } = both.guest.game.world;
  both.guest.game.scene.replaceBlock(4, 4, area.blockAt(4, 4));
  assert.throws(() => both.move(PAD[0]), /The guest differs/);
});

Deno.test("every kind of ledge and of raised ground acts as on the cartridge", () => {
  using both = new FieldComparison({ withPartner: true });
  const tried = new Set<string>();
  for (const map of gen.maps) {
    const { world } = guestAt(`${map.name}:0,0`).game;
    const { area } = world;
    const { ledges, landBarriers } = area.tileset;
    const special = [...ledges.map(({ ledge }) => ledge), ...landBarriers.flatMap(Object.values)];
    for (let cell = 0; special.length > 0 && cell < area.widthCells * area.heightCells; cell++) {
      const [x, y] = [cell % area.widthCells, Math.floor(cell / area.widthCells)];
      if (!special.includes(area.tileAt(x, y)) || area.fallAt(x, y)) continue;
      for (const facing of FACINGS) {
        const [fromX, fromY] = [x - STEP_X[facing], y - STEP_Y[facing]];
        const kind = `${map.tileset} ${area.tileAt(fromX, fromY)} ${area.tileAt(x, y)} ${facing}`;
        if (!area.isWalkable(fromX, fromY) || world.crowd.at(fromX, fromY) || tried.has(kind)) {
          continue;
        }
        tried.add(kind);
        both.place(`${map.name}:${fromX},${fromY}`, facing);
        both.move(PAD[facing]);
      }
    }
  }
  console.log(`${tried.size} pairs of tiles, by direction`);
  assert.ok(tried.size > 50);
});
