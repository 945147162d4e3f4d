/** The partner, as the cartridge's memory has it. */

import { ENTRANCES, IMPRESSIONS } from "../../../guest/data/partner-data.ts";
import type { PartnerState } from "../../../guest/rules/party/partner.ts";
import type { Observation } from "../../../schema/observation.ts";
import type { Cartridge } from "../../emulators/game-boy/mod.ts";

const SPRITE_BORDER_CELLS = 4;

/** Without the way that it faces, which the cartridge changes at random. */
export function partnerIn(cartridge: Cartridge): Omit<PartnerState, "facing"> {
  const flags = cartridge.read("wPikachuOverworldStateFlags");
  const isOut = cartridge.read("wSpritePikachuStateData1MovementStatus") !== 0;
  const cell = (label: string) => isOut ? cartridge.read(label) - SPRITE_BORDER_CELLS : 0;
  return {
    happiness: cartridge.read("wPikachuHappiness"),
    mood: cartridge.read("wPikachuMood"),
    impression: IMPRESSIONS[cartridge.read("wPikachuEmotionModifier")],
    isStaying: (flags & 0x02) !== 0,
    isInBall: (flags & 0x08) !== 0,
    isVisiting: (cartridge.read("wPikachuMapScriptFlags") & 0x80) !== 0,
    entrance: ENTRANCES[cartridge.read("wPikachuSpawnState")],
    isOut,
    cellX: cell("wSpritePikachuStateData2MapX"),
    cellY: cell("wSpritePikachuStateData2MapY"),
  };
}

/** The same of the guest's. */
export function comparable({ facing: _, ...state }: PartnerState): Omit<PartnerState, "facing"> {
  return state.isOut ? state : { ...state, cellX: 0, cellY: 0 };
}

export function partnerInSight(cartridge: Cartridge): Observation["partner"] {
  const { isOut, isInBall, isStaying, cellX, cellY } = partnerIn(cartridge);
  return isOut && !isInBall ? { x: cellX, y: cellY, isStaying } : undefined;
}
