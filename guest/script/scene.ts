import { type Direction, DIRECTIONS } from "../../schema/records/facing.ts";
import type { Effect } from "../../schema/sound/names.ts";
import { speechOf } from "../ui/speech.ts";
import type { FieldContext } from "../world/context.ts";
import { Flags } from "../base/flags.ts";
import { forcedTravel, resumeMapSong } from "../world/travel.ts";
import { stageOffset } from "../world/story-flags.ts";
import type { Script } from "../base/script.ts";
import { battleVerbs } from "./verbs/battle.ts";
import { flagVerbs } from "./verbs/flags.ts";
import { inventoryVerbs } from "./verbs/inventory.ts";
import { movementVerbs } from "./verbs/movement.ts";
import { screenVerbs } from "./verbs/screens.ts";
import type { Names } from "./names.ts";
import { speakerOf } from "./speakers.ts";
import { partnerVerbs } from "./verbs/partner.ts";

/** All that a script can see and do. Verbs that take time are generators, called with `yield*`. */
export type Scene<N extends Names = Names> = ReturnType<typeof sceneOf<N>>;

export function sceneOf<N extends Names>(game: FieldContext) {
  const { progress, speaker, world } = game;
  const { player } = world;
  function frameSpeaker(text: string): void {
    const person = speakerOf(game, text);
    if (person) game.camera.attend(person);
  }
  return {
    ...speechOf<N["text"], N["species"]>(game, frameSpeaker),
    ...flagVerbs<N>(game),
    ...movementVerbs<N>(game),
    ...inventoryVerbs<N>(game),
    ...battleVerbs<N>(game),
    ...screenVerbs<N>(game),

    /** The creature that walks with the player, in a game that has one. */
    partner: partnerVerbs(game),
    /** The save's own money, badges, party and starters, which a script may change. */
    progress,
    /** Plays songs, effects and cries, and waits for them. */
    speaker,
    /** Waits for the effect's turn, and for its end. */
    sound: (effect: Effect): Script => speaker.playWhole(effect),
    /** Goes back to the map's own song, after one that a scene played. */
    resumeMapSong: (): void => resumeMapSong(game),

    get map(): N["map"] {
      return world.area.map.name;
    },

    /** Whether the player stands on a cell of the pack's `forcedTravel`. */
    get isTravelForced(): boolean {
      return forcedTravel(game) !== undefined;
    },

    get cellX(): number {
      return player.cellX;
    },

    get cellY(): number {
      return player.cellY;
    },

    get facing(): Direction {
      return DIRECTIONS[player.facing];
    },

    /** How many species the Pokédex has as owned. */
    get speciesOwned(): number {
      return new Flags(progress.dexOwned).count;
    },

    /** The current map's script index, from which a scene resumes after a save. */
    get stage(): number {
      return progress.stages[stageOffset(world.area.map)];
    },

    set stage(index: number) {
      progress.stages[stageOffset(world.area.map)] = index;
    },
  };
}
