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

/** Plays a script, and calls `animate` with the count of ticks before each one that it waits. */
export function* alongside<Result>(
  script: Script<Result>,
  animate: (ticks: number) => void,
): Script<Result> {
  for (let ticks = 0;; ticks++) {
    const step = script.next();
    if (step.done) return step.value;
    animate(ticks);
    yield;
  }
}

/** Shows a whole number on each tick, in even steps that end at `to`. */
export function* glide(
  from: number,
  to: number,
  ticks: number,
  show: (value: number) => void,
): Script {
  for (let tick = 1; tick <= ticks; tick++) {
    show(from + ((to - from) * tick / ticks | 0));
    yield;
  }
}
