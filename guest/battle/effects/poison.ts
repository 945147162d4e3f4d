import { STATUS } from "../../party/status.ts";
import { hits } from "../accuracy.ts";
import { ANIMATIONS } from "../events.ts";
import { type Action, type Effect, failWith } from "./effect.ts";

const canPoison: Action<boolean> = (bout, _user, target) =>
  !target.volatile.substitute && target.status === 0 && !bout.hasType(target, "POISON");

export const poison: Effect = {
  instead(bout, user, target) {
    if (!canPoison(bout, user, target) || !hits(bout, user)) {
      return failWith(bout, user, "DidntAffectText");
    }
    const badly = bout.uses(user, "TOXIC");
    target.status = STATUS.poison;
    if (badly) {
      target.volatile.badlyPoisoned = true;
      target.toxicTurns = 0;
    }
    bout.animateMove(user, "status");
    bout.tell(user, badly ? "BadlyPoisonedText" : "PoisonedText");
  },
};

export const mayPoison = (odds: number): Effect => ({
  after(bout, user, target) {
    if (!canPoison(bout, user, target) || !bout.chance(odds)) return;
    target.status = STATUS.poison;
    bout.animate(
      user,
      user.side === "player" ? ANIMATIONS.enemyHudShake : ANIMATIONS.screenShake,
      "status",
    );
    bout.tell(user, "PoisonedText");
  },
});
