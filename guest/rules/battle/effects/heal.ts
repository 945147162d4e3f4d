import { type Effect, failWith } from "./effect.ts";

const REST_TURNS = 2;

export const heal: Effect = {
  instead(context, user) {
    const { hp, stats: { hp: most } } = user;
    // GLITCH: the test for full health also passes at 255 and 511 short of it.
    const borrow = hp >> 8 < most >> 8 ? 1 : 0;
    const seemsFull = (hp - most - borrow & 0xff) === 0;
    if (context.battleData.mends("failedHealing") ? hp === most : seemsFull) {
      return failWith(context, user);
    }
    const rests = context.uses(user, "REST");
    if (rests) {
      context.pause(50);
      context.tell(
        user,
        user.status === 0 ? "StartedSleepingEffect" : "FellAsleepBecameHealthyText",
      );
      // GLITCH: Toxic goes on counting, and what a burn or paralysis took from a stat stays lost.
      user.status = REST_TURNS;
    }
    context.animateMove(user);
    context.changeHp(user, rests ? most : most >> 1);
    context.tell(user, "RegainedHealthText");
  },
};
