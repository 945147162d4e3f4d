import { STATUS } from "../../party/status.ts";
import { hits } from "../accuracy.ts";
import { ANIMATIONS } from "../events.ts";
import { type Action, type Effect, failWith } from "./effect.ts";

const canPoison: Action<boolean> = (context, _user, target) =>
  !target.volatile.substitute && target.status === 0 && !context.hasType(target, "POISON");

export const poison: Effect = {
  instead(context, user, target) {
    if (!canPoison(context, user, target) || !hits(context, user)) {
      return failWith(context, user, "DidntAffectText");
    }
    const badly = context.uses(user, "TOXIC");
    target.status = STATUS.poison;
    if (badly) {
      target.volatile.badlyPoisoned = true;
      target.toxicTurns = 0;
    }
    context.animateMove(user, "status");
    context.tell(user, badly ? "BadlyPoisonedText" : "PoisonedText");
  },
};

export const mayPoison = (odds: number): Effect => ({
  after(context, user, target) {
    if (!canPoison(context, user, target) || !context.chance(odds)) return;
    target.status = STATUS.poison;
    context.animate(
      user,
      user.side === "player" ? ANIMATIONS.enemyHudShake : ANIMATIONS.screenShake,
      "status",
    );
    context.tell(user, "PoisonedText");
  },
});
