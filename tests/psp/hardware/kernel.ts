/** Threads on one CPU, in modelled time, which is counted in the CPU's cycles. */

import { FIRMWARE_CYCLES } from "./constants.ts";
import { type Cpu, REGISTER, REGISTER_COUNT } from "./cpu.ts";
import { USER_MEMORY } from "./memory.ts";

/** A firmware function. What returns nothing gives 0. */
export type Call = (...args: number[]) => number | void;

/** The most that is run without a look at the other threads. */
const SLICE_CYCLES = 1 << 20;

interface Thread {
  /** The lowest goes first. */
  priority: number;
  readonly registers: Int32Array;
  wakesAt: () => number;
}

export class Kernel {
  /** When the GE will have finished. The bus serves one at a time, so each miss puts that off. */
  geEndsAt = 0;
  /** Stacks are taken from the far end of memory, down to here. */
  stacksAt = USER_MEMORY.end;
  readonly #threads: Thread[] = [];
  #current?: Thread;

  constructor(readonly cpu: Cpu) {}

  get now(): number {
    return this.cpu.cycles;
  }

  /** Returns its id. It waits to be started. */
  createThread(entry: number, priority: number, stackBytes: number): number {
    const registers = new Int32Array(REGISTER_COUNT);
    registers.set([entry, entry + 4], REGISTER.pc);
    registers[REGISTER.stack] = this.stacksAt;
    this.stacksAt -= stackBytes;
    return this.#threads.push({ priority, registers, wakesAt: () => Infinity }) - 1;
  }

  /** Its function gets a copy of `argument`, and returns to `exit`. */
  startThread(id: number, argument: Uint8Array, exit: number): void {
    const thread = this.#threads[id];
    const copy = thread.registers[REGISTER.stack] - argument.length & ~15;
    this.cpu.memory.bytes.set(argument, copy);
    thread.registers.set([argument.length, copy], REGISTER.argument);
    thread.registers[REGISTER.stack] = copy - 64;
    thread.registers[REGISTER.link] = exit;
    thread.wakesAt = () => 0;
  }

  /** Of the calling thread. */
  setPriority(priority: number): void {
    this.#current!.priority = priority;
  }

  /** Stops the calling thread until a time, which other threads may still change. */
  sleep(wakesAt: () => number): void {
    this.#current!.wakesAt = wakesAt;
  }

  /** Runs until `isDone`, and says whether it was by `deadline`. A syscall picks one of `calls`. */
  run(calls: readonly Call[], deadline: number, isDone: () => boolean): boolean {
    const { cpu } = this;
    while (!isDone()) {
      if (this.now >= deadline) return false;
      const [ready] = this.#threads.filter(({ wakesAt }) => wakesAt() <= this.now)
        .sort((a, b) => a.priority - b.priority);
      const events = [this.geEndsAt, ...this.#threads.map(({ wakesAt }) => wakesAt())];
      const until = Math.min(this.now + SLICE_CYCLES, ...events.filter((at) => at > this.now));
      if (!ready) {
        cpu.cycles = until;
        continue;
      }
      const [isDrawing, missCycles] = [this.now < this.geEndsAt, cpu.missCycles];
      this.#switchTo(ready);
      const called = cpu.run(Math.max(1, until - this.now));
      if (isDrawing) this.geEndsAt += cpu.missCycles - missCycles;
      if (called === undefined) continue;

      const args = cpu.registers.subarray(REGISTER.argument, REGISTER.argument + 6);
      cpu.cycles += FIRMWARE_CYCLES.call;
      cpu.registers[REGISTER.result] = calls[called](...args) ?? 0;
      cpu.jump(cpu.registers[REGISTER.link]);
    }
    return true;
  }

  #switchTo(thread: Thread): void {
    // Once awake, it stays so whatever becomes of what it waited for.
    thread.wakesAt = () => 0;
    if (thread === this.#current) return;
    this.#current?.registers.set(this.cpu.registers);
    this.cpu.restore(thread.registers);
    this.cpu.cycles += FIRMWARE_CYCLES.threadSwitch;
    this.#current = thread;
  }
}
