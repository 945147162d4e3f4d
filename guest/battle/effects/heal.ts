import { type Effect, failWith } from "./effect.ts";

const REST_TURNS = 2;

export const heal: Effect = {
  instead(bout, user) {
    const { hp, stats: { hp: most } } = user;
    // GLITCH: the test for full health also passes at 255 and 511 short of it.
    const borrow = hp >> 8 < most >> 8 ? 1 : 0;
    if ((hp - most - borrow & 0xff) === 0) return failWith(bout, user);
    const rests = bout.uses(user, "REST");
    if (rests) {
      bout.pause(50);
      bout.tell(user, user.status === 0 ? "StartedSleepingEffect" : "FellAsleepBecameHealthyText");
      // GLITCH: Toxic goes on counting, and what a burn or paralysis took from a stat stays lost.
      user.status = REST_TURNS;
    }
    bout.animateMove(user);
    bout.changeHp(user, rests ? most : most >> 1);
    bout.tell(user, "RegainedHealthText");
  },
};
