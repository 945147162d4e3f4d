/** What must make no difference to a run: where the executable is loaded, and a sleep. */

import assert from "node:assert/strict";
import { FIGURES_DRAWN } from "../../../schema/console.ts";
import type { Check } from "../../console/checks/check.ts";
import { assertSameOps } from "../../console/checks/journey.ts";
import type { Journey } from "../../console/rig.ts";
import { framesAt } from "../../../headless/tape/frames.ts";
import { vitaTriangles } from "../../../headless/tour/budget.ts";
import { fly, type VitaFlight, type VitaRig } from "../rig.ts";
import { BASES } from "../../emulators/vita/vita.ts";

const SLEEP_SECONDS = 3600;

function planOf(journey: Journey) {
  const marks = journey.marks.map(({ tick }) => tick);
  return { ...journey, marks, draws: () => false, keepsTime: true };
}

function assertSameFrames({ marks }: Journey, one: VitaFlight, other: VitaFlight): void {
  for (const { name, tick } of marks) {
    const [frame, twin] = [one, other].map(({ written }) => written[`frame-${tick}.rgba`]);
    assert.ok(frame.every((level, at) => level === twin[at]), `The frames at ${name} differ`);
  }
}

export function samenessChecks({ start, render, game, journeys: [journey] }: VitaRig): Check[] {
  const plan = planOf(journey);
  let first: VitaFlight | undefined;
  const plainly = () => first ??= fly(start, plan, { bases: BASES[0] });

  function twoBases(): string {
    const moved = fly(start, plan, { bases: BASES[1] });
    for (const flight of [plainly(), moved]) assertSameOps(flight, journey.ops);
    assertSameFrames(journey, plainly(), moved);
    assert.ok(moved.stereo.some(Boolean), "It is silent");
    assert.deepEqual(moved.stereo, plainly().stereo);
    return `the same ops, frames and samples at ${
      BASES.map(([code]) => `0x${code.toString(16)}`).join(" and ")
    }`;
  }

  function sleep(): string {
    let framesBefore = 0;
    const slept = fly(start, plan, {}, (vita) => {
      vita.run(10);
      framesBefore = vita.speaker.samples().length;
      vita.sleep(SLEEP_SECONDS);
    });
    assertSameOps(slept, journey.ops);
    assertSameFrames(journey, plainly(), slept);
    assert.ok(slept.staleCalls > 0, "Nothing was read after the sleep");
    assert.ok(slept.stereo.subarray(framesBefore).some(Boolean), "It is silent after the sleep");
    return "after an hour's sleep the pak is opened again, and frames and sound go on";
  }

  /** What `budget` counts must be no less than what the GPU is given, and not far over. */
  async function budgetModel(): Promise<string> {
    const { figures, loads } = plainly();
    const drawn = [...figures.keys()].filter((tick) => figures[tick].flags & FIGURES_DRAWN);
    const frames = await framesAt(render, game.pak, journey, drawn, "count");
    const shares = frames.map((frame, index) => loads[index].triangles / vitaTriangles(frame));
    const [least, most] = [Math.min(...shares), Math.max(...shares)];
    assert.ok(most <= 1 && most > 0.95, `The GPU was given ${most} times what is counted`);
    return `the GPU is given ${least.toFixed(2)} to ${most.toFixed(2)} of what budget counts`;
  }

  return [
    { name: "two-bases", run: () => Promise.try(twoBases) },
    { name: "sleep", run: () => Promise.try(sleep) },
    { name: "budget-model", run: budgetModel },
  ];
}
