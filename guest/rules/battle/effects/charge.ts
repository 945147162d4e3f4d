/** Moves that take a turn to get ready. */

import type { BattleContext } from "../context.ts";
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
  charge(context, user) {
    const { volatile, move } = user;
    const { name } = context.battleData.move(move.id);
    const flies = move.effect === "FLY_EFFECT";
    volatile.charging = true;
    if (flies || name === "DIG") {
      volatile.invulnerable = volatile.hidden = true;
      context.animate(user, flies ? ANIMATIONS.flyUp : ANIMATIONS.digDown);
    } else context.animatePair(user, ANIMATIONS.powerUp);
    context.showChanges();
    context.tell(user, [
      "ChargeMoveEffectText",
      TEXTS[name] ?? (flies ? "FlewUpHighText" : "SkyAttackGlowingText"),
    ]);
  },
};

/** Brings a fighter back into sight when such a move has come to nothing. */
export function reappear(context: BattleContext, user: Fighter): void {
  const { effect } = user.move;
  user.volatile.hidden = false;
  if (effect === "FLY_EFFECT" || effect === "CHARGE_EFFECT") {
    context.animate(user, ANIMATIONS.reappear);
  }
  context.showChanges();
}
