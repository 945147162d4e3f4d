import type { ThingSource, TilesetLookSource } from "../../../schema/look/mod.ts";
import { brick } from "../../red-blue/theme/furniture.ts";
import { pattern } from "../../red-blue/theme/pattern.ts";
import { pokecenter as red } from "../../red-blue/theme/tilesets/pokecenter/mod.ts";
import { onWall } from "../../red-blue/theme/tilesets/pokecenter/tiles.ts";

/** It hangs behind the nurse, and shows a heartbeat. */
const wallScreen: ThingSource = {
  name: "wall screen",
  match: pattern("4c 4d", "5a 5b"),
  ...onWall,
  parts: [
    brick("steel", [0, 15.5, -15], [16, 1, 12], { shade: 0 }),
    brick("monitor", [1, 15.75, -14], [14, 1, 10], { shade: 3 }),
    ...[[2, -10, 4, 1], [6, -10, 1, 4], [7, -12, 1, 5], [8, -10, 6, 1]].map((
      [x, lift, width, height],
    ) => brick("screen", [x, 16, lift], [width, 1, height], { shade: 2 })),
  ],
};

export const pokecenter: TilesetLookSource = { ...red, things: [wallScreen, ...red.things] };
