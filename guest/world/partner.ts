/** Where the partner stands. These are rules: `creatures/partner.ts` shows what they decide. */

import { DOWN, type Facing, LEFT, RIGHT, UP } from "../../schema/records/facing.ts";
import type { Entrance } from "../data/partner-data.ts";
import type { PartnerState } from "../rules/party/partner.ts";
import type { Ui } from "../ui/context.ts";
import type { Area } from "./area.ts";
import type { Walker } from "./walker.ts";

/** `TEXT_PIKACHU_ANIM`: the id by which the field asks the story to talk to it. */
export const PARTNER_TEXT_ID = 0xd4;

/** Chooses where it will next appear. */
export function expectPartner(
  { data, progress }: Pick<Ui, "data" | "progress">,
  entrance: Entrance,
): void {
  if (data.pack.partner) progress.partner.entrance = entrance;
}

export function putAway(partner: PartnerState): void {
  partner.isOut = false;
  partner.cellX = partner.cellY = 0;
  partner.facing = DOWN;
}

/** During a step it takes the cell that the player is leaving, unless that is a ledge. */
export function followPlayer(partner: PartnerState, player: Walker, area: Area): void {
  const { cellX, cellY } = player;
  if (cellX === partner.cellX && cellY === partner.cellY) return;
  if (partner.isStaying || !area.isWalkable(cellX, cellY)) return;
  partner.cellX = cellX;
  partner.cellY = cellY;
  partner.facing = player.facing;
}

/** Whether it is to be seen on a cell. */
export function isPartnerAt(partner: PartnerState, cellX: number, cellY: number): boolean {
  return partner.isOut && partner.cellX === cellX && partner.cellY === cellY && !partner.isInBall;
}

/** `GetPikachuFacingDirection`: the way from the player to it, if there is any. */
export function sideOfPartner({ cellX, cellY }: PartnerState, player: Walker): Facing | undefined {
  if (cellY !== player.cellY) return cellY < player.cellY ? UP : DOWN;
  if (cellX !== player.cellX) return cellX < player.cellX ? LEFT : RIGHT;
}
