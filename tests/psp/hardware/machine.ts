/**
 * The hardware model: the EBOOT itself, on a clock that counts misses of the caches and the GE's
 * work. The runtime times itself as it does on a console, so its own figures are the model's.
 */

import { createHash } from "node:crypto";
import { TaskError } from "../../../schema/task-error.ts";
import {
  decodeFigures,
  encodePlan,
  FIGURES_FILE,
  type Plan,
  PLAN_FILE,
  RESULT_FILE,
} from "../../console/autopilot.ts";
import type { FileRead } from "../../console/pak-reads.ts";
import type { AutopilotRun, Folder } from "../../console/test-console.ts";
import { GAME_FOLDER } from "../../emulators/ppsspp/session.ts";
import { FRAME_MICROS } from "../frame-model.ts";
import { CYCLES_A_MICRO } from "./constants.ts";
import { Cpu, syscall } from "./cpu.ts";
import { type GeFrame, GeSampler } from "./ge-sampler.ts";
import { type Call, Kernel } from "./kernel.ts";
import { loadProgram } from "./loader.ts";
import { Memory, USER_MEMORY } from "./memory.ts";
import { stickCalls } from "./stick.ts";

const BLANK_CYCLES = Math.round(FRAME_MICROS * CYCLES_A_MICRO);
/** A run that takes more blanks than this is stuck. */
const MOST_BLANKS = { boot: 3600, tick: 10 };
const GE_DRAWING = 2;
/** Where a thread goes when its function returns. */
const THREAD_EXIT = USER_MEMORY.start;

export interface HardwareRun extends AutopilotRun {
  /** One entry for each list that the GE was given. */
  readonly geFrames: readonly GeFrame[];
  readonly instructions: number;
  readonly missCycles: number;
  readonly reads: readonly FileRead[];
}

/** Buttons are the firmware's bits. A stick rests at 128. */
export interface Pad {
  readonly buttons: number;
  readonly stick?: readonly [x: number, y: number];
}

type PadAt = (tick: number) => Pad | undefined;

interface Conditions {
  readonly padAt?: PadAt;
  /** How much longer than the model says the GE takes over each frame, counted from 0. */
  readonly geDelayMicros?: (frame: number) => number;
}

/** Boots the EBOOT in `game`, and has its autopilot play. */
export async function runOnModel(
  game: Folder,
  plan: Plan,
  { padAt, geDelayMicros = () => 0 }: Conditions = {},
): Promise<HardwareRun> {
  const files = new Map(Object.entries({ ...game, [PLAN_FILE]: encodePlan(plan) }));
  const memory = new Memory();
  const [cpu, ge] = [await Cpu.start(memory), new GeSampler(memory)];
  const kernel = new Kernel(cpu);
  const { entry, end, imports } = loadProgram(game["EBOOT.PBP"], memory);

  const reads: FileRead[] = [];
  const firmware = {
    ...systemCalls(kernel, end),
    ...deviceCalls(kernel, (list) => geDelayMicros(ge.frames.length) + ge.draw(list)),
    ...padCalls(memory, padAt),
    ...stickCalls(memory, files, reads),
  };
  const byNid = new Map(Object.entries(firmware).map(([name, call]) => [nidOf(name), call]));
  const calls = [...imports, { nid: nidOf("sceKernelExitThread"), stub: THREAD_EXIT }]
    .map(({ nid, stub }, index) => {
      memory.words[stub >> 2] = syscall(index);
      return byNid.get(nid) ?? (() => {
        throw new TaskError(`The model's firmware has no function 0x${(nid >>> 0).toString(16)}.`);
      });
    });

  const path = new TextEncoder().encode(`ms0:/${GAME_FOLDER}/EBOOT.PBP\0`);
  kernel.startThread(kernel.createThread(entry, 0, 4096), path, THREAD_EXIT);
  const deadline = (MOST_BLANKS.boot + MOST_BLANKS.tick * plan.buttons.length) * BLANK_CYCLES;
  if (!kernel.run(calls, deadline, () => files.has(RESULT_FILE))) {
    throw new TaskError(`The program did not finish on the model: no ${RESULT_FILE}.`);
  }
  return {
    fault: new TextDecoder().decode(files.get(RESULT_FILE)) || undefined,
    figures: decodeFigures(files.get(FIGURES_FILE)),
    written: Object.fromEntries([...files].filter(([name, bytes]) => bytes !== game[name])),
    log: [],
    geFrames: ge.frames,
    instructions: cpu.instructions,
    missCycles: cpu.missCycles,
    reads,
  };
}

