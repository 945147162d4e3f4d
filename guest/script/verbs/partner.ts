import type { Script } from "../../base/script.ts";
import type { BoxedCreature } from "../../rules/party/creature.ts";
import { type Entrance, hasPartner, isPartner, partnerOf } from "../../rules/party/partner.ts";
import type { FieldContext } from "../../world/context.ts";

/** `scene.partner`. In a game that has none, it is never with the player. */
export function partnerVerbs(game: FieldContext) {
  const { data: { battleData }, progress, speaker } = game;
  return {
    is(creature: BoxedCreature): boolean {
      return isPartner(battleData, progress, creature);
    },

    /** Whether it is in the party, and has not fainted. */
    get isWithPlayer(): boolean {
      return hasPartner(battleData, progress);
    },

    /** Whether it is with the player, and has no ailment. */
    get isWell(): boolean {
      return this.isWithPlayer && partnerOf(battleData, progress)!.status === 0;
    },

    /** From 0 to 255, wherever it is. */
    get happiness(): number {
      return progress.partner.happiness;
    },

    /** The same range. Each step brings it nearer to the middle. */
    get mood(): number {
      return progress.partner.mood;
    },

    /** While this is set it keeps its place, in the player's way. A warp ends that. */
    get isStaying(): boolean {
      return progress.partner.isStaying;
    },

    set isStaying(isStaying: boolean) {
      progress.partner.isStaying = isStaying;
    },

    /** Keeps it out of sight, until `letOut`. */
    keepInBall(): void {
      progress.partner.isInBall = true;
    },

    /** Has it appear afresh, on some side of the player. */
    letOut(entrance: Entrance): void {
      Object.assign(progress.partner, {
        entrance,
        isOut: false,
        isInBall: false,
        isStaying: false,
      });
    },

    /** Plays a sample of its voice, to its end. */
    speak(sample: string): Script {
      return speaker.playSample(sample);
    },
  };
}
