import { FAR, NOT_FAR } from "../../schema/detail.ts";
import type { PartOf } from "../../schema/look/thing.ts";
import { CLEAR_TEXEL } from "../../schema/pak.ts";
import { bleed, cutOut, erode, isSolid, peel } from "../art/mask.ts";
import { at, draw, groupOf, mirror, type Picture, texel } from "../art/picture.ts";
import type { Vector } from "../mesh/light.ts";
import { EAST, NORTH, SOUTH, WEST } from "../mesh/mesh.ts";
import { FINE, LOW_PIXELS, type Shape, take } from "./source.ts";

/** Each step of a swelling is this far inside the last one's outline, and this far out from it. */
const SWELL = { inwards: 2, outwards: 2 };

const scaled = ([x, y, z]: Vector, by: number): Vector => [x * by, y * by, z * by];

/**
 * Extrudes pixel art. The front and back are cut-outs, and each row or column in which the outline
 * steps has one cut-out strip across the thickness, so the cost follows the size and not the shape.
 * From afar it is only its front and back.
 */
export const slab: Shape<PartOf<"slab">> = (mesh, source, part) => {
  const { art: pictured, west, south, bottom } = take(source, part);
  const whole = part.drawing ? source.styled.drawn(part.drawing) : cutOut(pictured, part);
  const { width, height } = whole;
  const { depth, sideways, lean, swell } = part;
  const top = bottom + height;

  const [right, left, back] = sideways ? [NORTH, SOUTH, WEST] : [EAST, WEST, NORTH];
  const origin: Vector = [sideways ? west + depth : west, top, south];
  const point = (x: number, y: number, z: number): Vector => [
    origin[0] + x * right[0] + (z + (height - y) * lean) * back[0],
    origin[1] - y,
    origin[2] + x * right[2] + (z + (height - y) * lean) * back[2],
  ];
  const down: Vector = [-lean * back[0], -1, -lean * back[2]];
  const strip = (art: Picture, corner: Vector, across: Vector, along: Vector) => {
    if (art.texels.every((texel) => texel === CLEAR_TEXEL)) return;
    mesh.panel({ art, corner, across, down: along, layer: "cutout" });
  };

  const backOf = (art: Picture) =>
    part.backPaint ? boarded(art, source.styled.group(part.backPaint)) : swell ? plain(art) : art;
  const addFaces = (art: Picture, near: number, far: number) => {
    strip(art, point(0, 0, near), right, down);
    if (far > near) strip(mirror(backOf(art)), point(width, 0, far), left, down);
  };
  const addRims = (art: Picture, near: number, far: number) => {
    // An edge takes its colour from inside the outline, or the whole rim would be black.
    const inner = swell ? plain(bleed(art)) : bleed(peel(art));
    const rim = (x: number, y: number, east: number, below: number) => {
      if (!isSolid(art, x, y) || isSolid(art, x + east, y + below)) return CLEAR_TEXEL;
      return at(isSolid(inner, x, y) ? inner : art, x, y);
    };
    const [inwards, outwards] = [scaled(back, far - near), scaled(back, near - far)];
    for (let y = 0; y < height; y++) {
      strip(draw(width, 1, (x) => rim(x, y, 0, -1)), point(0, y, far), right, outwards);
      if (bottom + height - y - 1 > LOW_PIXELS || bottom < 0) {
        strip(draw(width, 1, (x) => rim(x, y, 0, 1)), point(0, y + 1, near), right, inwards);
      }
    }
    for (let x = 0; x < width; x++) {
      strip(draw(1, height, (_, y) => rim(x, y, -1, 0)), point(x, 0, far), outwards, down);
      strip(draw(1, height, (_, y) => rim(x, y, 1, 0)), point(x + 1, 0, near), inwards, down);
    }
  };
  const addSolid = (art: Picture, proud: number) => {
    addFaces(art, -proud, depth + proud);
    addRims(art, -proud, depth + proud);
  };

  if (depth === 0) addFaces(whole, 0, 0);
  else {
    mesh.only(FAR, () => addFaces(whole, 0, depth));
    mesh.only(NOT_FAR, () => addSolid(whole, 0));
  }
  for (let step = 1; step <= swell; step++) {
    mesh.only(FINE, () => addSolid(erode(whole, step * SWELL.inwards), step * SWELL.outwards));
  }

  const [long, thick] = sideways ? [depth, width] : [width, depth];
  return [{ west, east: west + long, north: south - thick, south, bottom, top }];
};

/** The same outline, in the second shade of each material. */
function plain(art: Picture): Picture {
  return draw(
    art.width,
    art.height,
    (x, y) => isSolid(art, x, y) ? texel(groupOf(at(art, x, y)), 1) : CLEAR_TEXEL,
  );
}

/** The same outline, as planks in a frame. */
function boarded(art: Picture, group: number): Picture {
  return draw(art.width, art.height, (x, y) => {
    if (!isSolid(art, x, y)) return CLEAR_TEXEL;
    const framed = [[0, 1], [0, -1], [1, 0], [-1, 0]].some(([a, b]) => !isSolid(art, x + a, y + b));
    return texel(group, framed || y % 4 === 0 ? 2 : 1);
  });
}
