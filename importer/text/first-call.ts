/**
 * Follows a `text_asm` script far enough to see what it says first.
 *
 * This is no emulator. It knows the few instructions that scripts choose a text with, takes RAM
 * to be zero, as nearly all of it is in a new game, and takes each routine of the home bank to
 * answer zero: no such item, no room, no money.
 */

import type { Cursor, Rom } from "../rom.ts";

const MAX_STEPS = 500;
/** Binoculars say nothing to a player who faces any other way. */
const FACING_UP = 4;
/** Registers, numbered as instructions number them. Number 6 is the byte at `hl`. */
const [B, D, H, AT_HL, A] = [0, 2, 4, 6, 7];
/** The routines behind `Predef` that speak for a person. The others answer zero. */
const SPEAKING_PREDEFS = ["DoInGameTradeDialogue", "OaksAideScript"];

class Interpreter {
  readonly #registers = new Uint8Array(8);
  readonly #ram = new Map<number, number>();
  readonly #pushed: number[] = [];
  readonly #callers: Cursor[] = [];
  #zero = false;
  #carry = false;

  constructor(private readonly rom: Rom, private code: Cursor, textId: number) {
    this.#ram.set(rom.at("hTextID").address, textId);
    this.#ram.set(rom.at("wSpritePlayerStateData1FacingDirection").address, FACING_UP);
  }

