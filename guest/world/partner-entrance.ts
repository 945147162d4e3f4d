import {
  DOWN,
  type Facing,
  LEFT,
  opposite,
  RIGHT,
  STEP_X,
  STEP_Y,
  UP,
} from "../../schema/records/facing.ts";
import type { Entrance } from "../data/partner-data.ts";
import { hasPartner, type PartnerState } from "../rules/party/partner.ts";
import type { FieldContext } from "./context.ts";
import { putAway } from "./partner.ts";
import type { Walker } from "./walker.ts";

const SIDES: Partial<Record<Entrance, Facing>> = {
  below: DOWN,
  above: UP,
  left: LEFT,
  right: RIGHT,
};

/** `TrySpawnPikachu`: has the partner leave or appear, between steps. It makes no object. */
export function placePartner({ data, field, progress, world: { player } }: FieldContext): void {
  if (field.battle || player.pace !== 0) return;
  const { partner } = progress;
  const isAway = progress.travel !== "walk" || field.isAloft;
  const isDue = !isAway && hasPartner(data.battleData, progress);
  if (isDue === partner.isOut) return;
  if (isDue) appear(partner, player);
  else putAway(partner);
}

/** `CalculatePikachuSpawnCoordsAndFacing`, which does not look for walls. */
function appear(partner: PartnerState, { cellX, cellY, facing }: Walker): void {
  const { entrance } = partner;
  const side = entrance === "ahead"
    ? facing
    : entrance === "behind"
    ? opposite(facing)
    : SIDES[entrance];
  partner.cellX = side === undefined ? cellX : cellX + STEP_X[side];
  partner.cellY = side === undefined ? cellY : cellY + STEP_Y[side];
  const facesDown = entrance === "underfootFacingDown" || entrance === "above";
  partner.facing = facesDown ? DOWN : entrance === "ahead" ? opposite(facing) : facing;
  partner.entrance = "underfoot";
  partner.isOut = true;
}
