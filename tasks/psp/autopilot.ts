/** Has the EBOOT play recorded buttons, and reads back what it wrote to the Memory Stick. */

import {
  AUTOPILOT_MAGIC,
  AUTOPILOT_MARK,
  AUTOPILOT_UNSEEN,
  AutopilotHeader,
  TickFigures,
} from "../../schema/console.ts";
import type { BootOptions } from "../../schema/host.ts";
import { joinBytes, type Values } from "../../schema/struct.ts";
import type { Folder, Ppsspp, Recording, Session } from "./ppsspp/mod.ts";

export interface Plan {
  readonly options: BootOptions;
  /** One entry a tick. */
  readonly buttons: readonly number[];
  /** The ticks whose frames are wanted. */
  readonly marks: readonly number[];
  /** Whether to draw a tick that is not marked. All are drawn, if left out. */
  readonly draws?: (tick: number) => boolean;
}

export type Figures = Values<typeof TickFigures>;

export interface Flight extends Recording {
  /** What the fault screen says, if the game stopped at one. */
  readonly fault?: string;
  /** One entry a tick; empty after a fault. */
  readonly figures: readonly Figures[];
}

const RESULT = "result.txt";
/** Generous, since the emulator's software renderer may share a core with much else. */
const SECONDS = { boot: 120, tick: 0.5 };

export function encodePlan({ options, buttons, marks, draws = () => true }: Plan): Uint8Array {
  const ticks = Uint16Array.from(buttons, (held, tick) => {
    return held | (marks.includes(tick) ? AUTOPILOT_MARK : draws(tick) ? 0 : AUTOPILOT_UNSEEN);
  });
  return joinBytes([
    AutopilotHeader.encode([{ magic: AUTOPILOT_MAGIC, tickCount: ticks.length }]),
    new Uint8Array(ticks.buffer),
    new TextEncoder().encode(JSON.stringify(options)),
  ]);
}

export async function fly(
  ppsspp: Ppsspp,
  game: Folder,
  plan: Plan,
  hold?: Session["hold"],
): Promise<Flight> {
  const recording = await ppsspp.play({
    folder: { ...game, "autopilot.bin": encodePlan(plan) },
    until: RESULT,
    timeoutSeconds: SECONDS.boot + SECONDS.tick * plan.buttons.length,
    hold,
  });
  const table = recording.written["figures.bin"] ?? new Uint8Array();
  return {
    ...recording,
    fault: new TextDecoder().decode(recording.written[RESULT]) || undefined,
    figures: Array.from(
      { length: table.length / TickFigures.bytes },
      (_, tick) => TickFigures.decode(table, tick * TickFigures.bytes),
    ),
  };
}