  #pair(high: number): number {
    return this.#registers[high] << 8 | this.#registers[high + 1];
  }

  #setPair(high: number, value: number): void {
    this.#registers.set([value >> 8, value], high);
  }

  #place(address: number, bank = this.code.bank): Cursor {
    return this.rom.at({ bank, address });
  }

  get hl(): Cursor {
    return this.#place(this.#pair(H));
  }

  #load(address: number): number {
    return address < 0x8000 ? this.#place(address).peek() : this.#ram.get(address) ?? 0;
  }

  #get(register: number): number {
    return register === AT_HL ? this.#load(this.#pair(H)) : this.#registers[register];
  }

  #set(register: number, value: number): void {
    if (register === AT_HL) this.#ram.set(this.#pair(H), value & 0xff);
    else this.#registers[register] = value;
  }

  /** `add`, `adc`, `sub`, `sbc`, `and`, `xor`, `or` and `cp`, by number. */
  #compute(operation: number, n: number): void {
    const [a, carry] = [this.#get(A), Number(this.#carry)];
    const result = [a + n, a + n + carry, a - n, a - n - carry, a & n, a ^ n, a | n, a - n];
    this.#zero = (result[operation] & 0xff) === 0;
    this.#carry = result[operation] >> 8 !== 0;
    if (operation !== 7) this.#set(A, result[operation]);
  }

  /** `swap`, `bit`, `res` and `set`. */
  #onBit(opcode: number): boolean {
    const [mask, register] = [1 << (opcode >> 3 & 7), opcode & 7];
    const value = this.#get(register);
    if (opcode >= 0x80) this.#set(register, opcode >= 0xc0 ? value | mask : value & ~mask);
    else if (opcode >= 0x40) this.#zero = (value & mask) === 0;
    else if (opcode >> 3 === 6) this.#set(register, value << 4 | value >> 4);
    else return false;
    return true;
  }

  #return(): boolean {
    const caller = this.#callers.pop();
    if (caller) this.code = caller;
    return caller !== undefined;
  }

  /** Goes to an address. Gives the names of a home routine in place of entering it. */
  #enter(address: number): readonly string[] | true {
    const names = address < 0x4000 ? this.rom.labels.at({ bank: 0, address }) : [];
    if (names.includes("Bankswitch")) this.code = this.#place(this.#pair(H), this.#get(B));
    else if (names.includes("Predef")) return this.#enterPredef() || names;
    else if (names.includes("AddNTimes")) {
      this.#setPair(H, this.#pair(H) + this.#get(A) * this.#pair(B));
      return names;
    } else if (names.length > 0) return names;
    else this.code = this.#place(address);
    return true;
  }

  #enterPredef(): boolean {
    const entry = this.rom.at("PredefPointers").skip(this.#get(A) * 3);
    const routine = entry.pointer(entry.byte());
    const speaks = SPEAKING_PREDEFS.includes(this.rom.labelAt(routine));
    if (speaks) this.code = routine;
    else this.#setPair(B, 0);
    return speaks;
  }

  /** Leaves a home routine that {@link step} named. False if that ends the script. */
  answerZero(): boolean {
    this.#compute(4, 0);
    return this.#return();
  }

  /** Runs one instruction. False if the script ends or is lost; names if it calls a home routine. */
  step(): boolean | readonly string[] {
    const { code } = this;
    const op = code.byte();
    const [target, source, high] = [op >> 3 & 7, op & 7, op >> 3 & 6];
    const holds = [!this.#zero, this.#zero, !this.#carry, this.#carry][target & 3];

    if (op >> 6 === 1) this.#set(target, this.#get(source));
    else if (op >> 6 === 2) this.#compute(target, this.#get(source));
    else if ((op & 0xc7) === 0xc6) this.#compute(target, code.byte());
    else if ((op & 0xc7) === 0x06) this.#set(target, code.byte());
    else if ((op & 0xc6) === 0x04) { // inc, dec
      this.#set(target, this.#get(target) + (op & 1 ? -1 : 1));
      this.#zero = this.#get(target) === 0;
    } else if ((op & 0xcf) === 0x01) this.#setPair(high, code.word());
    else if ((op & 0xcf) === 0xc5) this.#pushed.push(this.#pair(high));
    else if ((op & 0xcf) === 0xc1) this.#setPair(high, this.#pushed.pop() ?? 0);
    else if (op === 0xfa) this.#set(A, this.#load(code.word()));
    else if (op === 0xf0) this.#set(A, this.#load(0xff00 | code.byte()));
    else if (op === 0xea) this.#ram.set(code.word(), this.#get(A));
    else if (op === 0xe0) this.#ram.set(0xff00 | code.byte(), this.#get(A));
    else if ((op & 0xc7) === 0x03) this.#setPair(high, this.#pair(high) + (op & 8 ? -1 : 1));
    else if ((op & 0xcf) === 0x09) this.#setPair(H, this.#pair(H) + this.#pair(high));
    else if (op === 0x0f) this.#carry = (this.#get(A) & 1) === 1; // rrca, used to test a flag
    else if (op === 0x12) this.#ram.set(this.#pair(D), this.#get(A));
    else if (op === 0x2a || op === 0x3a) { // ld a, [hli] and [hld]
      this.#set(A, this.#get(AT_HL));
      this.#setPair(H, this.#pair(H) + (op === 0x2a ? 1 : -1));
    } else if (op === 0xcb) return this.#onBit(code.byte());
    else if (op === 0x18 || (op & 0xe7) === 0x20) { // jr
      const distance = code.byte() << 24 >> 24;
      if (op === 0x18 || holds) code.skip(distance);
    } else if (op === 0xc3 || (op & 0xe7) === 0xc2) { // jp
      const address = code.word();
      if (op === 0xc3 || holds) return this.#enter(address);
    } else if (op === 0xcd || (op & 0xe7) === 0xc4) { // call
      const address = code.word();
      if (op !== 0xcd && !holds) return true;
      this.#callers.push(code);
      return this.#enter(address);
    } else if (op === 0xc9 || (op & 0xe7) === 0xc0) { // ret
      if (op === 0xc9 || holds) return this.#return();
    } else return false;
    return true;
  }
}

/** The first of the home bank's `routines` that the code calls, and what `hl` points at then. */
export function firstCall(
  rom: Rom,
  code: Cursor,
  textId: number,
  routines: readonly string[],
): { routine: string; hl: Cursor } | undefined {
  const script = new Interpreter(rom, code, textId);
  for (let steps = 0; steps < MAX_STEPS; steps++) {
    const outcome = script.step();
    if (outcome === true) continue;
    if (outcome === false) break;
    const routine = routines.find((name) => outcome.includes(name));
    if (routine) return { routine, hl: script.hl };
    if (!script.answerZero()) break;
  }
}
