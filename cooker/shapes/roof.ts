import type { PartOf } from "../../schema/look/thing.ts";
import { type Picture, repeat, solid, texel } from "../art/picture.ts";
import type { StyledTileset } from "../styled-tileset.ts";
import { addCuboid, type Cuboid, placeSide } from "../mesh/cuboid.ts";
import type { Vector } from "../mesh/light.ts";
import type { Spot } from "../mesh/face.ts";
import { DOWN, type Mesh } from "../mesh/mesh.ts";
import { addFlat, addPitch, coveringOf, shingles } from "./pitch.ts";
import { addChimney, addRoofFixtures } from "./roof-fixtures.ts";

/** How far a roof reaches past its walls, and how thick it is there. */
export const EAVE_PIXELS = { hip: 3, gable: 3, flat: 1 } as const;
const FASCIA_PIXELS = 2;
const PARAPET_PIXELS = 3;

/** Rise over run, and the longest run of a hip before the roof levels off. */
const SLOPE = 0.7;
const LONGEST_HIP = 22;

type Roof = Pick<
  PartOf<"building">,
  "roof" | "roofTile" | "roofPaint" | "wallTile" | "deckPaint" | "chimney" | "fixtures"
>;

/** Roofs a box of walls, and returns the height that the roof shades the ground from. */
export function addRoof(mesh: Mesh, styled: StyledTileset, walls: Cuboid, part: Roof): number {
  const eave = EAVE_PIXELS[part.roof];
  const thickness = part.roof === "flat" ? PARAPET_PIXELS + 1 : FASCIA_PIXELS;
  const slab = {
    west: walls.west - eave,
    east: walls.east + eave,
    north: walls.north - eave,
    south: walls.south + eave,
    bottom: walls.top,
    top: walls.top + thickness,
  };
  const [width, depth] = [slab.east - slab.west, slab.south - slab.north];
  const group = styled.group(part.roofPaint);
  const covering = part.roofTile === "shingles"
    ? shingles(group)
    : coveringOf(styled.picture(part.roofTile, part.deckPaint ?? part.roofPaint), group);

  const [long, short] = [width, depth].map((size) => solid(size, thickness, texel(group, 2)));
  addCuboid(mesh, slab, { south: long, north: long, west: short, east: short }, { occluded: 0 });
  addCuboid(mesh, slab, { bottom: solid(width, depth, texel(group, 3)) });

  if (part.roof === "flat") {
    const deck = addDeck(mesh, slab, covering.coarse, group);
    if (part.fixtures) addRoofFixtures(mesh, styled, deck, part.fixtures);
    return slab.top;
  }
  const gabled = part.roof === "gable";
  const run = gabled ? depth / 2 : Math.min(LONGEST_HIP, depth / 2, width / 2);
  const rise = Math.min(run, LONGEST_HIP) * SLOPE;
  for (const side of ["south", "north", "west", "east"] as const) {
    const { corner, across } = placeSide(slab, side);
    const length = across[0] === 0 ? depth : width;
    if (gabled && across[0] === 0) {
      const art = repeat(styled.picture(part.wallTile), length, Math.ceil(rise));
      const outline: Spot[] = [[length / 2, 0], [0, rise], [length, rise]];
      const peak: Vector = [corner[0], corner[1] + rise, corner[2]];
      mesh.panel({ art, corner: peak, across, down: DOWN, outline, occluded: 0.2 });
    } else {
      addPitch(mesh, { corner, across, length, run, rise, hip: gabled ? 0 : run }, covering);
    }
  }

  const [flatWidth, flatDepth] = [width - 2 * run, depth - 2 * run];
  if (flatWidth > 0 && flatDepth > 0) {
    const corner: Vector = [slab.west + run, slab.top + rise, slab.north + run];
    addFlat(mesh, corner, flatWidth, flatDepth, covering);
  }
  if (part.chimney) {
    const foot = slab.top + rise / 3;
    addChimney(mesh, styled, { ...slab, bottom: foot, top: slab.top + rise }, part.chimney);
  }
  return slab.top + rise / 2;
}

/** A flat roof, sunk behind a parapet. Returns the part inside that. */
function addDeck(mesh: Mesh, slab: Cuboid, tile: Picture, group: number): Cuboid {
  const rim = PARAPET_PIXELS;
  const [width, depth] = [slab.east - slab.west - 2 * rim, slab.south - slab.north - 2 * rim];
  const [west, east] = [slab.west + rim, slab.east - rim];
  const [north, south] = [slab.north + rim, slab.south - rim];
  const deck = { west, east, north, south, bottom: slab.bottom, top: slab.top - rim };
  addCuboid(mesh, deck, { top: repeat(tile, width, depth) });

  const cap = (across: number, down: number) => solid(across, down, texel(group, 0));
  const inner = (size: number) => solid(size, rim, texel(group, 2));
  const lengthways = { top: cap(width + 2 * rim, rim) };
  addCuboid(mesh, { ...slab, south: north }, lengthways);
  addCuboid(mesh, { ...slab, north: south }, lengthways);
  addCuboid(mesh, { ...slab, north, south, east: west }, {
    top: cap(rim, depth),
    east: inner(depth),
  });
  addCuboid(mesh, { ...slab, north, south, west: east }, {
    top: cap(rim, depth),
    west: inner(depth),
  });
  addCuboid(mesh, { ...slab, west, east, south: north }, { south: inner(width) });
  addCuboid(mesh, { ...slab, west, east, north: south }, { north: inner(width) });
  return deck;
}
