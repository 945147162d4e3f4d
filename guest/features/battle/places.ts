/** Where a battle's interface goes, around the fighters that the camera keeps in the middle. */

import { FAR_FEET_X, FAR_FEET_Y, NEAR_FEET_X, NEAR_FEET_Y } from "../../../schema/arena.ts";
import { SCREEN_HEIGHT, SCREEN_WIDTH } from "../../../schema/view.ts";
import type { Side } from "../../rules/battle/events.ts";
import { GAP, type Layout, perLayout, type Rect, rect } from "../../ui/view/layout.ts";

const FIGHTER_PIXELS = 112;
const PLATE_WIDTH = 220;
const PLATE_HEIGHTS = { player: 47, enemy: 38 };
/** The least under the player's fighter that holds its plate and then the moves. */
const ROOM_TO_STACK = 200;
const ANSWERS_HEIGHT = 54;

export interface Places {
  /** All that the largest picture covers. */
  readonly fighters: Record<Side, Rect>;
  readonly plates: Record<Side, Rect>;
  /** Under the fighters and their plates, down to the foot of the talk box. It is at least 90 high. */
  readonly menus: Rect;
  /** YES and NO go at its bottom right. Where room is short, it laps the talk box's corner. */
  readonly answers: Rect;
  /** A new level's stats go at its bottom right, where the beaten foe stood. */
  readonly stats: Rect;
}

export const placesOn = perLayout(workOut);

function workOut({ screen, talk, button, isUpright }: Layout): Places {
  const west = screen.width - SCREEN_WIDTH >> 1, north = screen.height - SCREEN_HEIGHT >> 1;
  const standingAt = (x: number, y: number) =>
    rect(west + x - FIGHTER_PIXELS / 2, north + y - FIGHTER_PIXELS, FIGHTER_PIXELS, FIGHTER_PIXELS);
  const near = standingAt(NEAR_FEET_X, NEAR_FEET_Y), far = standingAt(FAR_FEET_X, FAR_FEET_Y);
  const left = Math.min(talk.x, Math.max(GAP, west + GAP));
  const right = screen.width - left, bottom = talk.y + talk.height;
  const feet = near.y + near.height;

  // A plate is beside the other side's fighter, or past it on a tall screen, where it has its full width.
  const isStacked = isUpright && bottom - feet >= ROOM_TO_STACK;
  const widthIn = (room: number) => isStacked ? PLATE_WIDTH : Math.min(PLATE_WIDTH, room - GAP);
  const enemyY = far.y + (isStacked ? -GAP - PLATE_HEIGHTS.enemy : 4);
  const enemy = rect(left, enemyY, widthIn(far.x - left), PLATE_HEIGHTS.enemy);
  const width = widthIn(right - near.x - near.width);
  const playerY = isStacked ? feet + GAP : far.y + far.height + 4;
  const player = rect(right - width, playerY, width, PLATE_HEIGHTS.player);

  const underPlate = player.y + player.height + 3;
  const top = Math.max(feet + 3, underPlate + 3);
  const isShort = talk.y - GAP - underPlate < ANSWERS_HEIGHT + 12;
  const statsRight = isUpright ? right : Math.min(right, button.x - GAP);
  return {
    stats: rect(left, far.y, statsRight - left, far.height),
    fighters: { player: near, enemy: far },
    plates: { player, enemy },
    menus: rect(left, top, right - left, bottom - top),
    answers: isShort
      ? rect(left, underPlate, right - left, Math.max(ANSWERS_HEIGHT, talk.y + 10 - underPlate))
      : rect(talk.x, underPlate, talk.width, talk.y - GAP - underPlate),
  };
}
