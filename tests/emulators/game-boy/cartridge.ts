/** The cartridge itself, running in an emulator and addressed by label. */
import { BOARD, CPU } from "./libmgba.ts";
import { Machine, type Register, type Snapshot } from "./machine.ts";
import { romOffset, Traps, type WriteHandler } from "./traps.ts";

/** The joypad's bits, as the cartridge numbers them. */
export const Pad = { A: 1, B: 2, SELECT: 4, START: 8, RIGHT: 16, LEFT: 32, UP: 64, DOWN: 128 };

export interface Place {
  readonly bank: number;
  readonly address: number;
}

/** A label, a place, or a bare address in RAM or the home bank. */
export type Where = string | Place | number;

export interface CallOptions extends Partial<Record<Register, number>> {
  /** False keeps vertical blank out of the call, which then must not wait for a frame. */
  readonly interrupts?: boolean;
  /** Held for the whole call. */
  readonly buttons?: number;
  readonly maxFrames?: number;
}

const RESULT_REGISTERS = ["a", "f", "b", "c", "d", "e", "h", "l", "bc", "de", "hl"] as const;
const SAVED_REGISTERS = ["af", "bc", "de", "hl", "sp", "pc"] as const;

/** The registers as a routine left them. */
export type CallResult =
  & Record<typeof RESULT_REGISTERS[number], number>
  & { zero: boolean; carry: boolean };

/** A called routine returns to `rst 0`, which the game never uses. */
const RETURN_ADDRESS = 0x0000;
const ROM_BANK_SELECT = 0x2000;
const ROM_END = 0x8000;
const MINUTE_FRAMES = 3600;

export class Cartridge implements Disposable {
  readonly #image: Uint8Array;
  readonly #label: (name: string) => Place;
  readonly #machine: Machine;
  readonly #traps: Traps;

  /** Powers on. Drawing costs time, so `screen()` works only with `{ screen: true }`. */
  constructor(rom: Uint8Array, label: (name: string) => Place, { screen = false } = {}) {
    this.#image = rom;
    this.#label = label;
    this.#machine = new Machine(rom, screen);
    this.#traps = new Traps(this.#machine);
  }

  place(where: Where): Place {
    if (typeof where === "number") return { bank: 0, address: where };
    return typeof where === "string" ? this.#label(where) : where;
  }

  /** Frames since power-on. */
  get frame(): number {
    return this.#machine.frame;
  }

  /** The battery-backed RAM itself: `set` a save into it before running, `slice` one out after. */
  get sram(): Uint8Array {
    return this.#machine.sram;
  }

  /** The byte `offset` bytes after `where`. ROM is read from its own bank, mapped or not. */
  read(where: Where, offset = 0): number {
    const { bank, address } = this.place(where);
    if (address < ROM_END) return this.#image[romOffset(bank, address) + offset];
    return this.#machine.load(address + offset);
  }

  readBytes(where: Where, length: number, offset = 0): Uint8Array {
    const place = this.place(where);
    return Uint8Array.from({ length }, (_, index) => this.read(place, offset + index));
  }

  write(where: Where, bytes: number | Iterable<number>, offset = 0): void {
    let address = this.place(where).address + offset;
    for (const byte of typeof bytes === "number" ? [bytes] : bytes) {
      this.#machine.store(address++, byte);
    }
  }

  register(name: Register): number {
    return this.#machine.register(name);
  }

  setRegister(name: Register, value: number): void {
    this.#machine.setRegister(name, value);
  }

  /** Runs `frames` frames with `buttons` held. */
  run(frames = 1, buttons = 0): void {
    this.#machine.hold(buttons);
    this.#traps.run(frames);
  }

  /**
   * Runs until the CPU is about to execute one of `stops`, and returns that one; or `undefined`
   * after `maxFrames`. Run again to carry on from there.
   */
  runUntil<W extends Where>(
    stops: readonly W[],
    { maxFrames = MINUTE_FRAMES, buttons = 0 } = {},
  ): W | undefined {
    this.#machine.hold(buttons);
    const reached = this.#traps.run(maxFrames, stops.map((stop) => this.#codeOffset(stop)));
    return reached === undefined ? undefined : stops[reached];
  }

