/** `PlayAnimation`: runs an animation's record. */

import {
  ANIMATION_EFFECTS,
  type AnimationEffect,
  type AnimationRecord,
  type AnimationStep,
  FRAME_MODES,
  MIRRORS,
  NO_EFFECT,
} from "../../../../schema/records/animation.ts";
import { delay, type Script } from "../../../base/script.ts";
import { EFFECTS } from "./effects.ts";
import { mirrorFor, placeTiles } from "./frames.ts";
import type { AnimationContext } from "./context.ts";

/** What one animation does beyond its record. */
export interface Extras {
  /** Called after each frame, with how many are left counting that one (`wSubAnimCounter`). */
  afterFrame?(context: AnimationContext, left: number): Script | void;
  /** For an animation that has nothing to see on the cartridge. */
  readonly lastEffect?: AnimationEffect;
  /** The user cries in place of each sound. */
  readonly cries?: boolean;
}

/** The tiles of its last frame may be left showing. An id that the cartridge lacks does nothing. */
export function* playAnimation(
  context: AnimationContext,
  id: number,
  extras: Extras = {},
): Script {
  const { data, speaker } = context.view.game;
  const animation = data.animation(id);
  if (!animation) return;
  for (const step of animation.steps) {
    if (step.sound !== 0) {
      if (extras.cries) speaker.cry(context.user.species, step.pitch, step.tempo);
      else speaker.playShifted(step.sound, step.pitch, step.tempo);
    }
    if (step.effect === NO_EFFECT) yield* playFrames(context, animation, step, extras);
    else yield* EFFECTS[ANIMATION_EFFECTS[step.effect]](context) ?? [];
  }
  if (extras.lastEffect) yield* EFFECTS[extras.lastEffect](context) ?? [];
}

function* playFrames(
  context: AnimationContext,
  animation: AnimationRecord,
  step: AnimationStep,
  extras: Extras,
): Script {
  const mirror = mirrorFor(MIRRORS[step.mirror], context.side);
  const frames = animation.frames.slice(step.firstFrame, step.firstFrame + step.frameCount);
  if (mirror === "reversed") frames.reverse();
  let slot = 0, left = frames.length;
  for (const frame of frames) {
    const tiles = placeTiles(context.view.game.data.frameBlock(frame.block), frame, mirror);
    const end = context.draw(step.sheet, tiles, slot);
    if (frame.mode !== FRAME_MODES.addAtOnce) yield* delay(step.ticks);
    if (frame.mode === FRAME_MODES.addAtOnce || frame.mode === FRAME_MODES.add) slot = end;
    else if (frame.mode !== FRAME_MODES.overwrite) {
      yield;
      context.clear();
      slot = 0;
    }
    yield* extras.afterFrame?.(context, left--) ?? [];
  }
}
