/** A tape on a console gives V8's ops on every tick, and the sim's frame at every mark. */

import assert from "node:assert/strict";
import { op } from "../../../headless/tour/mod.ts";
import { crc32 } from "../../../schema/crc32.ts";
import { framesAt } from "../../../headless/tape/frames.ts";
import { compareFrames, describe, isTolerated } from "../../support/compare-frames.ts";
import type { AutopilotRun, PlayedTape, TestConsole } from "../test-console.ts";
import type { Check, ReportFolder } from "./check.ts";
import { labelAt } from "../../support/label.ts";

/** Between marks, one tick in this many is drawn. `bench psp` draws them all. */
const DRAWN_EVERY = 32;

/** Small mistakes that a backend could make, as ops that make the sim draw them. */
const PLANTED: Record<string, number[]> = {
  "no player": op("hideEntity", 0),
  "5% darker": op("tint", 243, 243, 243),
  "one stray glyph": labelAt(128, 32, 0x80),
  "pitch off by 1°": op("pitch", 36, 0),
};

export function tapeChecks(device: TestConsole, reports: ReportFolder): Check[] {
  const runs = new Map<PlayedTape, Promise<AutopilotRun>>();
  function runOf(played: PlayedTape): Promise<AutopilotRun> {
    const plan = {
      ...played,
      marks: played.marks.map(({ tick }) => tick),
      draws: (tick: number) => tick % DRAWN_EVERY === 0,
    };
    if (!runs.has(played)) runs.set(played, device.runAutopilot(plan, played.files));
    return runs.get(played)!;
  }

  const [first] = device.playedTapes;
  return [
    ...device.playedTapes.map((played) => ({
      name: played.name,
      run: async () => await compareTape(device, reports, played, await runOf(played)),
    })),
    {
      name: "planted-faults",
      run: async () => await plantFaults(device, first, await runOf(first)),
    },
  ];
}

export async function compareTape(
  device: TestConsole,
  reports: ReportFolder,
  played: PlayedTape,
  run: AutopilotRun,
) {
  await reports.keep(`${played.name}.log`, new TextEncoder().encode(run.log.join("\n")));
  assertSameOps(run, played.ops);

  const ticks = played.marks.map(({ tick }) => tick);
  const frames = await framesAt(device.render, device.game.pak, played, ticks, "pixels");

  const [failures, worst] = [[] as string[], { pixels: 0, blots: 0 }];
  for (const [index, { name, tick }] of played.marks.entries()) {
    const [drawn, sim] = [
      run.written[`frame-${tick}.rgba`],
      frames[index],
    ];
    const difference = compareFrames(drawn, sim.rgba!);
    const stem = `${played.name}.${name}`;
    await reports.keepFrames(stem, [drawn, sim.rgba!, difference.map]);
    failures.push(
      ...device.inspect?.(run.written[`ge-${tick}.bin`]).map((rule) => `${name}: ${rule}`) ?? [],
    );
    if (!isTolerated(difference)) {
      failures.push(
        `${name} differs by ${describe(difference)}, of ${describe(difference.allowed)} allowed`,
      );
    }
    const { triangles } = run.figures[tick];
    if (triangles !== sim.triangles) {
      failures.push(`${name} has ${triangles} triangles, not ${sim.triangles}`);
    }
    worst.pixels = Math.max(worst.pixels, difference.pixels);
    worst.blots = Math.max(worst.blots, difference.blots);
  }
  assert.ok(failures.length === 0, failures.join("; "));
  return `${played.ops.length} ticks, ${ticks.length} frames, at worst ${describe(worst)}`;
}

/** The tolerance must tell the console's first marked frame from each slightly wrong version of it. */
async function plantFaults(
  { render, game }: TestConsole,
  { ops, marks: [{ tick }] }: PlayedTape,
  run: AutopilotRun,
) {
  const counts = [];
  for (const [name, extra] of Object.entries(PLANTED)) {
    const before = ops.slice(0, tick).map((ops) => ({ ops }));
    const { frames } = await render(game.pak, [...before, {
      ops: [...ops[tick], ...extra],
      ask: ["pixels"],
    }]);
    const difference = compareFrames(run.written[`frame-${tick}.rgba`], frames[0].rgba!);
    assert.ok(!isTolerated(difference), `"${name}" passed, with ${describe(difference)}`);
    counts.push(`${name} ${difference.blots}`);
  }
  return `all refused; blots: ${counts.join(", ")}`;
}

export function assertSameOps(run: AutopilotRun, all: PlayedTape["ops"]): void {
  assert.equal(run.fault, undefined);
  assert.equal(run.figures.length, all.length);
  const strayTick = all.findIndex((ops, tick) =>
    run.figures[tick].opsCrc !== crc32(new Uint8Array(ops.slice().buffer))
  );
  assert.equal(strayTick, -1, `The ops of tick ${strayTick} are not V8's`);
}
