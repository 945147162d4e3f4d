/** Burns, freezing and paralysis. */

import { STATUS } from "../../party/status.ts";
import { hits } from "../accuracy.ts";
import { ANIMATIONS } from "../events.ts";
import { weakenByStatus } from "../modifiers.ts";
import { type Action, type Effect, failWith } from "./effect.ts";

const TEXTS = { burn: "BurnedText", freeze: "FrozenText", paralysis: "ParalyzedMayNotAttackText" };

/** `FreezeBurnParalyzeEffect`. */
export const mayInflict = (ailment: keyof typeof TEXTS, odds: number): Effect => ({
  after(context, user, target) {
    if (target.volatile.substitute) return;
    if (target.status !== 0) return thaw(context, user, target);
    // GLITCH: sharing the move's type protects, so that Body Slam never paralyses a Normal type.
    if (target.types.includes(user.move.type) || !context.chance(odds)) return;
    target.status = STATUS[ailment];
    weakenByStatus(target);
    if (user.side === "player") {
      // GLITCH: a player's creature that is frozen while recharging goes on recharging, with no menu.
      if (ailment === "freeze") target.volatile.recharging = false;
      context.animate(user, ANIMATIONS.enemyHudShake);
    } else if (context.battleData.hasFix("ailmentShake")) {
      context.animate(user, ANIMATIONS.screenShake, "status");
    }
    context.tell(user, TEXTS[ailment]);
  },
});

/** GLITCH: only a Fire move that could burn will thaw, and nothing thaws by itself. */
const thaw: Action = (context, user, target) => {
  if (
    !(target.status & STATUS.freeze) || user.move.type !== context.battleData.find("type", "FIRE")
  ) {
    return;
  }
  const { owner, enemyParty } = context.battle;
  target.status = (target.side === "player" ? owner.party : enemyParty)[target.slot].status = 0;
  context.tell(user, "FireDefrostedText");
};

/** GLITCH: a substitute is no protection. */
export const paralyze: Effect = {
  instead(context, user, target) {
    if (target.status !== 0) return failWith(context, user, "DidntAffectText");
    if (
      user.move.type === context.battleData.find("type", "ELECTRIC") &&
      context.hasType(target, "GROUND")
    ) {
      return failWith(context, user, "DoesntAffectMonText");
    }
    if (!hits(context, user)) return failWith(context, user, "DidntAffectText");
    target.status = STATUS.paralysis;
    weakenByStatus(target);
    context.pause(30);
    context.animateMove(user);
    context.tell(user, TEXTS.paralysis);
  },
};
