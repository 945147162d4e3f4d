/** A tape on a console gives V8's ops on every tick, and the sim's frame at every mark. */

import assert from "node:assert/strict";
import { crc32 } from "../../../schema/crc32.ts";
import { OPS, type OpSpec } from "../../../schema/ops.ts";
import { framesAt } from "../../../headless/tape/frames.ts";
import { compareFrames, type Difference, isTolerated } from "../likeness.ts";
import type { Flight, Journey, Rig } from "../rig.ts";
import type { Album, Check } from "./check.ts";

/** Between marks, one tick in this many is drawn. `bench psp` draws them all. */
const DRAWN_EVERY = 8;

const op = ({ code }: OpSpec, ...args: number[]) => [code | args.length << 16, ...args];

/** Small mistakes that a backend could make, as ops that make the sim draw them. */
const PLANTED: Record<string, number[]> = {
  "no player": op(OPS.hideEntity, 0),
  "5% darker": op(OPS.tint, 243, 243, 243),
  "one stray glyph": op(OPS.uiTile, 3, 3, 0x80),
  "pitch off by 1°": op(OPS.pitch, 36, 0),
};

const shown = ({ pixels, blots }: Difference) => `${pixels} pixels and ${blots} blots`;

export function journeyChecks(rig: Rig, album: Album): Check[] {
  const flights = new Map<Journey, Promise<Flight>>();
  function flightOf(journey: Journey): Promise<Flight> {
    const plan = {
      ...journey,
      marks: journey.marks.map(({ tick }) => tick),
      draws: (tick: number) => tick % DRAWN_EVERY === 0,
    };
    if (!flights.has(journey)) flights.set(journey, rig.fly(plan, journey.files));
    return flights.get(journey)!;
  }

  const [first] = rig.journeys;
  return [
    ...rig.journeys.map((journey) => ({
      name: journey.name,
      run: async () => await compareJourney(rig, album, journey, await flightOf(journey)),
    })),
    {
      name: "planted-faults",
      run: async () => await plantFaults(rig, first, await flightOf(first)),
    },
  ];
}

export async function compareJourney(rig: Rig, album: Album, journey: Journey, flight: Flight) {
  await album.keep(`${journey.name}.log`, new TextEncoder().encode(flight.log.join("\n")));
  assertSameOps(flight, journey.ops);

  const ticks = journey.marks.map(({ tick }) => tick);
  const frames = await framesAt(rig.render, rig.game.pak, journey, ticks, "pixels");

  const [failures, worst] = [[] as string[], { pixels: 0, blots: 0 }];
  for (const [index, { name, tick }] of journey.marks.entries()) {
    const [drawn, sim] = [
      flight.written[`frame-${tick}.rgba`],
      frames[index],
    ];
    const difference = compareFrames(drawn, sim.rgba!);
    const stem = `${journey.name}.${name}`;
    await album.keepFrames(stem, [drawn, sim.rgba!, difference.map]);
    failures.push(
      ...rig.inspect?.(flight.written[`ge-${tick}.bin`]).map((rule) => `${name}: ${rule}`) ?? [],
    );
    if (!isTolerated(difference)) {
      failures.push(
        `${name} differs by ${shown(difference)}, of ${shown(difference.allowed)} allowed`,
      );
    }
    const { triangles } = flight.figures[tick];
    if (triangles !== sim.triangles) {
      failures.push(`${name} has ${triangles} triangles, not ${sim.triangles}`);
    }
    worst.pixels = Math.max(worst.pixels, difference.pixels);
    worst.blots = Math.max(worst.blots, difference.blots);
  }
  assert.ok(failures.length === 0, failures.join("; "));
  return `${journey.ops.length} ticks, ${ticks.length} frames, at worst ${shown(worst)}`;
}

/** The tolerance must tell the console's first marked frame from each slightly wrong version of it. */
async function plantFaults(
  { render, game }: Rig,
  { ops, marks: [{ tick }] }: Journey,
  flight: Flight,
) {
  const counts = [];
  for (const [name, extra] of Object.entries(PLANTED)) {
    const before = ops.slice(0, tick).map((ops) => ({ ops }));
    const { frames } = await render(game.pak, [...before, {
      ops: [...ops[tick], ...extra],
      ask: ["pixels"],
    }]);
    const difference = compareFrames(flight.written[`frame-${tick}.rgba`], frames[0].rgba!);
    assert.ok(!isTolerated(difference), `"${name}" passed, with ${shown(difference)}`);
    counts.push(`${name} ${difference.blots}`);
  }
  return `all refused; blots: ${counts.join(", ")}`;
}

export function assertSameOps(flight: Flight, all: Journey["ops"]): void {
  assert.equal(flight.fault, undefined);
  assert.equal(flight.figures.length, all.length);
  const strayTick = all.findIndex((ops, tick) =>
    flight.figures[tick].opsCrc !== crc32(new Uint8Array(ops.slice().buffer))
  );
  assert.equal(strayTick, -1, `The ops of tick ${strayTick} are not V8's`);
}
