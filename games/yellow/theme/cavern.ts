import type { TilesetLookSource } from "../../../schema/look/mod.ts";
import type { Scope } from "../../../schema/look/scope.ts";
import { cavern as red } from "../../red-blue/theme/tilesets/cavern/mod.ts";

/** Yellow's Cerulean Cave is another maze, in which every tile is at its usual height. */
const holds = ({ maps, within }: Scope) => !(within && maps?.[0].startsWith("CERULEAN_CAVE"));

export const cavern: TilesetLookSource = {
  ...red,
  terrain: red.terrain.filter(holds),
  things: red.things.filter(holds),
};