  /**
   * Calls `handler` each time the CPU is about to execute `where`, at no cost in emulated time.
   * It may read and write memory and registers, or `returnNow`. Returns the breakpoint's remover.
   */
  onExecute(where: Where, handler: () => void): () => void {
    return this.#traps.breakAt(this.#codeOffset(where), handler);
  }

  /** Calls `handler` after the CPU stores to one of `length` bytes. Slows every store until removed. */
  onWrite(where: Where, length: number, handler: WriteHandler): () => void {
    const { address } = this.place(where);
    return this.#traps.watch(address, address + length, handler);
  }

  /** At a routine's first instruction: returns to its caller without running it. */
  returnNow(): void {
    const sp = this.register("sp");
    this.setRegister("sp", sp + 2);
    this.setRegister("pc", this.read(sp) | this.read(sp, 1) << 8);
  }

  /** Maps a routine's bank and continues there, leaving whatever was running for good. */
  jump(where: Where): void {
    const { bank, address } = this.place(where);
    if (bank !== 0) this.#switchBank(bank);
    this.#machine.cpu.setUint8(CPU.halted, 0);
    this.setRegister("pc", address);
  }

  /** Runs a routine to its end with the given registers, then puts the CPU back where it was. */
  call(where: Where, options: CallOptions = {}): CallResult {
    const { interrupts = true, buttons = 0, maxFrames = MINUTE_FRAMES, ...registers } = options;
    const machine = this.#machine;
    const saved = SAVED_REGISTERS.map((name) => this.register(name));
    const bank = machine.romBank;
    const ime = machine.board.getUint8(BOARD.ime);
    const mask = machine.board.getUint8(BOARD.ie);

    for (const [name, value] of Object.entries(registers)) {
      this.setRegister(name as Register, value);
    }
    this.setRegister("sp", this.register("sp") - 2);
    this.write(this.register("sp"), [RETURN_ADDRESS & 0xff, RETURN_ADDRESS >> 8]);
    this.jump(where);
    machine.setInterrupts(1, interrupts ? mask : 0);
    if (this.runUntil([RETURN_ADDRESS], { maxFrames, buttons }) === undefined) {
      throw new Error(`${JSON.stringify(where)} did not return within ${maxFrames} frames`);
    }
    const flags = this.register("f");
    const result = { zero: (flags & 0x80) !== 0, carry: (flags & 0x10) !== 0 } as CallResult;
    for (const name of RESULT_REGISTERS) result[name] = this.register(name);

    if (machine.romBank !== bank) this.#switchBank(bank);
    SAVED_REGISTERS.forEach((name, index) => this.setRegister(name, saved[index]));
    machine.setInterrupts(ime, mask);
    return result;
  }

  /** The last frame drawn: 160×144 opaque RGBA. */
  screen(): Uint8Array {
    return this.#machine.screen();
  }

  /** Starts recording. Call the result after every frame for that frame's stereo samples. */
  listen(sampleRate: number): () => Int16Array {
    return this.#machine.listen(sampleRate);
  }

  /** The whole machine, without its breakpoints and watchpoints. */
  snapshot(): Snapshot {
    return this.#machine.snapshot();
  }

  restore(snapshot: Snapshot): void {
    this.#machine.restore(snapshot);
  }

  [Symbol.dispose](): void {
    this.#machine.close();
    this.#traps.close();
  }

  #switchBank(bank: number): void {
    this.write(ROM_BANK_SELECT, bank);
    this.write("hLoadedROMBank", bank);
  }

  #codeOffset(where: Where): number {
    const { bank, address } = this.place(where);
    if (address >= ROM_END) throw new Error(`${JSON.stringify(where)} is not in ROM`);
    return romOffset(bank, address);
  }
}
