/** Moves that take a turn to get ready. */

import type { Bout } from "../bout.ts";
import { ANIMATIONS } from "../events.ts";
import type { Fighter } from "../fighter.ts";
import type { Effect } from "./effect.ts";

const TEXTS: Record<string, string | undefined> = {
  RAZOR_WIND: "MadeWhirlwindText",
  SOLARBEAM: "TookInSunlightText",
  SKULL_BASH: "LoweredItsHeadText",
  DIG: "DugAHoleText",
};

export const charge: Effect = {
  charge(bout, user) {
    const { volatile, move } = user;
    const { name } = bout.almanac.move(move.id);
    const flies = move.effect === "FLY_EFFECT";
    volatile.charging = true;
    if (flies || name === "DIG") {
      volatile.invulnerable = volatile.hidden = true;
      bout.animate(user, flies ? ANIMATIONS.flyUp : ANIMATIONS.digDown);
    } else bout.animatePair(user, ANIMATIONS.powerUp);
    bout.showChanges();
    bout.tell(user, [
      "ChargeMoveEffectText",
      TEXTS[name] ?? (flies ? "FlewUpHighText" : "SkyAttackGlowingText"),
    ]);
  },
};

/** Brings a fighter back into sight when such a move has come to nothing. */
export function reappear(bout: Bout, user: Fighter): void {
  const { effect } = user.move;
  user.volatile.hidden = false;
  if (effect === "FLY_EFFECT" || effect === "CHARGE_EFFECT") {
    bout.animate(user, ANIMATIONS.reappear);
  }
  bout.showChanges();
}
