/** Red's outfits, and those of the people and creatures that Yellow adds or redraws. */

import type { Look, Ramp } from "../../../schema/look/mod.ts";
import { dye, people as red } from "../../red-blue/theme/people.ts";

const materials = {
  magentaHair: dye("#982858", "#e04880"),
  lilacHair: dye("#5858a0", "#9498e8"),
} satisfies Record<string, Ramp>;

function wear(head: string, body: string, neck: number, ...sprites: string[]) {
  return { sprites, head, body, neck };
}

export const people: Look["people"] = {
  materials: { ...red.materials, ...materials },
  // The first outfit that names a sprite is worn.
  outfits: [
    wear("magentaHair", "magentaHair", 10, "JESSIE"),
    wear("lilacHair", "whites", 10, "JAMES"),
    wear("swimCap", "whites", 10, "OFFICER_JENNY"),
    { ...wear("pinkHair", "pinkApron", 10, "NURSE"), hat: "redPeak", brim: 4 },
    // Creatures stand in the field as figures. These are for where a card is wanted.
    wear("smile", "smile", 10, "PIKACHU"),
    wear("fairy", "fairy", 10, "CHANSEY", "CLEFAIRY", "JIGGLYPUFF"),
    wear("sapling", "navySuit", 8, "ODDISH"),
    wear("sapling", "sapling", 10, "BULBASAUR"),
    wear("amber", "amber", 10, "SANDSHREW"),
    wear("alarm", "alarm", 10, "EMOTE_HEART"),
    wear("puzzle", "puzzle", 10, "EMOTE_ZZZ", "EMOTE_FISH"),
    wear("whites", "whites", 10, "EMOTE_SKULL"),
    wear("smile", "smile", 10, "EMOTE_BOLT"),
    ...red.outfits,
  ],
};
