/** One Cortex-A9, on which any number of threads take turns. */

import {
  ARCH_ARM,
  CORTEX_A9,
  HOOK_BLOCK,
  PROTECTIONS,
  REGISTERS,
  SET_CPU_MODEL,
  UNHANDLED_EXCEPTION,
  unicorn,
} from "./unicorn.ts";
import type { Watch } from "./watchdog.ts";

/** `svc 0`: it ends a run. */
export const TRAP = 0xef000000;

/** A thread's registers, while another has the CPU. */
export type Registers = Deno.PointerObject;

export const hex = (value: number) => `0x${(value >>> 0).toString(16)}`;

export class Cpu implements Disposable {
  /** Stays 0 unless `countInstructions` is called. */
  instructions = 0;
  readonly #calls = unicorn();
  readonly #engine: Deno.PointerObject;
  readonly #word = new Uint32Array(2);
  readonly #pulse = new Int32Array(new SharedArrayBuffer(4));
  readonly #cleanUp = new DisposableStack();
  #current?: Registers;

  /** A run that lasts between once and twice `stuckSeconds` of real time is stopped. */
  constructor(stuckSeconds: number) {
    this.#engine = this.#made((into) => this.#calls.uc_open(ARCH_ARM, 0, into));
    this.#cleanUp.defer(() => this.#calls.uc_close(this.#engine));
    this.#check(this.#calls.uc_ctl(this.#engine, SET_CPU_MODEL, CORTEX_A9));
    // These two switch the floating-point unit on.
    this.#write(REGISTERS.cpacr, 0xf << 20);
    this.#write(REGISTERS.fpexc, 1 << 30);

    const watchdog = new Worker(new URL("watchdog.ts", import.meta.url), { type: "module" });
    const engine = Deno.UnsafePointer.value(this.#engine);
    watchdog.postMessage({ engine, pulse: this.#pulse, seconds: stuckSeconds } satisfies Watch);
    this.#cleanUp.defer(() => watchdog.terminate());
  }

  [Symbol.dispose](): void {
    this.#cleanUp.dispose();
  }

  /** The CPU reads and writes `bytes` in place, so they must outlive it. */
  map(address: number, bytes: Uint8Array<ArrayBuffer>, use: keyof typeof PROTECTIONS): void {
    const [start, length] = [BigInt(address), BigInt(bytes.length)];
    this.#check(this.#calls.uc_mem_map_ptr(this.#engine, start, length, PROTECTIONS[use], bytes));
  }

  /** Call before the first run. It makes the CPU several times slower. */
  countInstructions(): void {
    const hook = new Deno.UnsafeCallback(
      { parameters: ["u32", "u32", "u32"], result: "void" },
      (_engine, _address, bytes) => void (this.instructions += bytes >> 2),
    );
    this.#cleanUp.defer(() => hook.close());
    this.#made((into) =>
      this.#calls.uc_hook_add(this.#engine, into, HOOK_BLOCK, hook.pointer, null, 1n, 0n)
    );
  }

  newRegisters(): Registers {
    const registers = this.#made((into) => this.#calls.uc_context_alloc(this.#engine, into));
    this.#cleanUp.defer(() => this.#calls.uc_context_free(registers));
    this.#check(this.#calls.uc_context_save(this.#engine, registers));
    return registers;
  }

  switchTo(registers: Registers): void {
    if (registers === this.#current) return;
    if (this.#current) this.#calls.uc_context_save(this.#engine, this.#current);
    this.#calls.uc_context_restore(this.#engine, this.#current = registers);
  }

  /** `index` is 0 for r0. */
  argument(index: number): number {
    return this.#read(REGISTERS.r0 + index);
  }

  setArguments(...values: number[]): void {
    values.forEach((value, index) => this.#write(REGISTERS.r0 + index, value));
  }

  get stack(): number {
    return this.#read(REGISTERS.sp);
  }

  get returnAddress(): number {
    return this.#read(REGISTERS.lr);
  }

  prepareCall(stack: number, returnAddress: number): void {
    this.#write(REGISTERS.sp, stack);
    this.#write(REGISTERS.lr, returnAddress);
  }

  /** Runs to the next `TRAP`, and returns its address. Anything else that stops the CPU throws. */
  run(from: number): number {
    Atomics.add(this.#pulse, 0, 1);
    const status = this.#calls.uc_emu_start(this.#engine, BigInt(from), 0n, 0n, 0n);
    Atomics.add(this.#pulse, 0, 1);
    const stoppedAt = this.#read(REGISTERS.pc);
    if (status === UNHANDLED_EXCEPTION) return stoppedAt - 4;
    const why = status === 0 ? "It is stuck" : this.#describe(status);
    throw new Error(`${why} near ${hex(stoppedAt)}, called from ${hex(this.returnAddress)}`);
  }

  #read(register: number): number {
    this.#calls.uc_reg_read(this.#engine, register, this.#word);
    return this.#word[0];
  }

  #write(register: number, value: number): void {
    this.#word[0] = value;
    this.#calls.uc_reg_write(this.#engine, register, this.#word);
  }

  #made(make: (into: BigUint64Array<ArrayBuffer>) => number): Deno.PointerObject {
    const into = new BigUint64Array(1);
    this.#check(make(into));
    return Deno.UnsafePointer.create(into[0])!;
  }

  #check(status: number): void {
    if (status !== 0) throw new Error(`Unicorn failed: ${this.#describe(status)}`);
  }

  #describe(status: number): string {
    return Deno.UnsafePointerView.getCString(this.#calls.uc_strerror(status)!);
  }
}
