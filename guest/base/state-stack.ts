import type { Mode } from "../../schema/host.ts";

/** One thing that the game can be doing: walking, a scene, a menu, a battle. */
export interface State {
  readonly mode: Mode;
  /** Whether nothing will happen until a button is pressed. */
  readonly waiting: boolean;
  /** Plays one tick. Only the top of the stack is asked. */
  update(): void;
}

export class StateStack {
  readonly #states: State[] = [];

  get top(): State {
    return this.#states[this.#states.length - 1];
  }

  get depth(): number {
    return this.#states.length;
  }

  some(matches: (state: State) => boolean): boolean {
    return this.#states.some(matches);
  }

  /** The new state first updates on the next tick. */
  push(state: State): void {
    this.#states.push(state);
  }

  /** Ends a state, which must be on top. The one beneath goes on from the next tick. */
  pop(state: State): void {
    if (state !== this.top) throw new Error(`A ${state.mode} state ended beneath another`);
    this.#states.pop();
  }
}
