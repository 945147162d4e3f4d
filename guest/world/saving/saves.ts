import type { BootOptions } from "../../../schema/host.ts";
import { DOWN, type Facing } from "../../../schema/records/facing.ts";
import {
  FILES,
  playthroughIn,
  PLAYTHROUGHS,
  STORAGE,
  type Storage,
} from "../../../schema/save/storage.ts";
import { pickSettings } from "../../../schema/settings.ts";
import type { Options } from "../../rules/settings.ts";
import type { Script } from "../../base/script.ts";
import { loading, SlicedWork } from "../../rules/save/async-io.ts";
import { startMods } from "../../rules/save/mods.ts";
import { FreeMoment, type SavedParts } from "./free-moment.ts";
import { readingFooters, type ResumePoint, ResumePoints } from "./resume-points.ts";
import { type SavedGame, writeSave, writingSave } from "../../rules/save/saved-game.ts";
import { SettingsFile, soundPlaythrough } from "../../rules/save/settings-file.ts";
import {
  findingSave,
  type Found,
  opening,
  type Stored,
  storingSave,
} from "../../rules/save/slots.ts";

const NO_STORAGE: Storage = { load: () => STORAGE.missing, store: () => STORAGE.blocked };

/** What a game can be continued from. */
export interface Offer extends Found {
  /** A resume point that is newer than the save. */
  readonly point?: ResumePoint;
}

export function isEmpty({ saved, fault, point }: Offer): boolean {
  return !saved && !fault && !point;
}

/** Saving and continuing, for a running game. */
export class Saves {
  /** Call its `store` whenever a setting has changed. */
  readonly settings: SettingsFile;
  readonly moment: FreeMoment;
  /** The one whose files are in use, and its resume points. Only `turningTo` changes them. */
  playthrough = 1;
  points!: ResumePoints;
  readonly #game: SavedParts;
  readonly #allFiles: Storage;
  #storage!: Storage;
  readonly #given: BootOptions;
  #saving: SlicedWork<Stored | "declined"> | undefined;

  /** Applies the stored settings. Options that are `given` count for more than those of a save. */
  constructor(game: SavedParts, storage = NO_STORAGE, given: BootOptions = {}) {
    this.#game = game;
    this.#allFiles = storage;
    this.#given = given;
    startMods(game.progress, game.data);
    this.settings = new SettingsFile(storage, game.settings);
    this.moment = new FreeMoment(game);
    const playthrough = soundPlaythrough(given.playthrough ?? this.settings.recall("playthrough"));
    new SlicedWork(this.turningTo(playthrough)).finish();
    if (given.playthrough !== undefined) this.rememberPlaythrough();
  }

