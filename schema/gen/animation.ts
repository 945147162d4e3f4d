import { z } from "zod";
import { ANIMATION_EFFECTS, MIRRORS } from "../records/animation.ts";
import { byte } from "./picture.ts";

/** `flags` are the Game Boy's: 0x20 flips a tile left to right, and 0x40 top to bottom. */
const tile = z.object({ x: byte, y: byte, tile: byte, flags: byte });

/** Tiles around a point, which is 8 right of and 16 below its screen pixel; see `FRAME_MODES`. */
const frame = z.object({ x: byte, y: byte, mode: byte, tiles: z.array(tile) });

/** A sound effect, shifted as the `cry` op shifts it. */
const sound = z.object({ name: z.string(), pitch: byte, tempo: byte }).nullable();

export const animationStep = z.union([
  z.object({ sound, effect: z.enum(ANIMATION_EFFECTS) }),
  z.object({
    sound,
    /** 0 or 1, for the sheet `MoveAnimationTiles0` or `1`. */
    sheet: byte,
    ticks: byte,
    mirror: z.enum(MIRRORS),
    frames: z.array(frame),
  }),
]);
export type AnimationStep = z.infer<typeof animationStep>;

/** A move's animation has the move's id. Later ids are ailments, items and throws. */
export const animation = z.object({ id: byte, steps: z.array(animationStep) });
export type Animation = z.infer<typeof animation>;
