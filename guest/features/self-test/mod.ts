/**
 * A console's test of its own speed. The player's game waits, untouched, while games with no storage
 * play themselves, and the host says how long each of their frames took.
 */

import { type BootOptions, BUTTONS } from "../../../schema/host.ts";
import { INPUT } from "../../../schema/input.ts";
import { OPS } from "../../../schema/ops.ts";
import type { Script } from "../../base/script.ts";
import type { Ui } from "../../ui/context.ts";
import { FADE_BLACK } from "../../ui/display/display.ts";
import { showUntilButton } from "../../ui/menu/menu.ts";
import type { FieldContext } from "../../world/context.ts";
import { alone } from "../screens/spread.ts";
import { commonStart, SCENES } from "./scenes.ts";
import { COLUMNS, Tally } from "./tally.ts";
import { bannerView, resultsView } from "./views.ts";

const FADE_TICKS = 8;
/** A fade hides loading, so it is not counted, nor the few ticks that the host takes to tell of it. */
const SETTLING_TICKS = 4;

/** Starts a game that shares nothing with the player's but the host's ops. */
export type BootApart = (options: BootOptions) => FieldContext & { frame(buttons: number): number };

/** Each step plays a tick, and gives how many words of ops it wrote. */
type Ticks<Result = void> = Generator<number, Result, void>;

export class SelfTest {
  readonly #players: Ui;
  readonly #input: Int32Array;
  readonly #boot: BootApart;
  readonly #seconds: number;
  #ticks: Ticks | undefined;
  #buttons = 0;

  constructor(players: Ui, input: Int32Array, boot: BootApart, seconds: number) {
    this.#players = players;
    this.#input = input;
    this.#boot = boot;
    this.#seconds = seconds;
  }

  /** For the player's game, where the whole test lies between two ticks. Then it shows the results. */
  *run(): Script {
    const tallies: Tally[] = [];
    this.#ticks = this.#play(tallies);
    yield;
    if (tallies.length < SCENES.length) return;
    const view = resultsView(tallies, this.#input[INPUT.isLogged] !== 0);
    yield* alone(this.#players, () => showUntilButton(this.#players, view));
  }

  /** Plays a tick in place of the player's game, or gives nothing if there is no test under way. */
  frame(buttons: number): number | undefined {
    if (!this.#ticks) return;
    this.#buttons = buttons;
    const { done, value } = this.#ticks.next();
    return done ? this.#ticks = undefined : value;
  }

  *#play(tallies: Tally[]): Ticks {
    const { data, display: { ops }, settings: { rung, volume } } = this.#players;
    ops.write(OPS.selfTest, 1);
    ops.write(OPS.fade, FADE_BLACK);
    yield ops.finish();
    const start = { ...commonStart(data), rung, volume };
    for (let scene = 0; scene < SCENES.length; scene++) {
      const tally = yield* this.#playScene(scene, start);
      if (!tally) break;
      tallies.push(tally);
    }
    ops.write(OPS.stopSound, 0);
    ops.write(OPS.fade, FADE_BLACK);
    // The menu that waits would take START as its own.
    do yield ops.finish(); while (this.#buttons & BUTTONS.START);
    ops.write(OPS.selfTest, 0);
    yield ops.finish();
  }

  /** Gives nothing if the player stops it. */
  *#playScene(scene: number, start: BootOptions): Ticks<Tally | undefined> {
    const { share, options, pilot } = SCENES[scene];
    const game = this.#boot({ ...start, ...options });
    const { display } = game, { screen } = display, input = this.#input;
    const length = Math.round(60 * this.#seconds * share);
    const [buttons, banner, tally] = [pilot(game), bannerView(scene), new Tally()];
    for (let tick = 0, clearTicks = 0; tick < length; tick++) {
      if (this.#buttons & BUTTONS.START) return;
      if (clearTicks > SETTLING_TICKS) {
        tally.add(tick * COLUMNS / length | 0, input[INPUT.frameMicros], input[INPUT.missedBlanks]);
      }
      const fromEdge = Math.min(tick, length - 1 - tick);
      if (fromEdge <= FADE_TICKS) {
        display.fade = FADE_BLACK * (FADE_TICKS - fromEdge) / FADE_TICKS | 0;
      }
      if (!screen.views.includes(banner)) screen.views = [banner, ...screen.views];
      yield game.frame(tick > FADE_TICKS ? buttons.next().value! : 0);
      clearTicks = display.fade === 0 ? clearTicks + 1 : 0;
    }
    return tally;
  }
}
