/** The partner's bytes, which lie where the other cartridges keep nothing. */

import { DOWN, type Facing, LEFT, RIGHT, UP } from "../../../schema/records/facing.ts";
import { AT } from "../../../schema/save/layout.ts";
import { ENTRANCES, IMPRESSIONS } from "../../data/partner-data.ts";
import type { PartnerState } from "../party/partner.ts";
import { clearLastSprite, readLastSprite, writeLastSprite } from "./sprites.ts";

const FLAGS = [
  ["isStaying", AT.wPikachuOverworldStateFlags, 0x02],
  ["isInBall", AT.wPikachuOverworldStateFlags, 0x08],
  ["isVisiting", AT.wPikachuMapScriptFlags, 0x80],
] as const;

const NO_STEPS = 0xff;
/** A step is 1 more than its facing, and a hop over a ledge this much more again. */
const HOP = 4;

export function readPartner(image: Uint8Array): PartnerState {
  const sprite = readLastSprite(image);
  const state: PartnerState = {
    happiness: image[AT.wPikachuHappiness],
    mood: image[AT.wPikachuMood],
    impression: IMPRESSIONS[image[AT.wPikachuEmotionModifier]] ?? "none",
    isStaying: false,
    isInBall: false,
    isVisiting: false,
    entrance: ENTRANCES[image[AT.wPikachuSpawnState]] ?? "right",
    isOut: sprite !== undefined,
    ...sprite ?? { cellX: 0, cellY: 0, facing: DOWN },
  };
  for (const [key, at, bit] of FLAGS) state[key] = (image[at] & bit) !== 0;
  return state;
}

/** Comes after the player's place has been written. Only what has changed is rewritten. */
export function writePartner(image: Uint8Array, state: PartnerState): void {
  const was = readPartner(image);
  image[AT.wPikachuHappiness] = state.happiness;
  image[AT.wPikachuMood] = state.mood;
  if (state.impression !== was.impression) {
    image[AT.wPikachuEmotionModifier] = IMPRESSIONS.indexOf(state.impression);
  }
  if (state.entrance !== was.entrance) {
    image[AT.wPikachuSpawnState] = ENTRANCES.indexOf(state.entrance);
  }
  for (const [key, at, bit] of FLAGS) image[at] = image[at] & ~bit | (state[key] ? bit : 0);

  if (!state.isOut) {
    if (was.isOut) clearLastSprite(image);
  } else if (!was.isOut || was.cellX !== state.cellX || was.cellY !== state.cellY) {
    writeLastSprite(image, state);
    writeWayToPlayer(image, image[AT.wXCoord] - state.cellX, image[AT.wYCoord] - state.cellY);
  } else if (was.facing !== state.facing) writeLastSprite(image, state);
}

/** `RefreshPikachuFollow`: the step that it will take when the player takes their next. */
function writeWayToPlayer(image: Uint8Array, cellsX: number, cellsY: number): void {
  const facing: Facing = cellsY !== 0 ? (cellsY > 0 ? DOWN : UP) : cellsX > 0 ? RIGHT : LEFT;
  const cells = Math.abs(cellsY || cellsX);
  const steps = cells === 0 ? [NO_STEPS, 0] : [0, 1 + facing + (cells > 1 ? HOP : 0)];
  image.set(steps, AT.wPikachuFollowCommandBufferSize);
}
