/** What must make no difference to a run: where the executable is loaded, and a sleep. */

import assert from "node:assert/strict";
import { FIGURES_DRAWN } from "../../../schema/console.ts";
import type { Check } from "../../console/checks/check.ts";
import { assertSameOps } from "../../console/checks/tape.ts";
import type { PlayedTape } from "../../console/test-console.ts";
import { framesAt } from "../../../headless/tape/frames.ts";
import { vitaTriangles } from "../../../headless/tour/budget.ts";
import { runAutopilot, type TestVita, type VitaRun } from "../test-vita.ts";
import { BASES } from "../../emulators/vita/vita.ts";

const SLEEP_SECONDS = 3600;

function planOf(played: PlayedTape) {
  const marks = played.marks.map(({ tick }) => tick);
  return { ...played, marks, draws: () => false, keepsTime: true };
}

function assertSameFrames({ marks }: PlayedTape, one: VitaRun, other: VitaRun): void {
  for (const { name, tick } of marks) {
    const [frame, same] = [one, other].map(({ written }) => written[`frame-${tick}.rgba`]);
    assert.ok(frame.every((level, at) => level === same[at]), `The frames at ${name} differ`);
  }
}

export function invarianceChecks(
  { start, render, game, playedTapes: [played] }: TestVita,
): Check[] {
  const plan = planOf(played);
  let first: VitaRun | undefined;
  const plainly = () => first ??= runAutopilot(start, plan, { bases: BASES[0] });

  function twoBases(): string {
    const moved = runAutopilot(start, plan, { bases: BASES[1] });
    for (const run of [plainly(), moved]) assertSameOps(run, played.ops);
    assertSameFrames(played, plainly(), moved);
    assert.ok(moved.stereo.some(Boolean), "It is silent");
    assert.deepEqual(moved.stereo, plainly().stereo);
    return `the same ops, frames and samples at ${
      BASES.map(([code]) => `0x${code.toString(16)}`).join(" and ")
    }`;
  }

  function sleep(): string {
    let framesBefore = 0;
    const slept = runAutopilot(start, plan, {}, (vita) => {
      vita.run(10);
      framesBefore = vita.speaker.samples().length;
      vita.sleep(SLEEP_SECONDS);
    });
    assertSameOps(slept, played.ops);
    assertSameFrames(played, plainly(), slept);
    assert.ok(slept.staleCalls > 0, "Nothing was read after the sleep");
    assert.ok(slept.stereo.subarray(framesBefore).some(Boolean), "It is silent after the sleep");
    return "after an hour's sleep the pak is opened again, and frames and sound go on";
  }

  /** What `budget` counts must be no less than what the GPU is given, and not far over. */
  async function budgetModel(): Promise<string> {
    const { figures, loads } = plainly();
    const drawn = [...figures.keys()].filter((tick) => figures[tick].flags & FIGURES_DRAWN);
    const frames = await framesAt(render, game.pak, played, drawn, "count");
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
