/** With touch encounters, what is met fits the map's table. For any cartridge. */

import assert from "node:assert/strict";
import { seededRng } from "../../../guest/base/rng.ts";
import { type Habitat, habitatAt } from "../../../guest/world/creatures/habitat.ts";
import { towards } from "../../../guest/world/walker.ts";
import { PAD } from "../../../headless/tape/intent/goto.ts";
import type { Creature } from "../../../schema/gen/encounters.ts";
import type { Gen } from "../../../schema/gen/mod.ts";
import { BUTTONS } from "../../../schema/host.ts";
import { DOWN } from "../../../schema/records/facing.ts";
import { type Game, recordsOf, TestGame } from "../test-game.ts";

/** After so long with no meeting, the hunter is put down on another cell. */
const PATIENCE_TICKS = 600;
/** A standard normal variable is over this once in 100,000 times. */
const RARE = 4.265;

/** How often each was met, by `SPECIES:LEVEL`. */
export type Tally = Map<string, number>;

const add = (tally: Tally, { species, level }: Creature, count: number) =>
  tally.set(`${species}:${level}`, (tally.get(`${species}:${level}`) ?? 0) + count);

/** Every map, with no people and no way off it. */
export function sealedRecords(gen: Gen) {
  const sealed = { people: [], warps: [], connections: [], falls: [], floors: [] };
  return recordsOf({ ...gen, maps: gen.maps.map((map) => ({ ...map, ...sealed })) });
}

/** Runs at the nearest creature, by buttons, again and again. Each battle is over at once. */
export function hunt(
  records: ReturnType<typeof sealedRecords>,
  { map, habitat, party }: { map: string; habitat: Habitat; party: string },
  meetings: number,
  seed = 0,
) {
  const { game } = new TestGame(records, {
    ...{ warp: `${map}:0,0`, party, seed },
    ...{ touchEncounters: true, running: true, resuming: false },
  });
  const { data: { battleData }, display, field, progress, world } = game;
  const [cells, rng, tally] = [cellsOf(game, habitat), seededRng(seed), new Map() as Tally];
  let [met, ticks, lastMet] = [0, 0, -PATIENCE_TICKS];
  // A free moment is copied before each battle, which would take most of the time.
  game.saves.moment.hold = () => {};
  game.hooks.fight = function* (opponent) {
    assert.ok(opponent.kind === "wild");
    if (game.creatures.wildlife.met?.habitat === habitat) {
      add(tally, { ...opponent, species: battleData.species(opponent.species).name }, 1);
      [met, lastMet] = [met + 1, ticks];
    }
    display.showsArena = true;
    yield;
    display.showsArena = false;
    return "ran";
  };
  for (; met < meetings; ticks++) {
    assert.ok(ticks < (met + 10) * PATIENCE_TICKS, `There is too little to meet on ${map}`);
    if (ticks - lastMet >= PATIENCE_TICKS && field.isAtRest) {
      const [cellX, cellY] = cells[(rng.byte() << 8 | rng.byte()) % cells.length];
      progress.travel = habitat === "water" ? "surf" : "walk";
      field.start({ map: world.area.map.id, cellX, cellY }, DOWN);
      lastMet = ticks;
    }
    const isLost = field.isAtRest && rng.byte() < 48;
    game.frame(BUTTONS.B | (isLost ? PAD[rng.byte() & 3] : padToNearest(game, habitat)));
  }
  return { tally, ticks };
}

/** Pearson's χ², and the value that it is over by chance once in 100,000 times. */
export function chiSquare(tally: Tally, slots: readonly Creature[], chances: readonly number[]) {
  const total = [...tally.values()].reduce((sum, count) => sum + count);
  const expected: Tally = new Map();
  slots.forEach((slot, index) => add(expected, slot, total * chances[index] / 256));
  let value = [...tally.keys()].every((key) => expected.has(key)) ? 0 : Infinity;
  for (const [key, count] of expected) value += ((tally.get(key) ?? 0) - count) ** 2 / count;
  const freedom = expected.size - 1;
  return { value, freedom, limit: chiSquareLimit(freedom) };
}

/** By Wilson and Hilferty's approximation. */
export function chiSquareLimit(freedom: number): number {
  const variance = 2 / (9 * freedom);
  return freedom * (1 - variance + RARE * Math.sqrt(variance)) ** 3;
}

function cellsOf({ data, world: { area } }: Game, habitat: Habitat): [number, number][] {
  const wildlife = data.battleData.wildlife(area.map.id)!;
  const cells = Array.from(
    { length: area.widthCells * area.heightCells },
    (_, at): [number, number] => [at % area.widthCells, at / area.widthCells | 0],
  ).filter(([x, y]) => habitatAt(area, wildlife, x, y) === habitat);
  assert.ok(cells.length > 0, `Nothing of ${area.map.name} is ${habitat}`);
  return cells;
}

function padToNearest({ creatures, world: { player } }: Game, habitat: Habitat): number {
  let [pad, least] = [0, Infinity];
  for (const creature of creatures.wildlife.creatures) {
    if (!creature.isInSight || creature.habitat !== habitat) continue;
    const { targetX, targetY } = creature;
    const cells = Math.abs(targetX - player.cellX) + Math.abs(targetY - player.cellY);
    if (cells < least) [pad, least] = [PAD[towards(player, targetX, targetY)], cells];
  }
  return pad;
}
