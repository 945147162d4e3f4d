/** Plays a console's self-test under V8, from the field to its results and back. */

import { bootInV8 } from "../../headless/tape/engine.ts";
import { parseTape } from "../../headless/tape/mod.ts";
import { playLines } from "../../headless/tape/lines.ts";
import { Recorder } from "../../headless/tape/play.ts";
import { bootOptions } from "../../headless/tape/start.ts";
import { FIGURES_DRAWN } from "../../schema/console.ts";
import { BUTTONS } from "../../schema/host.ts";
import type { Figures } from "./autopilot.ts";
import type { PlayedTape, TestConsole } from "./test-console.ts";

export const SELF_TEST_FILE = "self-test.bin";

const TO_ITS_ENTRY =
  "press START\nchoose OPTION\npress UP\npress RIGHT\npress A\npress UP\npress UP\nwait 10\nmark entry";
const BACK = "wait 10\nmark results\npress B\nwait 10\nmark back";
/** Marks, and how far into the test they are. */
const SIGHTS = { town: 1 / 15, rain: 3 / 15, menus: 9.6 / 15, battle: 14 / 15 };

/** With the `figures` of a console that had the same buttons, the guest is told what it was there. */
export function playSelfTest(
  { game, rung }: Pick<TestConsole, "game" | "rung">,
  selfTestSeconds: number,
  figures: readonly Figures[] = [],
): PlayedTape & { readonly during: readonly [from: number, to: number] } {
  const options = bootOptions({ rung, selfTestSeconds, resuming: true }, game.record);
  using guest = bootInV8(game, options);
  const player = new Recorder(guest);
  playLines(parseTape(TO_ITS_ENTRY, "the self-test"), player);
  player.hold(BUTTONS.A);
  player.setInput("isLogged", 1);

  const from = player.ops.length;
  const sights = new Map(
    Object.entries(SIGHTS).map(([name, share]) => [Math.round(60 * selfTestSeconds * share), name]),
  );
  for (let played = 0, since = from; player.status().menu?.name !== "selfTest"; played++) {
    player.hold(0);
    if (sights.has(played)) player.mark(sights.get(played)!);
    const latest = figures[from + played];
    const isDrawn = latest?.flags & FIGURES_DRAWN;
    player.setInput("missedBlanks", latest?.missedBlanks ?? 0);
    player.setInput("frameMicros", isDrawn ? workOf(figures.slice(since, from + played + 1)) : 0);
    if (isDrawn) since = from + played + 1;
  }
  // Its last tick and the first of the results are not logged.
  const during = [from, player.ops.length - 2] as const;
  playLines(parseTape(BACK, "the self-test"), player);

  const { buttons, ops, marks } = player;
  const ending = { status: guest.status(), observation: guest.observation(), save: guest.save() };
  return { name: "self-test", options, files: {}, buttons, ops, marks, during, ...ending };
}

/** Of one picture's ticks. */
function workOf(ticks: readonly Figures[]): number {
  const sum = (...phases: (keyof Figures)[]) =>
    ticks.flatMap((one) => phases.map((phase) => one[phase])).reduce((a, b) => a + b);
  const alongside = sum("guestMicros", "opsMicros", "collectMicros", "drawListMicros");
  return Math.max(1, Math.max(alongside, sum("gpuMicros")) + sum("submitMicros", "audioMicros"));
}
