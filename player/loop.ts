/// <reference lib="dom" />
import { ModFault } from "../modding/running/mod.ts";
import type { Guest } from "../schema/host.ts";
import { Clock } from "./clock.ts";
import { CONTROL_BITS, GAME_BITS } from "./input/controls.ts";
import type { Sharing } from "./desktop/sharing.ts";
import type { Dragging } from "./input/dragging.ts";
import type { Gamepads } from "./input/gamepads.ts";
import { showHeld } from "./input/hints.ts";
import { writeLook } from "./input/look.ts";
import type { Pad } from "./input/pad.ts";
import type { Typing } from "./input/typing.ts";
import { notify } from "./page/notices.ts";
import type { Photo } from "./photo/mod.ts";
import type { Screen } from "./screen/mod.ts";
import type { Session } from "./session.ts";
import type { Speaker } from "./sound/speaker.ts";
import { t } from "./words/mod.ts";

interface Devices {
  readonly pad: Pad;
  readonly typing: Typing;
  readonly gamepads: Gamepads;
  readonly dragging: Dragging;
  readonly photo: Photo;
  readonly screen: Screen;
  readonly speaker: Speaker;
  readonly sharing: Sharing;
  /** Whether something of the page's lies over the game. */
  isCovered(): boolean;
}

/** Plays a session: 60 ticks a second, and a picture whenever the display can take a new one. */
export class Loop {
  readonly #clock = new Clock();
  readonly #devices: Devices;
  readonly #watchers: ((guest: Guest) => void)[] = [];
  #lastMs?: number;
  #bits = 0;
  session?: Session;
  onModFault = (_fault: ModFault) => {};

  constructor(devices: Devices) {
    this.#devices = devices;
    document.addEventListener("visibilitychange", () => this.#pause());
    const onFrame = (nowMs: number) => {
      requestAnimationFrame(onFrame);
      this.#frame(nowMs);
    };
    requestAnimationFrame(onFrame);
  }

  get screen(): Screen {
    return this.#devices.screen;
  }

  /** Calls `watcher` when a game is put in, and after each frame that has played some of it. */
  watch(watcher: (guest: Guest) => void): void {
    this.#watchers.push(watcher);
  }

  togglePhoto(): void {
    if (this.session && !this.session.hasFailed) this.#devices.photo.toggle(this.session);
    this.#clock.stop();
  }

  play(session: Session): void {
    this.#devices.photo.leave();
    this.session = session;
    // For tests and the browser's console.
    Object.assign(globalThis, { voxelmon: session.game.guest });
    for (const watcher of this.#watchers) watcher(session.game.guest);
    this.#pause();
  }

  #pause(): void {
    this.#clock.stop();
    this.#lastMs = undefined;
    this.#devices.pad.releaseAll();
    this.#devices.dragging.take();
  }

  #frame(nowMs: number): void {
    const { session } = this;
    const { gamepads, photo, screen, isCovered } = this.#devices;
    gamepads.poll();
    if (!session || session.hasFailed) return;
    try {
      const frameMs = nowMs - (this.#lastMs ?? nowMs);
      this.#lastMs = nowMs;
      if (document.hidden || isCovered()) this.#pause();
      else if (photo.isOn) this.#fly(session, frameMs);
      else return this.#advance(session, nowMs, frameMs);
      if (screen.isStale) screen.show(session.game.core);
    } catch (error) {
      session.hasFailed = true;
      if (error instanceof ModFault) return this.onModFault(error);
      const text = t(
        "The game has stopped ({0}). Choose its cartridge to go on from where you were.",
        error,
      );
      notify("cartridge", text, { isTrouble: true });
      console.error(error);
    }
  }

  #advance({ game }: Session, nowMs: number, frameMs: number): void {
    const { dragging, gamepads, photo, screen, speaker, sharing, typing } = this.#devices;
    const clock = this.#clock;
    const ticks = clock.ticksDue(nowMs);
    if (ticks > 0) sharing.serve(game.core, nowMs);
    for (let tick = 0; tick < ticks && !photo.isOn; tick++) {
      screen.tell(game.input);
      typing.tell(game.input);
      writeLook(game.input, gamepads.look, dragging.take());
      game.tick(this.#sample() & GAME_BITS);
    }
    if (ticks > 0) { for (const watcher of this.#watchers) watcher(game.guest); }
    if (ticks > 0) speaker.play(game.core);
    if (ticks > 0 || screen.isStale || clock.isFast && screen.isQuick) {
      screen.show(game.core, frameMs, clock.behind);
    }
  }

  #fly({ game }: Session, frameMs: number): void {
    const { dragging, gamepads, photo, screen } = this.#devices;
    // Only a tick can give the picture a new shape.
    if (screen.isResized) {
      screen.tell(game.input);
      game.tick(0);
    }
    const before = this.#bits, bits = this.#sample();
    if (!photo.isOn) return;
    photo.frame(bits, bits & ~before, gamepads.look, dragging.take(), frameMs / 1000);
  }

  /** The controls that are down. It acts on the one for photo mode. */
  #sample(): number {
    const bits = this.#devices.pad.sample();
    showHeld(bits);
    if (bits & ~this.#bits & CONTROL_BITS.PHOTO) this.togglePhoto();
    return this.#bits = bits;
  }
}
