/** The last several free moments, kept as files beside the save and never in its place. */

import type { Facing } from "../../../schema/records/facing.ts";
import { FILES, RESUME_POINTS, type Storage } from "../../../schema/save/storage.ts";
import type { Script } from "../../base/script.ts";
import { loading, SlicedWork, storeWithoutWaiting } from "../../rules/save/async-io.ts";
import type { FreeMoment, Moment, SavedParts } from "./free-moment.ts";
import { type Footer, footerOf, resumeFile, stampOf } from "../../rules/save/resume-file.ts";
import { writingSave } from "../../rules/save/saved-game.ts";
import { type Found, opening } from "../../rules/save/slots.ts";

/** Short of half a minute by what a Memory Stick needs to write one. */
const INTERVAL_TICKS = 28 * 60;
/** By then the neighbours of a new map have loaded, so that no tick does both. */
const SOON_TICKS = 8;

export interface ResumePoint extends Moment {
  readonly serial: number;
}

/** By slot. Nothing for one that is empty or unreadable. */
type Footers = (Footer | undefined)[];

export function* readingFooters(storage: Storage): Script<Footers> {
  const footers = [];
  for (let slot = 0; slot < RESUME_POINTS; slot++) {
    const file = yield* loading(storage, FILES.resume + slot);
    footers.push(typeof file === "number" ? undefined : footerOf(new Uint8Array(file)));
  }
  return footers;
}

export class ResumePoints {
  readonly #storage: Storage;
  readonly #game: SavedParts;
  readonly #moment: FreeMoment;
  readonly #footers: Footers;
  #spared: number;
  #saveStamp = 0;
  #ticksUntilDue = INTERVAL_TICKS;
  #writing: SlicedWork<void> | undefined;

  constructor(storage: Storage, game: SavedParts, moment: FreeMoment, footers: Footers) {
    this.#storage = storage;
    this.#game = game;
    this.#moment = moment;
    this.#footers = footers;
    this.#spared = this.#footers[this.#newestFirst()[0]]?.spared ?? 0;
  }

  /** Names the save that is stored, which the points from now on are newer than. */
  follow(save: Uint8Array | undefined): void {
    this.#saveStamp = save ? stampOf(save) : 0;
  }

  /** The newest point that is newer than the save. With no point, this takes no tick. */
  *findingNewer({ saved, fault }: Found): Script<ResumePoint | undefined> {
    for (const slot of this.#newestFirst()) {
      const footer = this.#footers[slot];
      const follows = saved && footer?.saveStamp === stampOf(saved.progress.image);
      if (!footer || saved && !fault && !follows) continue;
      const point = yield* this.reading(slot);
      if (!point) continue;
      // The save that it followed may be the one that was lost.
      return follows || point.progress.playTicks >= (saved?.progress.playTicks ?? 0)
        ? point
        : undefined;
    }
  }

  *reading(slot: number): Script<ResumePoint | undefined> {
    const footer = this.#footers[slot];
    if (!footer) return undefined;
    const file = yield* loading(this.#storage, FILES.resume + slot);
    const { saved } = yield* opening(file, this.#game.data);
    if (!saved) return undefined;
    saved.progress.repelSteps = footer.repelSteps;
    return { ...saved, facing: (footer.facing & 3) as Facing, serial: footer.serial };
  }

  /** The player has chosen something older. It may have been a slip, so this point outlasts others. */
  spare({ serial }: ResumePoint): void {
    this.#spared = serial;
  }

  /** Makes a point due at the player's next free moment but a few ticks. */
  makeDueSoon(): void {
    this.#ticksUntilDue = Math.min(this.#ticksUntilDue, SOON_TICKS);
  }

  /** Hurried ticks bring no point nearer, since storage is no quicker in fast-forward. */
  tick(isHurried: boolean): void {
    if (this.#ticksUntilDue > 0 && !isHurried) this.#ticksUntilDue--;
    if (this.#writing?.advance()) this.#writing = undefined;
  }

  /** Called while the player stands free. The point is written over the next few ticks. */
  keepIfDue(): void {
    if (this.#ticksUntilDue === 0 && this.#isWanted && !this.#writing) this.#keep();
  }

  /** Stores the last free moment before it returns, unless that is stored already. */
  keepNow(): void {
    const moment = this.#moment.get();
    if (this.#isWanted) this.#keep(moment);
    this.#writing?.finish();
  }

  get #isWanted(): boolean {
    return this.#moment.hasChanged && this.#game.settings.resuming;
  }

  #keep(moment = this.#moment.get()): void {
    this.#writing = new SlicedWork(this.#write(moment, this.#saveStamp));
    this.#moment.hasChanged = false;
    this.#ticksUntilDue = INTERVAL_TICKS;
  }

  *#write(moment: Moment, saveStamp: number): Script {
    yield;
    const image = yield* writingSave(moment, this.#game.data);
    yield;
    const slots = this.#newestFirst(), spared = this.#spared;
    const serial = this.#serialIn(slots[0]) + 1;
    const slot = slots.findLast((slot) => !spared || this.#serialIn(slot) !== spared)!;
    const { facing, progress: { repelSteps } } = moment;
    const footer = this.#footers[slot] = { serial, spared, saveStamp, facing, repelSteps };
    storeWithoutWaiting(this.#storage, FILES.resume + slot, resumeFile(image, footer));
  }

  /** Every slot. The empty ones come last, and the first of them last of all. */
  #newestFirst(): number[] {
    return [...this.#footers.keys()].sort((a, b) => this.#serialIn(b) - this.#serialIn(a) || b - a);
  }

  #serialIn(slot: number): number {
    return this.#footers[slot]?.serial ?? 0;
  }
}
