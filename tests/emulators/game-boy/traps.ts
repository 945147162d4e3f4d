/**
 * Breakpoints and write watchpoints, and the loop that runs a machine with them.
 *
 * A breakpoint is an illegal opcode patched over the instruction, so code without one runs at full
 * speed. The trap then executes the instruction that it hides, and takes no emulated time.
 */
import { CPU, functionAt } from "./libmgba.ts";
import type { Machine } from "./machine.ts";

const ILLEGAL_OPCODE = 0xd3;
const BANK_BYTES = 0x4000;
const ON_CPU = { parameters: ["pointer"], result: "void" } as const;
const ON_STORE = { parameters: ["pointer", "u16", "u8"], result: "void" } as const;

export type WriteHandler = (address: number, value: number) => void;

interface Breakpoint {
  readonly opcode: number;
  readonly execute: (cpu: Deno.PointerObject) => void;
  handlers: readonly (() => void)[];
}

interface Watchpoint {
  readonly start: number;
  readonly end: number;
  readonly handler: WriteHandler;
}

/** Where `address` is in the image while `bank` is mapped. */
export function romOffset(bank: number, address: number): number {
  return address < BANK_BYTES ? address : (bank - 1) * BANK_BYTES + address;
}

export class Traps {
  readonly #machine: Machine;
  readonly #breakpoints = new Map<number, Breakpoint>();
  #watchpoints: readonly Watchpoint[] = [];
  readonly #onIllegal = new Deno.UnsafeCallback(ON_CPU, () => this.#guard(() => this.#trap()));
  readonly #onStore = new Deno.UnsafeCallback(ON_STORE, (_, at, value) => this.#store(at, value));
  readonly #plainStore: bigint;
  #stops: readonly number[] = [];
  /** The stop that this run began on, which it must pass once. */
  #leaving: number | undefined;
  #parked = false;
  #running = false;
  /** What a handler threw. It must not unwind through C, so `run` throws it. */
  #failure: { error: unknown } | undefined;

  constructor(machine: Machine) {
    this.#machine = machine;
    this.#plainStore = machine.cpu.getBigUint64(CPU.store8, true);
    const trap = Deno.UnsafePointer.value(this.#onIllegal.pointer);
    machine.cpu.setBigUint64(CPU.hitIllegal, trap, true);
  }

  /** Calls `handler` before the instruction at `offset` in the image. Returns its remover. */
  breakAt(offset: number, handler: () => void): () => void {
    const { rom, library } = this.#machine;
    const breakpoint = this.#breakpoints.get(offset) ?? {
      opcode: rom[offset],
      execute: functionAt(library._sm83InstructionTable, rom[offset] * 8, ON_CPU),
      handlers: [],
    };
    this.#breakpoints.set(offset, breakpoint);
    breakpoint.handlers = [...breakpoint.handlers, handler];
    rom[offset] = ILLEGAL_OPCODE;
    return () => {
      breakpoint.handlers = breakpoint.handlers.filter((other) => other !== handler);
      if (breakpoint.handlers.length === 0) rom[offset] = breakpoint.opcode;
    };
  }

  /** Calls `handler` after each store by the CPU to `start` up to `end`. Returns its remover. */
  watch(start: number, end: number, handler: WriteHandler): () => void {
    const watchpoint = { start, end, handler };
    this.#setWatchpoints([...this.#watchpoints, watchpoint]);
    return () => this.#setWatchpoints(this.#watchpoints.filter((other) => other !== watchpoint));
  }

  /** Runs for `frames` frames, or until the CPU is about to execute one of `stops`: its index. */
  run(frames: number, stops: readonly number[] = []): number | undefined {
    if (this.#running) throw new Error("A handler may read and write the machine, but not run it");
    const machine = this.#machine;
    const removers = stops.map((offset) => this.breakAt(offset, () => {}));
    const lastFrame = machine.frame + frames;
    this.#stops = stops;
    this.#leaving = this.#here();
    this.#running = true;
    try {
      while (machine.frame < lastFrame) {
        this.#parked = false;
        machine.library.SM83Run(machine.cpuPointer);
        if (this.#failure) throw this.#failure.error;
        // An interrupt may carry the CPU off a stop; it comes back when the interrupt returns.
        if (this.#parked && stops.includes(this.#here())) return stops.indexOf(this.#here());
      }
    } finally {
      this.#running = false;
      this.#failure = undefined;
      for (const remove of removers) remove();
    }
  }

  close(): void {
    this.#onIllegal.close();
    this.#onStore.close();
  }

  #here(): number {
    return romOffset(this.#machine.romBank, this.#machine.register("pc"));
  }

  #trap(): void {
    const machine = this.#machine;
    const { cpu } = machine;
    const pc = machine.register("pc") - 1;
    machine.setRegister("pc", pc);
    const offset = this.#here();
    const breakpoint = this.#breakpoints.get(offset);
    if (!breakpoint) throw new Error(`The cartridge crashed at 0x${pc.toString(16)}`);
    if (offset === this.#leaving) this.#leaving = undefined;
    else if (this.#stops.includes(offset)) {
      this.#parked = true;
      return cpu.setInt32(CPU.nextEvent, cpu.getInt32(CPU.cycles, true), true);
    }
    for (const handler of breakpoint.handlers) handler();
    if (machine.register("pc") !== pc) return;
    machine.setRegister("pc", pc + 1);
    cpu.setUint8(CPU.bus, breakpoint.opcode);
    breakpoint.execute(machine.cpuPointer);
  }

  #store(address: number, value: number): void {
    this.#machine.store(address, value);
    for (const { start, end, handler } of this.#watchpoints) {
      if (address >= start && address < end) this.#guard(() => handler(address, value));
    }
  }

  #setWatchpoints(watchpoints: readonly Watchpoint[]): void {
    this.#watchpoints = watchpoints;
    const watched = Deno.UnsafePointer.value(this.#onStore.pointer);
    const store = watchpoints.length > 0 ? watched : this.#plainStore;
    this.#machine.cpu.setBigUint64(CPU.store8, store, true);
  }

  #guard(action: () => void): void {
    try {
      action();
    } catch (error) {
      this.#failure ??= { error };
    }
  }
}