const nidOf = (name: string) => createHash("sha1").update(name).digest().readInt32LE();
const ignored = (...names: string[]) => Object.fromEntries(names.map((name) => [name, () => {}]));

function systemCalls(kernel: Kernel, programEnd: number): Record<string, Call> {
  const { cpu } = kernel;
  const heap = programEnd + 255 & ~255;
  const sleepForever = () => kernel.sleep(() => Infinity);
  const semaphores: { signals: number; waits: number }[] = [];
  return {
    sceKernelCreateThread: (_name, entry, priority, stackBytes) =>
      kernel.createThread(entry, priority, stackBytes),
    sceKernelStartThread: (id, bytes, at) =>
      kernel.startThread(id, cpu.memory.bytes.slice(at, at + bytes), THREAD_EXIT),
    sceKernelExitThread: sleepForever,
    sceKernelSleepThreadCB: sleepForever,
    sceKernelDelayThread(micros) {
      const end = kernel.now + micros * CYCLES_A_MICRO;
      kernel.sleep(() => end);
    },
    sceKernelChangeThreadPriority: (_self, priority) => kernel.setPriority(priority),
    sceKernelCreateSema: () => semaphores.push({ signals: 0, waits: 0 }) - 1,
    sceKernelSignalSema: (id) => void semaphores[id].signals++,
    sceKernelWaitSema(id) {
      const turn = ++semaphores[id].waits;
      kernel.sleep(() => semaphores[id].signals >= turn ? 0 : Infinity);
    },
    sceKernelGetSystemTimeLow: () => kernel.now / CYCLES_A_MICRO,
    sceKernelMaxFreeMemSize: () => kernel.stacksAt - heap,
    sceKernelGetBlockHeadAddr: () => heap,
    sceKernelDcacheWritebackAll: () => cpu.writeBack(),
    ...ignored("sceKernelAllocPartitionMemory"),
    ...ignored("sceKernelCreateCallback", "sceKernelRegisterExitCallback"),
    ...ignored("scePowerSetClockFrequency", "scePowerTick"),
  };
}

function deviceCalls(kernel: Kernel, geMicros: (list: number) => number): Record<string, Call> {
  const blanks = () => Math.floor(kernel.now / BLANK_CYCLES);
  let [chunkCycles, soundEndsAt] = [0, 0];
  return {
    sceDisplayGetVcount: blanks,
    sceDisplayWaitVblankStart() {
      const next = (blanks() + 1) * BLANK_CYCLES;
      kernel.sleep(() => next);
    },
    sceGeListEnQueue(list) {
      kernel.geEndsAt = kernel.now + Math.ceil(geMicros(list) * CYCLES_A_MICRO);
    },
    sceGeDrawSync: (peeks) =>
      peeks ? (kernel.now < kernel.geEndsAt ? GE_DRAWING : 0) : kernel.sleep(() => kernel.geEndsAt),
    sceAudioSRCChReserve(frames, framesPerSecond) {
      chunkCycles = Math.round(frames / framesPerSecond * 1e6 * CYCLES_A_MICRO);
    },
    sceAudioSRCOutputBlocking() {
      const start = Math.max(kernel.now, soundEndsAt);
      soundEndsAt = start + chunkCycles;
      kernel.sleep(() => start);
    },
    ...ignored("sceDisplaySetMode", "sceDisplaySetFrameBuf"),
  };
}

/** The runtime reads the pad once a tick. The stick is read only in the mode that asks for it. */
function padCalls({ bytes, words }: Memory, padAt?: PadAt): Record<string, Call> {
  let [tick, readsStick] = [0, false];
  return {
    sceCtrlSetSamplingMode: (mode) => void (readsStick = mode === 1),
    sceCtrlPeekBufferPositive(sample) {
      const { buttons, stick } = padAt?.(tick++) ?? { buttons: 0 };
      words[(sample >> 2) + 1] = buttons;
      bytes.set(readsStick && stick || [128, 128], sample + 8);
      return 1;
    },
    ...ignored("sceCtrlSetSamplingCycle"),
  };
}
