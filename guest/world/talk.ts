/** What A does in the field. */

import { opposite, STEP_X, STEP_Y } from "../../schema/records/facing.ts";
import { TRAITS } from "../../schema/records/tileset.ts";
import type { Script } from "../base/script.ts";
import type { Person } from "./area.ts";
import type { WorldContext } from "./world.ts";
import type { FieldContext } from "./context.ts";
import { isPartnerAt, PARTNER_TEXT_ID } from "./partner.ts";

/** `IsSpriteOrSignInFrontOfPlayer`: the script of what the player faces, if anything. */
export function talkAhead(game: FieldContext): Script | undefined {
  const { area, player } = game.world;
  const stepX = STEP_X[player.facing];
  const stepY = STEP_Y[player.facing];
  const aheadX = player.cellX + stepX;
  const aheadY = player.cellY + stepY;
  const found = game.hooks.story().examine(aheadX, aheadY);
  if (found) return found;
  const sign = area.map.signs.find(({ cellX, cellY }) => cellX === aheadX && cellY === aheadY);
  if (sign) return game.hooks.story().talk(sign.textId);
  const offer = game.hooks.offerMove();
  if (offer) return offer;

  const reach = area.has(aheadX, aheadY, TRAITS.counter) ? 2 : 1;
  const farX = player.cellX + reach * stepX, farY = player.cellY + reach * stepY;
  const person = standingAt(game, farX, farY);
  if (!person) {
    const { partner } = game.progress;
    if (!isPartnerAt(partner, farX, farY)) return;
    if (!partner.isStaying) partner.facing = opposite(player.facing);
    return game.hooks.story().talk(PARTNER_TEXT_ID);
  }
  person.facing = opposite(player.facing);
  person.redraw();
  game.camera.attend(person);
  return game.hooks.story().talk(person.entry.textId, person);
}

/** Someone in mid-step cannot be spoken to, nor can someone on the next map. */
function standingAt({ world }: WorldContext, cellX: number, cellY: number): Person | undefined {
  const person = world.crowd.at(cellX, cellY);
  return person?.pace === 0 && person.area === world.area ? person : undefined;
}
