import { TALK_KINDS, type TalkRecord } from "../../../schema/records/talk.ts";
import { challenge, engage, playApproach } from "../../world/trainers.ts";
import type { Script } from "../../base/script.ts";
import type { Outcome } from "../../rules/battle/events.ts";
import type { Names } from "../names.ts";
import type { FieldContext } from "../../world/context.ts";
import { setEvent } from "../../world/story-flags.ts";
import { battle } from "../../world/battles.ts";
import { personLabelled } from "./movement.ts";

/** Whom a script fights. `defeated` is what a beaten trainer says. */
export type Foe<N extends Names = Names> =
  | {
    readonly trainer: N["trainer"];
    /** Counts from 1. */
    readonly party: number;
    /** From 1, for a gym's leader. */
    readonly gym?: number;
    /** Plays the song of the class's approach while the last text is read. */
    readonly approach?: boolean;
    /** Losing is no black-out. */
    readonly friendly?: boolean;
    readonly defeated?: N["text"];
    /** The cartridge keeps this text for a trainer who wins, and never shows it. */
    readonly victory?: N["text"];
  }
  | {
    readonly species: N["species"];
    readonly level: number;
    readonly style?: "hooked" | "safari" | "lesson";
    /** Who gives the lesson, in place of the pack's teacher. */
    readonly teacher?: N["trainer"];
    /** The lesson's throw fails. */
    readonly breaksOut?: boolean;
    readonly ghost?: boolean;
    readonly restless?: boolean;
  };

export function battleFoe(game: FieldContext, foe: Foe): Script<Outcome> {
  const { data, progress: { rivalStarter } } = game;
  if ("species" in foe) {
    const teacher = foe.teacher === undefined ? undefined : data.id("trainer", foe.teacher);
    return battle(game, {
      ...foe,
      kind: "wild",
      species: data.id("species", foe.species),
      teacher,
    });
  }
  const trainerClass = data.id("trainer", foe.trainer);
  const lastWords = foe.defeated === undefined ? undefined : data.id("text", foe.defeated);
  if (foe.approach) playApproach(game, trainerClass);
  return battle(game, { ...foe, kind: "trainer", trainerClass, rivalStarter }, lastWords);
}

export function battleVerbs<N extends Names>(game: FieldContext) {
  const { data } = game;
  return {
    /** Fights a trainer or a wild creature. A black-out ends the script. */
    battle(foe: Foe<N>): Script<Outcome> {
      return battleFoe(game, foe);
    },

    /** Fights a person of this map as the trainer that the map says they are. */
    fight(who: N["talk"], defeated: N["text"]): Script {
      return engage(game, personLabelled(game, who), data.id("text", defeated));
    },

    /** What a trainer does by default: challenges and fights, or talks if already beaten. */
    challenge(talk: TalkRecord): Script {
      return challenge(game, talk);
    },

    /** Counts as beaten all who would challenge the player on this map by default. */
    retireTrainers(): void {
      const { map, people } = game.world.area;
      for (const { entry } of people) {
        const talk = data.talk(map.id, entry.textId);
        if (talk && TALK_KINDS[talk.kind] === "trainer") setEvent(game, talk.beatenEvent);
      }
    },

    /** Battles are animated from now on, whatever the player has chosen. */
    turnAnimationsOn(): void {
      game.settings.battleAnimations = true;
    },
  };
}
