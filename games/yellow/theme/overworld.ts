/** Yellow redraws half of these tiles, but each is still the same thing in the same place. */

import type { ThingSource, TilesetLookSource } from "../../../schema/look/mod.ts";
import { overworld as red } from "../../red-blue/theme/tilesets/overworld/mod.ts";

/** Its bollards have gaps in their black outline, which the grey closes. */
function withGreyOutline(thing: ThingSource): ThingSource {
  const closed = (parts: ThingSource["parts"]) => parts.map((part) => ({ ...part, outline: 1 }));
  return { ...thing, parts: closed(thing.parts), variants: thing.variants?.map(closed) };
}

export const overworld: TilesetLookSource = {
  ...red,
  materials: {
    ...red.materials,
    // Its waves are bolder stripes, and its signs have thinner lines.
    water: ["#84c8f8", "#64b4f0", "#54a8ec", "#4c9ce4"],
    sign: ["#f8dca8", "#dcb074", "#a87440", "#74482c"],
  },
  things: red.things.map((thing) => thing.name === "boulder" ? withGreyOutline(thing) : thing),
};
