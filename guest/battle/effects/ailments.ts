/** Burns, freezing and paralysis. */

import { STATUS } from "../../party/status.ts";
import { hits } from "../accuracy.ts";
import { ANIMATIONS } from "../events.ts";
import { weakenByStatus } from "../modifiers.ts";
import { type Action, type Effect, failWith } from "./effect.ts";

const TEXTS = { burn: "BurnedText", freeze: "FrozenText", paralysis: "ParalyzedMayNotAttackText" };

/** `FreezeBurnParalyzeEffect`. */
export const mayInflict = (ailment: keyof typeof TEXTS, odds: number): Effect => ({
  after(bout, user, target) {
    if (target.volatile.substitute) return;
    if (target.status !== 0) return thaw(bout, user, target);
    // GLITCH: sharing the move's type protects, so that Body Slam never paralyses a Normal type.
    if (target.types.includes(user.move.type) || !bout.chance(odds)) return;
    target.status = STATUS[ailment];
    weakenByStatus(target);
    if (user.side === "player") {
      // GLITCH: a player's creature that is frozen while recharging goes on recharging, with no menu.
      if (ailment === "freeze") target.volatile.recharging = false;
      bout.animate(user, ANIMATIONS.enemyHudShake);
    }
    bout.tell(user, TEXTS[ailment]);
  },
});

/** GLITCH: only a Fire move that could burn will thaw, and nothing thaws by itself. */
const thaw: Action = (bout, user, target) => {
  if (!(target.status & STATUS.freeze) || user.move.type !== bout.almanac.find("type", "FIRE")) {
    return;
  }
  const { owner, enemyParty } = bout.battle;
  target.status = (target.side === "player" ? owner.party : enemyParty)[target.slot].status = 0;
  bout.tell(user, "FireDefrostedText");
};

/** GLITCH: a substitute is no protection. */
export const paralyze: Effect = {
  instead(bout, user, target) {
    if (target.status !== 0) return failWith(bout, user, "DidntAffectText");
    if (
      user.move.type === bout.almanac.find("type", "ELECTRIC") && bout.hasType(target, "GROUND")
    ) {
      return failWith(bout, user, "DoesntAffectMonText");
    }
    if (!hits(bout, user)) return failWith(bout, user, "DidntAffectText");
    target.status = STATUS.paralysis;
    weakenByStatus(target);
    bout.pause(30);
    bout.animateMove(user);
    bout.tell(user, TEXTS.paralysis);
  },
};
