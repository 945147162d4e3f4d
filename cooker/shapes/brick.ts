import type { PartOf, Worn } from "../../schema/look/thing.ts";
import {
  cut,
  draw,
  groupOf,
  locate,
  mirror,
  type Picture,
  resize,
  shadeOf,
  solid,
  texel,
} from "../art/picture.ts";
import type { StyledTileset } from "../styled-tileset.ts";
import { addCuboid } from "../mesh/cuboid.ts";
import { LOW_PIXELS, type Shape } from "./source.ts";

/** A side that is smaller than this, either way, is too small for a panel. */
const LEAST_PANEL_PIXELS = 7;

export const brick: Shape<PartOf<"brick">> = (mesh, { styled, art }, part) => {
  const [[west, north, bottom], [width, depth, height]] = [part.at, part.size];
  const [east, south, top] = [west + width, north + depth, bottom + height];
  const cuboid = { west, east, north, south, bottom, top };

  const group = styled.group(part.paint);
  const worn = (what: Worn, across: number, down: number) =>
    resize(Array.isArray(what) ? cut(art, locate(art, what)) : styled.drawn(what), across, down);
  const edged = (across: number, down: number, inset: number, shade: number) =>
    draw(across, down, (x, y) => {
      const fromEdge = Math.min(x, y, across - 1 - x, down - 1 - y);
      return texel(group, fromEdge === inset ? shade : part.shade);
    });
  // Whatever has a picture on its front or a line round its top would look unfinished if left bare.
  const isFinished = part.front || part.edge !== undefined;
  const side = (what: Worn | undefined, across: number) => {
    if (what) return worn(what, across, height);
    return isFinished && Math.min(across, height) >= LEAST_PANEL_PIXELS
      ? edged(across, height, 1, part.shade < 2 ? part.shade + 1 : part.shade - 1)
      : solid(across, height, texel(group, part.shade));
  };

  const [front, flank] = [side(part.front, width), side(part.sides, depth)];
  // A ladder's lowest rung can be seen from the foot of the ledge that it stands on.
  const isRung = bottom > 0 && height === 1 && depth === 1;
  addCuboid(mesh, cuboid, {
    top: part.top ? worn(part.top, width, depth) : edged(width, depth, 0, part.edge ?? part.shade),
    south: part.alternate ? withAlternate(front, part.alternate, styled) : front,
    north: side(part.back, width),
    west: flank,
    east: mirror(flank),
    ...(bottom > LOW_PIXELS || bottom < -1 || isRung) &&
      { bottom: solid(width, depth, texel(group, part.shade)) },
  }, { floor: Math.min(0, bottom) });
  return [cuboid];
};

function withAlternate(
  own: Picture,
  swaps: Record<string, string>,
  styled: StyledTileset,
): Picture {
  const groups = new Map(
    Object.entries(swaps).map(([from, to]) => [styled.group(from), styled.group(to)]),
  );
  const texels = own.texels.map((old) =>
    texel(groups.get(groupOf(old)) ?? groupOf(old), shadeOf(old))
  );
  return { ...own, alternate: { ...own, texels } };
}
