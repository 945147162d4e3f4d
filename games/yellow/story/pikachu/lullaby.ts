/** Jigglypuff's song puts Pikachu to sleep, until it is spoken to or hears the flute. */

import { type Addition, visiting } from "./additions.ts";
import { WAKING } from "./data.ts";

const JIGGLYPUFF = "PewterPokecenterJigglypuffText";

export const lullaby: readonly Addition[] = [
  ["PEWTER_CITY", visiting(false)],
  ["PEWTER_POKECENTER", (script) => ({
    ...visiting(true)(script),
    talk: {
      ...script.talk,
      *[JIGGLYPUFF](scene, talk) {
        yield* script.talk![JIGGLYPUFF]!(scene, talk);
        if (scene.partner.isWell) scene.partner.isStaying = true;
      },
    },
    partnerEmotion: ({ partner }) => partner.isStaying ? WAKING : undefined,
  })],
];
