/** Writes what a console's autopilot plays, and reads back what it wrote. */

import {
  AUTOPILOT_BLIND,
  AUTOPILOT_KEEPS_TIME,
  AUTOPILOT_LEAVES,
  AUTOPILOT_MAGIC,
  AUTOPILOT_MARK,
  AUTOPILOT_SILENT,
  AUTOPILOT_UNSEEN,
  AutopilotHeader,
  AutopilotWarp,
  TickFigures,
} from "../../schema/console.ts";
import type { BootOptions } from "../../schema/host.ts";
import { joinBytes, type Values } from "../../schema/struct.ts";

export type Warp = Values<typeof AutopilotWarp>;
export type Figures = Values<typeof TickFigures>;

/** How long storage takes, beyond what the emulator makes it take. */
export type Pace = Pick<
  Values<typeof AutopilotHeader>,
  "requestMicros" | "readMicrosPerKib" | "writeMicrosPerKib"
>;

export interface Plan {
  readonly options: BootOptions;
  /** One entry a tick. */
  readonly buttons: readonly number[];
  /** The ticks whose frames are wanted. */
  readonly marks: readonly number[];
  /** Whether to draw a tick that is not marked. All are drawn, if left out. */
  readonly draws?: (tick: number) => boolean;
  /** Only marked frames reach the GPU. The others are built and timed. */
  readonly blind?: boolean;
  /** At the end, the program leaves as it does by the system's menu. */
  readonly leaves?: boolean;
  /** A tick that is not drawn still takes a frame's time. */
  readonly keepsTime?: boolean;
  /** No sound is made. */
  readonly silent?: boolean;
  /** In the order of their ticks. */
  readonly warps?: readonly Warp[];
  readonly pace?: Pace;
  /** For the emulator: the sound is wanted, so it must not hurry. */
  readonly heard?: boolean;
  /** For the emulator: each change to a file is wanted. */
  readonly traced?: boolean;
}

export const PLAN_FILE = "autopilot.bin";
export const FIGURES_FILE = "figures.bin";
/** Written last. It is empty, or holds the fault's text. */
export const RESULT_FILE = "result.txt";

const AT_ONCE: Pace = { requestMicros: 0, readMicrosPerKib: 0, writeMicrosPerKib: 0 };

export function encodePlan(plan: Plan): Uint8Array {
  const { options, buttons, marks, draws = () => true, warps = [], pace = AT_ONCE } = plan;
  const ticks = Uint16Array.from(buttons, (held, tick) => {
    return held | (marks.includes(tick) ? AUTOPILOT_MARK : draws(tick) ? 0 : AUTOPILOT_UNSEEN);
  });
  return joinBytes([
    AutopilotHeader.encode([{
      magic: AUTOPILOT_MAGIC,
      tickCount: ticks.length,
      warpCount: warps.length,
      flags: (plan.blind ? AUTOPILOT_BLIND : 0) | (plan.leaves ? AUTOPILOT_LEAVES : 0) |
        (plan.keepsTime ? AUTOPILOT_KEEPS_TIME : 0) | (plan.silent ? AUTOPILOT_SILENT : 0),
      ...pace,
    }]),
    new Uint8Array(ticks.buffer),
    AutopilotWarp.encode([...warps]),
    new TextEncoder().encode(JSON.stringify(options)),
  ]);
}

/** One entry a tick. A log that a power cut ended may stop within one, which is left out. */
export function decodeFigures(log: Uint8Array = new Uint8Array()): Figures[] {
  return Array.from(
    { length: Math.floor(log.length / TickFigures.bytes) },
    (_, tick) => TickFigures.decode(log, tick * TickFigures.bytes),
  );
}

/** Whether these could be a console's, and not some other file's bytes. */
export function isFigures(ticks: readonly Figures[]): boolean {
  return ticks.every(({ flags, buttons }) => flags < 256 && buttons < 0x10000);
}
