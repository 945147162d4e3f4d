/** Where a battle's figures stand, and how it is filmed. */

/** The near fighter, the far one, and then their trainers. */
export const ARENA_MARKS = 4;

/**
 * `close` is where the cartridge's animations are placed, and `waiting` is that with a drift and the
 * player's steering. `wide` is for the way in and out. The rest are of one fighter, with no plates.
 */
export const SHOTS = ["close", "waiting", "wide", "near", "nearLow", "far", "farLow"] as const;
export type Shot = typeof SHOTS[number];

/** The close shot's degrees from straight down, and the screen pixels of its fighters' feet. */
export const CLOSE_PITCH = 65;
export const NEAR_FEET_X = 152;
export const NEAR_FEET_Y = 173;
export const FAR_FEET_X = 328;
export const FAR_FEET_Y = 114;

/** How the particles of a burst move. */
export const MOTIONS = ["scatter", "gather", "rise", "splash", "swirl", "crackle", "fall"] as const;
export type Motion = typeof MOTIONS[number];
