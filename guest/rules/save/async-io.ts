/** A console takes many ticks to read or write a save, so the work is done a tick's worth at a time. */

import { STORAGE, type Storage, type StorageAnswer } from "../../../schema/save/storage.ts";
import { delay, type Script } from "../../base/script.ts";

/** What slow storage is given. Every host waits as long, so that a tape plays the same on each. */
const LOAD_TICKS = 3;
const STORE_TICKS = 20;

/** Work that is done a tick's worth at a time, or all at once when no more ticks may come. */
export class SlicedWork<Result> {
  readonly #work: Script<Result>;
  #step: IteratorResult<void, Result> | undefined;
  /** The ticks whose work is done and which have not yet been waited. */
  #ticksOwed = 0;

  constructor(work: Script<Result>) {
    this.#work = work;
  }

  /** Does a tick's worth, and says whether that was all. */
  advance(): boolean {
    if (this.#step?.done) return true;
    this.#step = this.#work.next();
    if (!this.#step.done) this.#ticksOwed++;
    return this.#step.done === true;
  }

  finish(): Result {
    while (!this.#step?.done) this.advance();
    return this.#step.value;
  }

  /** Takes the same ticks whether or not the work is finished early. */
  *waiting(): Script<Result> {
    for (; !this.advance() || this.#ticksOwed > 0; this.#ticksOwed--) yield;
    return this.finish();
  }
}

/** The same work with no pauses, for whatever has no frames to keep up. */
export function atOnce<Args extends unknown[], Result>(
  work: (...args: Args) => Script<Result>,
): (...args: Args) => Result {
  return (...args) => new SlicedWork(work(...args)).finish();
}

/** Says whether the file is known to be stored, which with slow storage it never is. */
export function storeWithoutWaiting(storage: Storage, file: number, bytes: ArrayBuffer): boolean {
  storage.begin?.(file, bytes);
  return !storage.begin && storage.store(file, bytes) === STORAGE.done;
}

export function* loading(storage: Storage, file: number): Script<ArrayBuffer | StorageAnswer> {
  storage.begin?.(file);
  yield* delay(LOAD_TICKS);
  return storage.load(file);
}

export function* storing(
  storage: Storage,
  file: number,
  bytes: ArrayBuffer,
): Script<StorageAnswer> {
  storage.begin?.(file, bytes);
  yield* delay(STORE_TICKS);
  return storage.store(file, bytes);
}
