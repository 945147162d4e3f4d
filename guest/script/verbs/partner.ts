import {
  type Direction,
  DIRECTIONS,
  facingOf,
  STEP_X,
  STEP_Y,
} from "../../../schema/records/facing.ts";
import type { Script } from "../../base/script.ts";
import type { Entrance } from "../../data/partner-data.ts";
import { HOP_PIXELS, HOP_TICKS } from "../../features/partner/counter.ts";
import { emotionNow, showEmotion } from "../../features/partner/emotions.ts";
import type { BoxedCreature } from "../../rules/party/creature.ts";
import { hasPartner, isPartner, newPartnerState, partnerOf } from "../../rules/party/partner.ts";
import type { FieldContext } from "../../world/context.ts";
import { emote, type Emotion } from "../../world/emote.ts";
import { placePartner } from "../../world/partner-entrance.ts";
import { sideOfPartner } from "../../world/partner.ts";
import { type Path, stepsOf } from "../../world/scripted-walks.ts";

const STEP_TICKS = 16;

/** `scene.partner`. Unless it is out, as it never is in a game with none, it does not move. */
export function partnerVerbs(game: FieldContext) {
  const { data: { battleData }, creatures, progress, speaker, textBox, world } = game;

  /** Takes the text box and the camera, and says whether it is there to act. */
  function* takeTheStage(): Script<boolean> {
    if (!progress.partner.isOut) return false;
    yield* textBox.close();
    game.camera.attend(creatures.partner!.figure);
    return true;
  }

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

    /** While this is set no step counts: not for its mood, for poison or for the day care. */
    get isVisiting(): boolean {
      return progress.partner.isVisiting;
    },

    set isVisiting(isVisiting: boolean) {
      progress.partner.isVisiting = isVisiting;
    },

    /** Starts its feelings afresh, as a new game has them. */
    befriend(): void {
      progress.partner = newPartnerState();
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
      placePartner(game);
    },

    /** Which way it is from the player, if it is seen and not underfoot. Up and down count first. */
    get side(): Direction | undefined {
      const { partner } = progress;
      const side = partner.isOut && !partner.isInBall
        ? sideOfPartner(partner, world.player)
        : undefined;
      return side === undefined ? undefined : DIRECTIONS[side];
    },

    face(direction: Direction): void {
      progress.partner.facing = facingOf(direction);
    },

    /** Through whatever is in the way. */
    *walk(path: Path): Script {
      if (!(yield* takeTheStage())) return;
      for (const facing of stepsOf(path)) {
        progress.partner.facing = facing;
        yield* creatures.partner!.go(STEP_X[facing], STEP_Y[facing], STEP_TICKS);
      }
    },

    /** By some cells east and south. */
    *hop(cellsX: number, cellsY: number): Script {
      if (yield* takeTheStage()) {
        yield* creatures.partner!.go(cellsX, cellsY, HOP_TICKS, HOP_PIXELS);
      }
    },

    /** Floats a bubble over it for a second. */
    *emote(emotion: Emotion): Script {
      if (yield* takeTheStage()) yield* emote(game, creatures.partner!.figure, emotion);
    },

    /** Has it show one of its emotions, by number: by default, the one that it feels. */
    *express(emotion?: number): Script {
      if (yield* takeTheStage()) yield* showEmotion(game, emotion ?? emotionNow(game));
    },

    /** Plays a sample of its voice, to its end. */
    speak(sample: string): Script {
      return speaker.playSample(sample);
    },
  };
}
