/** The sprite slots that each part of a battle's picture has. Later ones cover earlier ones. */

import { FIRST_FRONT_SLOT } from "../../../schema/pictures.ts";

export const SLOTS = {
  enemyPanel: 0,
  playerPanel: 40,
  animation: 80,
  evolution: 130,
  /** These two are never shown together. */
  movePanel: FIRST_FRONT_SLOT,
  transition: FIRST_FRONT_SLOT,
} as const;

/** As many as the Game Boy has. */
export const ANIMATION_SLOTS = 40;
