/** Something that takes time. Each `yield` waits for the next tick. */
export type Script<Result = void> = Generator<void, Result, void>;

/** `DelayFrames`: lets time pass while nothing moves. */
export function* delay(ticks: number): Script {
  for (let left = ticks; left > 0; left--) yield;
}