  /** Only for the title, where no game is under way. It writes nothing. */
  *turningTo(playthrough: number): Script {
    const storage = playthroughIn(this.#allFiles, playthrough);
    this.points = new ResumePoints(
      storage,
      this.#game,
      this.moment,
      yield* readingFooters(storage),
    );
    this.#storage = storage;
    this.playthrough = playthrough;
  }

  /** Has the next start begin in this playthrough. */
  rememberPlaythrough(): void {
    this.settings.remember("playthrough", this.playthrough === 1 ? undefined : this.playthrough);
  }

  /** What any playthrough holds, for a list: its save, or with none a resume point. */
  *glimpsing(playthrough: number): Script<Found> {
    const [storage, { data }] = [playthroughIn(this.#allFiles, playthrough), this.#game];
    const found = yield* findingSave(storage, data);
    if (!isEmpty(found)) return found;
    const { saved } = yield* opening(yield* loading(storage, FILES.resume), data);
    return { saved };
  }

  /** The first playthrough with no save and no resume point. */
  *findingEmpty(): Script<number | undefined> {
    for (const playthrough of PLAYTHROUGHS) {
      const storage = playthroughIn(this.#allFiles, playthrough);
      if (!isEmpty(yield* findingSave(storage, this.#game.data))) continue;
      if (!(yield* readingFooters(storage)).some(Boolean)) return playthrough;
    }
  }

  /** The item that SELECT uses. A save has no room for it. */
  get registeredItem(): number | undefined {
    return this.settings.recall(`registered${this.playthrough}`);
  }

  set registeredItem(item: number | undefined) {
    this.settings.remember(`registered${this.playthrough}`, item);
  }

  /** Reads the save, and changes nothing. */
  finding(): Script<Found> {
    return findingSave(this.#storage, this.#game.data);
  }

  /** What the main menu has to offer. */
  *offering(): Script<Offer> {
    const found = yield* this.finding();
    this.points.follow(found.saved?.progress.image);
    return { ...found, point: yield* this.points.findingNewer(found) };
  }

  /** The same, at once. */
  find(): Offer {
    return new SlicedWork(this.offering()).finish();
  }

  /** Continues with no menu, from the save or a slot's resume point. Says whether there was one. */
  resumeStored(slot?: number): boolean {
    const { saved, point } = this.find();
    const chosen = slot === undefined ? saved : new SlicedWork(this.points.reading(slot)).finish();
    if (!chosen) return false;
    if (point) this.points.spare(point);
    this.resume(chosen);
    // An older point that is played from becomes the newest.
    this.moment.hasChanged = slot !== undefined;
    return true;
  }

  takeOptions(options: Options): void {
    const given = pickSettings(this.#given, Object.keys(options) as (keyof Options)[]);
    Object.assign(this.#game.settings, options, given);
  }

  /** Continue: takes over a saved game, and puts the player in its field. A save faces down. */
  resume({ progress, options, whereabouts, facing = DOWN }: SavedGame & { facing?: Facing }): void {
    const { data, field, world } = this.#game;
    Object.assign(this.#game.progress, progress);
    this.takeOptions(options);
    field.cameFrom = whereabouts.cameFrom;
    // `MainMenu`: a champion starts again from home.
    if (progress.hallOfFameTeams > 0 && data.map(whereabouts.map).name === data.pack.hallOfFame) {
      const home = data.map(data.newGame().lastMap);
      this.#game.progress.lastMap = home.id;
      field.start({ map: home.id, ...home.flyTo[0] }, DOWN);
    } else {
      const { isOut, isStaying, cellX, cellY, facing: partnerFacing } = progress.partner;
      field.start(whereabouts, facing);
      Object.assign(progress.partner, { isOut, isStaying, cellX, cellY, facing: partnerFacing });
      field.onMat = whereabouts.onMat;
      whereabouts.people.forEach(({ cellX, cellY, facing }, index) => {
        const person = world.area.people[index];
        person.place(cellX, cellY);
        person.facing = facing;
        person.redraw();
      });
    }
    this.moment.settle();
  }

  /** The game as it stands, even within a scene. Anyone in mid-step is on the cell being left. */
  toBytes(): Uint8Array<ArrayBuffer> {
    return writeSave(this.#asItStands(), this.#game.data);
  }

  /** The last free moment, which can always be played from. */
  toPlayableBytes(): Uint8Array<ArrayBuffer> {
    return writeSave(this.moment.get(), this.#game.data);
  }

  /**
   * SAVE, if `first` comes to true. Unless it answers "saved", the last save is still there. It takes
   * as many ticks on every host, but storage that is not slow has it all before the first has passed.
   */
  storing(): Script<Stored>;
  storing(first: Script<boolean>): Script<Stored | "declined">;
  storing(first?: Script<boolean>): Script<Stored | "declined"> {
    const work = this.#saving = new SlicedWork(this.#store(first, this.#game.progress.playTicks));
    if (!this.#storage.begin) work.finish();
    return work.waiting();
  }

  /** No more ticks may come: ends a SAVE that is under way, and keeps a resume point. */
  suspend(): void {
    this.#saving?.finish();
    this.points.keepNow();
  }

  *#store(first: Script<boolean> | undefined, playTicks: number): Script<Stored | "declined"> {
    if (first && !(yield* first)) return "declined";
    const { data } = this.#game;
    this.settings.store();
    const standing = this.#asItStands();
    const progress = { ...standing.progress, playTicks };
    const image = yield* writingSave({ ...standing, progress }, data);
    const stored = yield* storingSave(this.#storage, image.buffer, data);
    if (stored === "saved") {
      this.points.follow(image);
      this.moment.settle();
      this.moment.hold();
    }
    return stored;
  }

  #asItStands(): SavedGame {
    const { progress, settings, field: { onMat, cameFrom }, world: { area, player } } = this.#game;
    const { cellX, cellY } = player;
    const whereabouts = { map: area.map.id, cellX, cellY, people: area.people, onMat, cameFrom };
    return { progress, options: settings, whereabouts };
  }
}
