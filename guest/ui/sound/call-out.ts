import type { Occasion } from "../../data/partner-data.ts";
import type { BoxedCreature } from "../../rules/party/creature.ts";
import { sampleOf } from "../../rules/party/partner.ts";
import type { Ui } from "../context.ts";

/** One of the player's creatures cries, or the partner speaks. The speaker's `finish` waits for it. */
export function callOut(
  { data, progress, speaker }: Ui,
  creature: BoxedCreature,
  occasion: Occasion,
): void {
  const sample = sampleOf(data.battleData, progress, creature, occasion);
  if (sample) speaker.sample(sample);
  else speaker.cry(creature.species);
}
