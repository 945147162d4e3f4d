import type { TilesetLookSource } from "../../../schema/look/mod.ts";
import { NO_SKY, STONE } from "../materials.ts";

export const ship: TilesetLookSource = {
  materials: { stone: STONE },
  paints: {},
  sky: NO_SKY,
  surround: { kind: "border" },
  terrain: [],
  things: [],
};
