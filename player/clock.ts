export const TICK_MS = 1000 / 60;

/** After a longer stall the game carries on from where it was, rather than racing to catch up. */
const MOST_TICKS_AT_ONCE = 15;

/** How far a display's timestamps may wander before a frame gains or loses a tick. */
const SLACK_MS = TICK_MS / 4;

/** Turns the timestamps of a display of any refresh rate into 60 ticks a second. */
export class Clock {
  #lastMs: number | undefined;
  #owedMs = 0;

  /** How many ticks to play before showing the frame at `nowMs`. */
  ticksDue(nowMs: number): number {
    this.#owedMs += nowMs - (this.#lastMs ?? nowMs - TICK_MS);
    this.#lastMs = nowMs;
    const ticks = Math.floor((this.#owedMs + SLACK_MS) / TICK_MS);
    this.#owedMs = ticks > MOST_TICKS_AT_ONCE ? 0 : this.#owedMs - ticks * TICK_MS;
    return Math.min(ticks, MOST_TICKS_AT_ONCE);
  }

  /** Forgets the time until the next frame, as for a pause. */
  stop(): void {
    this.#lastMs = undefined;
    this.#owedMs = 0;
  }
}
