/** Something that takes time. Each `yield` waits for the next tick. */
export type Script<Result = void> = Generator<void, Result, void>;

/** `DelayFrames`: lets time pass while nothing moves. */
export function* delay(ticks: number): Script {
  for (let left = ticks; left > 0; left--) yield;
}

/** Plays scripts side by side, until the longest has ended. */
export function* together(...scripts: Script[]): Script {
  while (scripts.filter((script) => !script.next().done).length > 0) yield;
}

/** Thrown to end a script, and all that called it, when the scene cannot go on. It is no error. */
export const SCRIPT_CUT_SHORT = Symbol("script cut short");
