/** The sprite slots that each part of a battle's picture has. Later ones cover earlier ones. */

import { FIRST_FRONT_SLOT } from "../../../schema/pictures.ts";

export const SLOTS = {
  enemyPlate: 0,
  playerPlate: 40,
  animation: 80,
  evolution: 130,
  /** These two are never shown together. */
  movePlate: FIRST_FRONT_SLOT,
  curtain: FIRST_FRONT_SLOT,
} as const;

/** As many as the Game Boy has. */
export const ANIMATION_SLOTS = 40;
