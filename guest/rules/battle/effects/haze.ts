import { isHelpless } from "../../party/status.ts";
import { CANNOT_MOVE, levelStages } from "../fighter.ts";
import type { Effect } from "./effect.ts";

export const haze: Effect = {
  instead(context, user, target) {
    // GLITCH: one that is locked into a move never chooses again, and so never moves again.
    if (isHelpless(target.status)) target.selected = CANNOT_MOVE;
    target.status = 0;
    for (const fighter of [user, target]) {
      const { volatile } = fighter;
      fighter.stages = levelStages();
      // GLITCH: the badges' boosts go too.
      fighter.stats = { ...fighter.unmodified, hp: fighter.stats.hp };
      volatile.disabled = null;
      volatile.confused = volatile.seeded = volatile.badlyPoisoned = false;
      volatile.xAccuracy = volatile.mist = volatile.focusEnergy = false;
      volatile.lightScreen = volatile.reflect = false;
    }
    context.animateMove(user);
    context.tell(user, "StatusChangesEliminatedText");
  },
};
