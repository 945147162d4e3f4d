/** Emulated time, and who runs in it. A task runs until it waits, and time passes only when all do. */

/** A time in microseconds, or something that another task will make true. */
export type Wait = number | (() => boolean);
export type Steps<Result = void> = Generator<Wait, Result, void>;

interface Task {
  /** The lowest goes first. */
  readonly priority: number;
  readonly steps: Steps<unknown>;
  wait: Wait;
}

export class Scheduler {
  now = 0;
  #tasks: Task[] = [];

  start(priority: number, steps: Steps<unknown>): void {
    this.#tasks.push({ priority, steps, wait: 0 });
    this.#tasks.sort((a, b) => a.priority - b.priority);
  }

  /** Runs until `isDone`, and says whether it was by `deadline`. */
  run(deadline: number, isDone = () => false): boolean {
    const isOver = (wait: Wait) => typeof wait === "number" ? wait <= this.now : wait();
    while (!isDone()) {
      const task = this.#tasks.find(({ wait }) => isOver(wait));
      if (task) {
        const next = task.steps.next();
        if (next.done) this.#tasks = this.#tasks.filter((other) => other !== task);
        else task.wait = next.value;
      } else if (this.now < deadline) {
        const times = this.#tasks.flatMap(({ wait }) => typeof wait === "number" ? [wait] : []);
        this.now = Math.min(deadline, ...times);
      } else {
        return false;
      }
    }
    return true;
  }
}
