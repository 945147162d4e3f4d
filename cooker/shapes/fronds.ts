import type { PartOf } from "../../schema/look/thing.ts";
import { CLEAR_TEXEL } from "../../schema/pak.ts";
import { cut, draw, type Picture, texel } from "../art/picture.ts";
import type { Vector } from "../mesh/light.ts";
import type { Shape } from "./source.ts";

const LEAF_WIDTH = 5;
const RIB = LEAF_WIDTH / 2;
/** How far a leaf's outer half falls for each pixel that it reaches. */
const DROOP = 0.45;

export const fronds: Shape<PartOf<"fronds">> = (mesh, { styled }, part) => {
  const { at: [x, z, bottom], reach, rise, count, turn } = part;
  const half = Math.ceil(Math.hypot(reach, rise) / 2);
  const whole = leaf(styled.group(part.paint), 2 * half);
  const [inner, outer] = [0, half].map((top) =>
    cut(whole, { left: 0, top, width: LEAF_WIDTH, height: half })
  );

  for (let n = 0; n < count; n++) {
    const angle = 2 * Math.PI * (n + turn) / count;
    const [east, south] = [Math.sin(angle), Math.cos(angle)];
    const blade = (art: Picture, out: number, y: number, climb: number) => {
      const down: Vector = [east * reach / 2 / half, climb / half, south * reach / 2 / half];
      const across: Vector = [south, 0, -east];
      const corner: Vector = [x + east * out - south * RIB, y, z + south * out + east * RIB];
      mesh.panel({ art, corner, across, down, layer: "cutout" });
    };
    blade(inner, 0, bottom, rise);
    blade(outer, reach / 2, bottom + rise, -DROOP * reach / 2);
  }

  const dense = reach / 2;
  const top = bottom + rise;
  return [{ west: x - dense, east: x + dense, north: z - dense, south: z + dense, bottom, top }];
};

/** A pointed leaf with its stalk at the top, dark at the stalk and the edges and pale on its rib. */
function leaf(group: number, length: number): Picture {
  return draw(LEAF_WIDTH, length, (x, y) => {
    const fromRib = Math.abs(x + 0.5 - RIB);
    const spread = Math.min(y, length - 1 - y, 2);
    if (fromRib > spread) return CLEAR_TEXEL;
    return texel(group, Math.min(3, fromRib + Number(y < length / 3)));
  });
}
