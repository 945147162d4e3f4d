/** Has the EBOOT play recorded buttons, and reads back what it wrote to the Memory Stick. */

import {
  decodeFigures,
  encodePlan,
  FIGURES_FILE,
  type Plan,
  PLAN_FILE,
  RESULT_FILE,
} from "../console/autopilot.ts";
import type { AutopilotRun, Folder } from "../console/test-console.ts";
import type { Ppsspp, Recording, Session } from "../emulators/ppsspp/mod.ts";

/** Generous, since the emulator's software renderer may share a core with much else. */
const SECONDS = { boot: 120, tick: 0.5 };

export async function runAutopilot(
  ppsspp: Ppsspp,
  game: Folder,
  plan: Plan,
  more: Partial<Session> = {},
): Promise<AutopilotRun & Recording> {
  const recording = await ppsspp.play({
    folder: { ...game, [PLAN_FILE]: encodePlan(plan) },
    until: RESULT_FILE,
    timeoutSeconds: SECONDS.boot + SECONDS.tick * plan.buttons.length,
    heard: plan.heard,
    traced: plan.traced,
    trusted: plan.blind,
    exits: plan.leaves,
    ...more,
  });
  return {
    ...recording,
    fault: new TextDecoder().decode(recording.written[RESULT_FILE]) || undefined,
    figures: decodeFigures(recording.written[FIGURES_FILE]),
  };
}
