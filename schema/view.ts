/** The camera's fixed figures and the quality ladder. */

import { detailBits } from "./detail.ts";

/** A console's screen, in screen pixels. Any other viewport is at least `LEAST_WIDTH` by as high. */
export const SCREEN_WIDTH = 480;
export const SCREEN_HEIGHT = 272;
export const LEAST_WIDTH = 320;
/** The most of a display's pixels that a picture has on a side. */
export const LARGEST_PICTURE = 8192;

/**
 * A picture's size in screen pixels, each of which is `scale` of the display's own wide. The
 * interface must fit between what is `covered` on each side.
 */
export function viewportOf(deviceWidth: number, deviceHeight: number, covered = 0) {
  const clearWidth = deviceWidth - 2 * covered;
  const scale = Math.max(1, Math.min(clearWidth / LEAST_WIDTH, deviceHeight / SCREEN_HEIGHT) | 0);
  return { width: Math.ceil(deviceWidth / scale), height: Math.ceil(deviceHeight / scale), scale };
}

/** No corner is drawn farther from the screen's middle: a PSP drops a triangle that passes 2,048. */
export const GUARD_BAND_PIXELS = 1600;

export const CAMERAS = ["diorama", "third", "first"] as const;
export type CameraKind = typeof CAMERAS[number];

/** At zoom 1, the eye's distance from the point that it looks at, where one world pixel covers two. */
export const EYE_DISTANCE = 136;

/** At that distance, the depths where the picture starts, fog begins, and only sky is left. */
export const NEAR_DEPTH = 12;
export const FOG_DEPTH = 250;
export const FAR_DEPTH = 340;

/** Yaw and tilt count this many steps to a whole turn. */
export const TURN_STEPS = 4096;
export const turnSteps = (degrees: number) => Math.round(degrees % 360 * TURN_STEPS / 360);
export const COMPASS_PIXELS = 34;
/** How far up or down a close camera may look. */
export const MOST_TILT = 448;

/** Zoom counts this many steps to 1. At 3 the diorama shows three times as wide. */
export const ZOOM_STEPS = 1000;
export const LEAST_ZOOM = 600;
export const MOST_ZOOM = 3000;

/** No terrain lies farther than this below the ground that the maps share, in world pixels. */
export const BEDROCK_DEPTH = 16;

/** Degrees from straight down. */
export const PITCHES = [0, 15, 35, 50, 75] as const;
export const DEFAULT_PITCH = 35;

/**
 * The quality ladder. Each dial holds across the whole view, so no boundary moves with the player.
 * A picture has the finest of `details` at which the ground in view comes to at most `triangles`.
 * `grass` is the share of tufts drawn in 256ths, and `scale` is the size of the sim's frames in
 * screens. A close camera sees as far as `sight`, in world pixels; `mostZoom` is in `ZOOM_STEPS`.
 * A figure is at most so many voxels across as a fighter, a trainer, or a creature in the field.
 */
export const RUNGS = [{
  name: "psp",
  details: detailBits("far", "middle", "coarse"),
  triangles: 9000,
  grass: 128,
  scale: 1,
  sight: 320,
  mostZoom: 1500,
  fighterVoxels: 28,
  trainerVoxels: 14,
  creatureVoxels: 10,
}, {
  name: "vita",
  details: detailBits("far", "middle", "coarse", "fine"),
  triangles: 52_000,
  grass: 192,
  scale: 2,
  sight: 440,
  mostZoom: 2500,
  fighterVoxels: 64,
  trainerVoxels: 28,
  creatureVoxels: 20,
}, {
  name: "desktop",
  details: detailBits("far", "middle", "coarse", "largeVoxels", "voxels"),
  triangles: 400_000,
  grass: 256,
  scale: 2,
  sight: 600,
  mostZoom: MOST_ZOOM,
  fighterVoxels: 64,
  trainerVoxels: 64,
  creatureVoxels: 28,
}] as const;
export type RungName = typeof RUNGS[number]["name"];
