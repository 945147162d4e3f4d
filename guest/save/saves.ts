import { DOWN } from "../../schema/records/facing.ts";
import { STORAGE, type Storage } from "../../schema/save/storage.ts";
import type { Game } from "../game.ts";
import type { Script } from "../script/script.ts";
import { type SavedGame, writeSave, writingSave } from "./saved-game.ts";
import { SettingsFile } from "./settings-file.ts";
import { findingSave, findSave, type Found, type Stored, storingSave } from "./shelf.ts";

const NO_STORAGE: Storage = { load: () => STORAGE.missing, store: () => STORAGE.blocked };

/** Saving and continuing, for a running game. */
export class Saves {
  /** Call its `store` whenever a setting has changed. */
  readonly settings: SettingsFile;
  readonly #game: Game;
  readonly #storage: Storage;

  /** Applies the stored settings. */
  constructor(game: Game, storage = NO_STORAGE) {
    this.#game = game;
    this.#storage = storage;
    this.settings = new SettingsFile(storage, game.settings);
  }

  /** Reads the storage, and changes nothing. */
  find(): Found {
    return findSave(this.#storage, this.#game.data);
  }

  /** The same, over some ticks. */
  finding(): Script<Found> {
    return findingSave(this.#storage, this.#game.data);
  }

  /** Continue: takes over a saved game, and puts the player in its field, facing down. */
  resume({ progress, options, whereabouts }: SavedGame): void {
    const { data, field, settings, world } = this.#game;
    Object.assign(this.#game.progress, progress);
    Object.assign(settings, options);
    field.cameFrom = whereabouts.cameFrom;
    // `MainMenu`: a champion starts again from home.
    if (progress.hallOfFameTeams > 0 && whereabouts.map === data.find("map", "HALL_OF_FAME")) {
      const home = data.map(data.newGame().lastMap);
      this.#game.progress.lastMap = home.id;
      return field.start({ map: home.id, ...home.flyTo[0] }, DOWN);
    }
    field.start(whereabouts, DOWN);
    field.onMat = whereabouts.onMat;
    whereabouts.people.forEach(({ cellX, cellY, facing }, index) => {
      const person = world.area.people[index];
      person.place(cellX, cellY);
      person.facing = facing;
      person.redraw();
    });
  }

  /** The game as a save file. Anyone in mid-step is saved on the cell being left. */
  toBytes(): Uint8Array<ArrayBuffer> {
    return writeSave(this.#asItStands(), this.#game.data);
  }

  /** SAVE. Unless it answers "saved", the last save is still there. */
  *storing(): Script<Stored> {
    const { data } = this.#game;
    this.settings.store();
    const { buffer } = yield* writingSave(this.#asItStands(), data);
    return yield* storingSave(this.#storage, buffer, data);
  }

  #asItStands(): SavedGame {
    const { progress, settings, field: { onMat, cameFrom }, world: { area, player } } = this.#game;
    const { cellX, cellY } = player;
    const whereabouts = { map: area.map.id, cellX, cellY, people: area.people, onMat, cameFrom };
    return { progress, options: settings, whereabouts };
  }
}
