/** The overworld's mountains, whose tiles the Plateau's tileset has too. */

import type { ThingSource, TilesetLookSource } from "../../../schema/look/mod.ts";
import { blades } from "./marks.ts";
import { type Parts, varied } from "./variants.ts";

export const CRAG = 0x11;
export const CLIFF = 0x37;
const FACES = [["up", CLIFF], ["down", 0x01], ["left", 0x24], ["right", 0x27]] as const;
const CORNERS = [0x02, 0x13, 0x1e, 0x34, 0x35, 0x36];

const face = {
  kind: "step" as const,
  top: CRAG,
  topPaint: "scree",
  side: [CLIFF],
  ridge: 4,
  ridgePaint: "rock",
};

/** Terraces up to a plateau. A face with level ground on both sides is a ledge. */
export const mountain: TilesetLookSource["terrain"] = [
  {
    kind: "ground",
    tiles: [CRAG],
    height: 24,
    tier: 18,
    side: [CLIFF],
    brink: { tile: CRAG, paint: "scree" },
    marks: [blades("crag", 0, 2)],
  },
  ...FACES.map(([rises, tile]) => ({ ...face, tiles: [tile], rises })),
  { ...face, tiles: CORNERS },
];

function pine(x: number, z: number, height: number): Parts {
  const whorl = (lift: number, radius: number, tall: number): Parts[number] => (
    { shape: "spike", paint: "pine", at: [x, z, lift], radius, height: tall, sides: 6 }
  );
  return [
    whorl(1, 0.4 * height, 0.62 * height),
    whorl(0.42 * height, 0.28 * height, 0.58 * height),
  ];
}

function stone(x: number, z: number, radius: number): Parts {
  const size = { radius, height: radius * 1.1, shoulder: 0.7 };
  return [{ shape: "spike", paint: "stone", at: [x, z, 0], ...size, lean: [0.5, -1] }];
}

/** Pines and stones on a mountain's top. They are small, since they stand near the eye. */
export const heath: ThingSource = {
  name: "heath",
  match: Array(4).fill(Array(4).fill(CRAG)),
  strewn: [0, 0],
  ...varied([
    [...pine(10, 13, 16), ...pine(21, 21, 12)],
    [],
    [...pine(19, 18, 15)],
    [...stone(12, 20, 4.5), ...stone(18, 23, 2.5)],
    [...stone(21, 11, 3)],
    [...pine(12, 20, 14), ...stone(22, 13, 3)],
    [],
    [...pine(20, 12, 13), ...pine(11, 20, 17)],
  ]),
};
