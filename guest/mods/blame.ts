/** Knows whose code is running, so that a fault or an endless loop can be laid to a mod. */

import { type Script, SCRIPT_CUT_SHORT } from "../base/script.ts";

class ModError extends Error {}

let running: string | undefined;

/** It stays as it was when something was thrown, or when the host cut the guest short. */
export const runningMod = (): string | undefined => running;

/** A mod's function, as the engine may call it. A call makes no object. */
export function blamed<Result, A = void, B = void>(
  mod: string,
  hook: (a: A, b: B) => Result,
): (a: A, b: B) => Result {
  return (a, b) => {
    const caller = running;
    running = mod;
    try {
      const result = hook(a, b);
      running = caller;
      return result;
    } catch (thrown) {
      if (thrown === SCRIPT_CUT_SHORT) running = caller;
      if (thrown === SCRIPT_CUT_SHORT || thrown instanceof ModError) throw thrown;
      const cause = thrown instanceof Error ? thrown.message : String(thrown ?? "out of memory");
      throw new ModError(`The mod ${mod} failed: ${cause}`);
    }
  };
}

/** The same for a script, in each of its ticks. */
export function* blamedScript(mod: string, start: () => Script): Script {
  let script: Script | undefined;
  const isDone = blamed(mod, () => {
    script ??= start();
    if (typeof script?.next === "function") return script.next().done;
    throw new Error("a scene must be a function*, or return a verb's script");
  });
  while (!isDone()) yield;
}
