import type { Scene } from "./map-script.ts";

/** The rival has three parties for each meeting, one for each starter, in this order. */
const STARTERS = ["starter2", "starter3", "starter1"] as const;

/** The party that the rival brings to the meeting whose parties begin at `first`. */
export function rivalParty(scene: Scene, first: number): number {
  const index = STARTERS.findIndex((role) =>
    scene.species(scene.role(role).species).id === scene.progress.rivalStarter
  );
  return first + (index < 0 ? STARTERS.length - 1 : index);
}
