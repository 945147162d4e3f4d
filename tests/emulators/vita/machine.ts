/** A program on the CPU, whose calls to the firmware go to mocks. */

import assert from "node:assert/strict";
import { fromWords } from "../../../packager/vita/words.ts";
import { NIDS } from "./mocks/nids.ts";
import { Cpu, hex, type Registers, TRAP } from "./cpu.ts";
import { type Bases, type Import, load } from "./loader.ts";
import { Memory } from "./memory.ts";
import { Scheduler, type Steps } from "./scheduler.ts";

/** Nothing stands for 0. A `bigint` is 64 bits wide. */
type Result = number | bigint | void;

/**
 * A function of the firmware. It is given as many 32-bit words as it declares, unsigned, and is a
 * generator if it can block. It throws when the call breaks a rule.
 */
export type Mock = (...words: number[]) => Result | Steps<Result>;
export type Mocks = Readonly<Record<string, Mock>>;

export interface Thread {
  readonly registers: Registers;
  /** The end of its stack. */
  readonly stack: number;
}

const GAME_PRIORITY = 160;
/** A thread's first function returns to a `TRAP` here. */
const HOME = 0x8000_0000;

export class Machine implements Disposable {
  readonly cpu: Cpu;
  readonly memory: Memory;
  readonly scheduler = new Scheduler();
  /** What happened, for a person to read. */
  readonly log: string[] = [];
  readonly #calls = new Map<number, { name: string; mock: Mock }>();
  #nextId = 0x4001_0001;
  #instructionsPerMicro = Infinity;

  /** Code that makes no call for `stuckSeconds` of real time is stopped, within twice that. */
  constructor(stuckSeconds = 120) {
    this.cpu = new Cpu(stuckSeconds);
    this.memory = new Memory(this.cpu);
  }

  [Symbol.dispose](): void {
    this.cpu[Symbol.dispose]();
  }

  /** Call before `boot`. Otherwise code takes no time. */
  timeInstructions(perMicro: number): void {
    this.cpu.countInstructions();
    this.#instructionsPerMicro = perMicro;
  }

  /** Throws if the program imports a function that has no mock. */
  boot(self: Uint8Array, bases: Bases, mocks: Mocks): void {
    const { entry, stackBytes, imports } = load(self, bases, this.memory);
    for (const [stub, wanted] of imports) {
      const name = nameOf(wanted);
      assert.ok(
        name && mocks[name],
        `There is no mock of ${wanted.library}'s ${name ?? hex(wanted.nid)}`,
      );
      this.#calls.set(stub, { name, mock: mocks[name] });
    }
    this.memory.place(HOME, 4, "code").set(fromWords([TRAP]));
    this.scheduler.start(GAME_PRIORITY, this.call(this.newThread(stackBytes), entry, 0, 0));
  }

  /** A number for something of the firmware's, which no other has. */
  newId(): number {
    return this.#nextId += 2;
  }

  note(text: string): void {
    this.log.push(`${(this.scheduler.now / 1e6).toFixed(3)} ${text}`);
  }

  newThread(stackBytes: number): Thread {
    return { registers: this.cpu.newRegisters(), stack: this.memory.allocate(stackBytes).end };
  }

  /** Runs one of the program's functions on a thread that is idle, and returns its result. */
  *call({ registers, stack }: Thread, entry: number, ...words: number[]): Steps<number> {
    const { cpu } = this;
    cpu.switchTo(registers);
    cpu.prepareCall(stack, HOME);
    cpu.setArguments(...words);
    for (let next = entry;;) {
      const before = cpu.instructions;
      const stub = cpu.run(next);
      this.scheduler.now += (cpu.instructions - before) / this.#instructionsPerMicro;
      if (stub === HOME) return cpu.argument(0);

      next = cpu.returnAddress;
      const { name, mock } = this.#calls.get(stub) ?? assert.fail(`It trapped at ${hex(stub)}`);
      try {
        const answer = mock(...this.#wordsOfCall(mock.length));
        const result = (typeof answer === "object" ? yield* answer : answer) ?? 0;
        cpu.switchTo(registers);
        if (typeof result === "number") cpu.setArguments(result);
        else cpu.setArguments(Number(result & 0xffff_ffffn), Number(result >> 32n));
      } catch (cause) {
        throw new Error(`${name}, called from ${hex(next)}: ${(cause as Error).message}`, {
          cause,
        });
      }
    }
  }

  #wordsOfCall(count: number): number[] {
    const { cpu, memory } = this;
    assert.ok(cpu.stack % 8 === 0, "The stack is not aligned to 8");
    const words = [0, 1, 2, 3].slice(0, count).map((index) => cpu.argument(index));
    return count > 4 ? [...words, ...memory.words(cpu.stack, count - 4)] : words;
  }
}

function nameOf({ library, libraryNid, nid }: Import): string | undefined {
  if (NIDS[library]?.nid !== libraryNid) return undefined;
  return Object.entries(NIDS[library].functions).find(([, known]) => known === nid)?.[0];
}
