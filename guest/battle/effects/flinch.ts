import type { Effect } from "./effect.ts";

export const mayFlinch = (odds: number): Effect => ({
  after(bout, _user, { volatile }) {
    if (volatile.substitute || !bout.chance(odds)) return;
    volatile.flinched = true;
    volatile.recharging = false;
  },
});
