/** What a console has said of one scene's frames. */

/** A scene's chart has so many. */
export const COLUMNS = 20;

export class Tally {
  ticks = 0;
  pictures = 0;
  /** Those that missed no vertical blank. */
  onTime = 0;
  totalMicros = 0;
  /** By column: its longest frame, and whether any came late. */
  readonly worstMicros = new Int32Array(COLUMNS);
  readonly wasLate = new Uint8Array(COLUMNS);

  /** `micros` is 0 for a tick whose picture was dropped. */
  add(column: number, micros: number, missedBlanks: number): void {
    this.ticks++;
    this.totalMicros += micros;
    if (micros > 0) this.pictures++;
    if (micros > this.worstMicros[column]) this.worstMicros[column] = micros;
    if (micros > 0 && missedBlanks === 0) this.onTime++;
    else this.wasLate[column] = 1;
  }
}

/** Rounded down, so that 1,000 means all. */
export function onTimePerMille(tallies: readonly Tally[]): number {
  const sum = (count: "ticks" | "onTime") => tallies.reduce((all, one) => all + one[count], 0);
  return Math.floor(1000 * sum("onTime") / Math.max(1, sum("ticks")));
}
