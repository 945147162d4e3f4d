import type { Scene } from "./map-script.ts";

/** The rival has three parties for each meeting, one for each starter, in this order. */
const STARTERS = ["starter2", "starter3", "starter1"] as const;

/** Says which of his parties the rival brings to a meeting. */
export type RivalParty = (scene: Scene) => number;

/** For the meeting whose parties begin at `first`. */
export const byStarter = (first: number): RivalParty => (scene) => {
  const index = STARTERS.findIndex((role) =>
    scene.species(scene.role(role).species).id === scene.progress.rivalStarter
  );
  return first + (index < 0 ? STARTERS.length - 1 : index);
};
