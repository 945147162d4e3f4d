/** Teleport, Roar and Whirlwind, which end a wild battle (`SwitchAndTeleportEffect`). */

import { type Effect, failWith } from "./effect.ts";

export const escape: Effect = {
  instead(context, user, target) {
    const teleports = context.uses(user, "TELEPORT");
    if (!context.isWild) {
      return failWith(context, user, teleports ? "ButItFailedText" : "IsUnaffectedText");
    }
    if (user.level < target.level) {
      const roll = context.rollUntil((value) => value <= user.level + target.level);
      if (roll < target.level >> 2) {
        return failWith(context, user, teleports ? "ButItFailedText" : "DidntAffectText");
      }
    }
    context.writeBack();
    context.animateMove(user);
    context.pause(20);
    if (teleports) context.tell(user, "RanFromBattleText");
    else context.tell(user, context.uses(user, "ROAR") ? "RanAwayScaredText" : "WasBlownAwayText");
    context.end("escaped");
  },
};
