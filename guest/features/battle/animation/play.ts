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
import type { AnimationScene } from "./scene.ts";

/** What one animation does beyond its record. */
export interface Flourish {
  /** Called after each frame, with how many are left counting that one (`wSubAnimCounter`). */
  afterFrame?(scene: AnimationScene, left: number): Script | void;
  /** For an animation that has nothing to see on the cartridge. */
  readonly encore?: AnimationEffect;
  /** The user cries in place of each sound. */
  readonly cries?: boolean;
}

/** The tiles of its last frame may be left showing. An id that the cartridge lacks does nothing. */
export function* playAnimation(scene: AnimationScene, id: number, flourish: Flourish = {}): Script {
  const { data, speaker } = scene.stage.game;
  const animation = data.animation(id);
  if (!animation) return;
  for (const step of animation.steps) {
    if (step.sound !== 0) {
      if (flourish.cries) speaker.cry(scene.user.species);
      else speaker.playShifted(step.sound, step.pitch, step.tempo);
    }
    if (step.effect === NO_EFFECT) yield* playFrames(scene, animation, step, flourish);
    else yield* EFFECTS[ANIMATION_EFFECTS[step.effect]](scene) ?? [];
  }
  if (flourish.encore) yield* EFFECTS[flourish.encore](scene) ?? [];
}

function* playFrames(
  scene: AnimationScene,
  animation: AnimationRecord,
  step: AnimationStep,
  flourish: Flourish,
): Script {
  const mirror = mirrorFor(MIRRORS[step.mirror], scene.side);
  const frames = animation.frames.slice(step.firstFrame, step.firstFrame + step.frameCount);
  if (mirror === "reversed") frames.reverse();
  let [slot, left] = [0, frames.length];
  for (const frame of frames) {
    const tiles = placeTiles(scene.stage.game.data.frameBlock(frame.block), frame, mirror);
    const end = scene.draw(step.sheet, tiles, slot);
    if (frame.mode !== FRAME_MODES.addAtOnce) yield* delay(step.ticks);
    if (frame.mode === FRAME_MODES.addAtOnce || frame.mode === FRAME_MODES.add) slot = end;
    else if (frame.mode !== FRAME_MODES.overwrite) {
      yield;
      scene.clear();
      slot = 0;
    }
    yield* flourish.afterFrame?.(scene, left--) ?? [];
  }
}
