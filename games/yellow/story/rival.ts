import type { Scene } from "./map-script.ts";

/** `wRivalStarter`: what the rival's Eevee will become, which his first two battles decide. */
export const EEVEE = { jolteon: 1, flareon: 2, vaporeon: 3 };

/** The party that he brings to a late meeting, whose three parties begin at `first`. */
export function byEevee(first: number): (scene: Scene) => number {
  return ({ progress: { rivalStarter } }) =>
    first + (rivalStarter <= EEVEE.vaporeon ? Math.max(rivalStarter - EEVEE.jolteon, 0) : 0);
}
