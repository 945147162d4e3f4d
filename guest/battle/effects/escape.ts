/** Teleport, Roar and Whirlwind, which end a wild battle (`SwitchAndTeleportEffect`). */

import { type Effect, failWith } from "./effect.ts";

export const escape: Effect = {
  instead(bout, user, target) {
    const teleports = bout.uses(user, "TELEPORT");
    if (!bout.isWild) {
      return failWith(bout, user, teleports ? "ButItFailedText" : "IsUnaffectedText");
    }
    if (user.level < target.level) {
      const roll = bout.rollUntil((value) => value <= user.level + target.level);
      if (roll < target.level >> 2) {
        return failWith(bout, user, teleports ? "ButItFailedText" : "DidntAffectText");
      }
    }
    bout.writeBack();
    bout.animateMove(user);
    bout.pause(20);
    if (teleports) bout.tell(user, "RanFromBattleText");
    else bout.tell(user, bout.uses(user, "ROAR") ? "RanAwayScaredText" : "WasBlownAwayText");
    bout.end("escaped");
  },
};
