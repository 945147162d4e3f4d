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
  things: red.things.map((thing) => thing.name === "boulder" ? withGreyOutline(thing) : thing),
};
