import { GameData } from "../../guest/mod.ts";
import type { Status } from "../../schema/host.ts";
import { InputError } from "../../schema/input-error.ts";
import type { InputWord } from "../../schema/input.ts";
import type { Observation } from "../../schema/observation.ts";
import type { Driver } from "./driver.ts";
import type { RunningGuest } from "./engine.ts";
import { playLines, type Tape } from "./lines.ts";

export interface Mark {
  readonly name: string;
  /** The index of the tick whose frame it names. */
  readonly tick: number;
  readonly status: Status;
}

/** How a tape that was played came out. It always has at least one tick. */
export interface Outcome {
  readonly marks: readonly Mark[];
  /** After the last tick. */
  readonly status: Status;
  readonly observation: Observation;
}

/** The same with every tick. */
export interface Playback extends Outcome {
  /** What was down on each tick. Feeding these to the same guest replays a tape with no taps. */
  readonly buttons: readonly number[];
  /** The words of ops that each tick wrote. */
  readonly ops: readonly Int32Array[];
}

/** Takes each tick as it is played. */
export interface TickSink {
  /** The most play that it has room for. */
  readonly mostHours: number;
  add(buttons: number, ops: Int32Array): void;
}

/** Keeps every tick in memory. */
export class KeptTicks implements TickSink {
  readonly mostHours = 24;
  readonly buttons: number[] = [];
  readonly ops: Int32Array[] = [];

  add(buttons: number, ops: Int32Array): void {
    this.buttons.push(buttons);
    this.ops.push(ops);
  }
}

type Played = Omit<RunningGuest, "save">;

const TICKS_AN_HOUR = 60 * 60 * 60;

/** Lets verbs play a guest, and hands on what it does. */
class Player<Sink extends TickSink> implements Driver {
  #ticks = 0;
  readonly marks: Mark[] = [];
  readonly #guest: Played;
  readonly data: GameData;

  constructor(guest: Played, protected readonly sink: Sink) {
    this.#guest = guest;
    this.data = new GameData(guest);
  }

  observation(): Observation {
    return this.#guest.observation();
  }

  status(): Status {
    return this.#guest.status();
  }

  hold(buttons: number, ticks = 1): void {
    const { mostHours } = this.sink;
    if (this.#ticks + ticks > mostHours * TICKS_AN_HOUR) {
      throw new InputError(
        `The tape plays for over ${mostHours} hours. Split it into shorter ones.`,
      );
    }
    for (let left = ticks; left > 0; left--) {
      this.#ticks++;
      this.sink.add(buttons, this.#guest.frame(buttons));
    }
  }

  setInput(word: InputWord, value: number): void {
    this.#guest.setInput(word, value);
  }

  mark(name: string): void {
    this.drawFirstFrame();
    this.marks.push({ name, tick: this.#ticks - 1, status: this.status() });
  }

  /** Nothing is on screen before the first tick. */
  drawFirstFrame(): void {
    if (this.#ticks === 0) this.hold(0);
  }
}

/** Keeps all that a guest does while verbs play it. */
export class Recorder extends Player<KeptTicks> {
  readonly buttons = this.sink.buttons;
  readonly ops = this.sink.ops;

  constructor(guest: Played) {
    super(guest, new KeptTicks());
  }
}

export function playTape(tape: Tape, guest: Played): Playback {
  const kept = new KeptTicks();
  return { ...playInto(kept, tape, guest), buttons: kept.buttons, ops: kept.ops };
}

export function playInto(sink: TickSink, tape: Tape, guest: Played): Outcome {
  const player = new Player(guest, sink);
  playLines(tape, player);
  player.drawFirstFrame();
  return { marks: player.marks, status: player.status(), observation: player.observation() };
}
