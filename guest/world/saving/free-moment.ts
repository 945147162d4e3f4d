/**
 * The last moment at which the player stood free. A save holds no scene, battle or half-taken step,
 * so only such a moment can be continued from.
 */

import { DOWN, type Facing } from "../../../schema/records/facing.ts";
import { copyProgress, type Travel } from "../../rules/progress.ts";
import { notePlainPlace } from "../../rules/save/mods.ts";
import type { SavedGame } from "../../rules/save/saved-game.ts";
import type { WorldContext } from "../world.ts";
import type { Field } from "../field.ts";

/** A saved game, with the way that the player faced, which a save forgets. */
export interface Moment extends SavedGame {
  readonly facing: Facing;
}

/** All that a save is made from. */
export type SavedParts = Pick<WorldContext, "data" | "progress" | "settings" | "world"> & {
  readonly field: Field;
};

export class FreeMoment {
  /** Whether it has come further than what was last stored. */
  hasChanged = false;
  readonly #game: SavedParts;
  /** The copy that was made when a script took over, until the player is free again. */
  #held: Moment | undefined;
  /** All that a step changes. Walking makes no object, so nothing else is copied meanwhile. */
  readonly #position = {
    map: -1,
    cellX: 0,
    cellY: 0,
    facing: DOWN as Facing,
    onMat: false,
    travel: "walk" as Travel,
  };

  constructor(game: SavedParts) {
    this.#game = game;
  }

  /** The player stands free now. */
  mark(): void {
    const { map, cellX, cellY } = this.#position;
    const { area, player } = this.#game.world;
    const hasMoved = map !== area.map.id || cellX !== player.cellX || cellY !== player.cellY;
    if (hasMoved || this.#held) this.hasChanged = true;
    this.#held = undefined;
    this.#notePosition();
  }

  /** A script is about to start. */
  hold(): void {
    this.#held ??= this.#copy();
  }

  /** The game has been saved or continued as it stands. */
  settle(): void {
    this.#held = undefined;
    this.#notePosition();
    this.hasChanged = false;
  }

  /** A copy, which later play leaves as it is. */
  get(): Moment {
    if (this.#game.field.isAtRest) this.mark();
    return this.#held ?? this.#copy();
  }

  #notePosition(): void {
    const { data, field, progress, world: { area, player } } = this.#game;
    const position = this.#position;
    position.map = area.map.id;
    position.cellX = player.cellX;
    position.cellY = player.cellY;
    position.facing = player.facing;
    position.onMat = field.onMat;
    position.travel = progress.travel;
    notePlainPlace(progress, data, position);
  }

  /** On the cell before the last step, since that step may have ended on a hole or a spinner. */
  #copy(): Moment {
    const { field: { cameFrom }, progress, settings, world: { area } } = this.#game;
    // After a step onto a neighbouring map, the old map's people are gone.
    if (this.#position.map !== area.map.id) this.#notePosition();
    const { map, cellX, cellY, facing, onMat, travel } = this.#position;
    const people = area.people.map(({ cellX, cellY, facing }) => ({ cellX, cellY, facing }));
    return {
      progress: { ...copyProgress(progress), travel },
      options: settings,
      whereabouts: { map, cellX, cellY, people, onMat, cameFrom },
      facing,
    };
  }
}
