/**
 * The one place where a mod's code runs, off the consoles: QuickJS as WebAssembly. It has no file,
 * network or page, but only the functions that it is handed.
 */

import "../packager/symbol-dispose.ts";
import { JSException, QuickJS } from "quickjs-wasi";
import { MOST_CALL_MILLIS, MOST_POLLS } from "../schema/host.ts";

export type QuickJsWasm = BufferSource | WebAssembly.Module;

/** Small enough that the engine's own check comes before the end of the host's stack. */
const STACK_BYTES = 192 * 1024;

/** Why the sandbox's code did not return. */
export class Stopped extends Error {
  constructor(readonly why: "time" | "memory" | "error", message: string) {
    super(message);
  }
}

export class Sandbox {
  vm!: QuickJS;
  /** In this turn. Between turns, only the host's own code runs. */
  #polls: number | undefined;
  #startMs = 0;
  #isLate = false;

  static async open(wasm: QuickJsWasm, memoryLimit: number): Promise<Sandbox> {
    const sandbox = new Sandbox();
    const interruptHandler = () => sandbox.#poll();
    const limits = { memoryLimit, maxStackSize: STACK_BYTES, interruptHandler };
    sandbox.vm = await QuickJS.create({ wasm, ...limits });
    return sandbox;
  }

  /** Gives `work` the time for one turn, and frees the handles that it makes. Throws `Stopped`. */
  run<Result>(work: (vm: QuickJS) => Result): Result {
    this.#polls = 0;
    this.#isLate = false;
    try {
      return this.vm.withScope(() => work(this.vm));
    } catch (error) {
      if (this.#isLate) throw new Stopped("time", "ran for too long");
      if (!isGuests(error)) throw error;
      // With no memory left to make an error of, the engine throws null.
      const isFull = /out of memory|^null$/.test(error.message);
      if (isFull) throw new Stopped("memory", "took too much memory");
      throw new Stopped("error", printable(error.message));
    } finally {
      this.#polls = undefined;
    }
  }

  close(): void {
    this.vm.dispose();
  }

  #poll(): boolean {
    if (this.#polls === undefined) return false;
    if (this.#polls++ === 0) this.#startMs = Date.now();
    return this.#isLate ||= this.#polls > MOST_POLLS ||
      Date.now() - this.#startMs > MOST_CALL_MILLIS;
  }
}

/** Deep recursion may overflow the host's stack, and the library words a syntax error itself. */
function isGuests(error: unknown): error is Error {
  return error instanceof JSException || error instanceof RangeError ||
    error instanceof Error && error.message.startsWith("Compilation error");
}

/** A mod's words, short and with nothing that a terminal would obey. */
export function printable(text: string): string {
  return text.slice(0, 600).replace(/\p{Cc}/gu, " ");
}
