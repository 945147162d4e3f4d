import { struct, type Values } from "../struct.ts";
import { type Decoded, layout } from "./layout.ts";

/** What an animation can do besides showing tiles, in the cartridge's order. */
export const ANIMATION_EFFECTS = [
  "wavyScreen",
  "substitute",
  "shakeUser",
  "slideTargetOff",
  "showTarget",
  "showUser",
  "blinkTarget",
  "hideTarget",
  "flashTarget",
  "pause",
  "spiralInward",
  "shakeHudAgain",
  "shakeHud",
  "slideUserHalfOff",
  "petalsFall",
  "leavesFall",
  "transform",
  "melt",
  "minimize",
  "bounce",
  "manyBallsRise",
  "ballsRise",
  "squish",
  "hideUser",
  "lighten",
  "stepBack",
  "stepForward",
  "blinkUser",
  "slideUserOff",
  "flashUser",
  "sink",
  "rise",
  "longFlash",
  "darkenUser",
  "rain",
  "shakeScreen",
  "restoreLight",
  "darken",
  "flash",
] as const;
export type AnimationEffect = typeof ANIMATION_EFFECTS[number];

/**
 * How frames drawn for the player are turned round for the enemy (`SUBANIMTYPE_`). Those that are
 * `forEnemy` are drawn for the enemy, and turned `across` for the player.
 */
export const MIRRORS = ["none", "halfTurn", "across", "opposite", "reversed", "forEnemy"] as const;
export type Mirror = typeof MIRRORS[number];

/** What follows a frame. Any other mode waits, and then clears the screen of tiles. */
export const FRAME_MODES = { addAtOnce: 2, add: 3, overwrite: 4 } as const;

export const NO_EFFECT = 0xff;

export const AnimationStep = struct(
  "An effect, or else `frameCount` of the frames; sound 0 is none.",
  {
    sound: "u16",
    pitch: "u8",
    tempo: "u8",
    effect: "u8",
    sheet: "u8",
    ticks: "u8",
    mirror: "u8",
    firstFrame: "u8",
    frameCount: "u8",
  },
);
export type AnimationStep = Values<typeof AnimationStep>;

export const AnimationFrame = struct("A record of `frameBlocks`, at a point.", {
  block: "u8",
  x: "u8",
  y: "u8",
  mode: "u8",
});
export type AnimationFrame = Values<typeof AnimationFrame>;

export const AnimationRecord = layout(struct("An animation.", { id: "u8" }), {
  steps: AnimationStep,
  frames: AnimationFrame,
});
export type AnimationRecord = Decoded<typeof AnimationRecord>;

/** A frame block's record is, for each tile, its x, y, number and flags. */
export const BLOCK_TILE_BYTES = 4;
