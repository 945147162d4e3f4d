import type { Effect } from "./effect.ts";

export const mayFlinch = (odds: number): Effect => ({
  after(context, _user, { volatile }) {
    if (volatile.substitute || !context.chance(odds)) return;
    volatile.flinched = true;
    volatile.recharging = false;
  },
});
