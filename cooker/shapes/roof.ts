import type { PartOf } from "../../schema/look/thing.ts";
import { MAX_FACE_PIXELS } from "../../schema/pak.ts";
import { at, draw, type Picture, repeat, solid, texel } from "../art/picture.ts";
import type { StyledTileset } from "../styled-tileset.ts";
import { addCuboid, type Cuboid, placeSide } from "../mesh/cuboid.ts";
import type { Vector } from "../mesh/light.ts";
import { DOWN, EAST, type Mesh, SOUTH, type Spot } from "../mesh/mesh.ts";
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
  const tile = part.roofTile === "shingles"
    ? shingles(group)
    : styled.picture(part.roofTile, part.deckPaint ?? part.roofPaint);

  const [long, short] = [width, depth].map((size) => solid(size, thickness, texel(group, 2)));
  addCuboid(mesh, slab, { south: long, north: long, west: short, east: short }, { occluded: 0 });
  addCuboid(mesh, slab, { bottom: solid(width, depth, texel(group, 3)) });

  if (part.roof === "flat") {
    const deck = addDeck(mesh, slab, tile, group);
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
      addPitch(mesh, { corner, across, length, run, rise, hip: gabled ? 0 : run }, tile, group);
    }
  }

  const [flatWidth, flatDepth] = [width - 2 * run, depth - 2 * run];
  if (flatWidth > 0 && flatDepth > 0) {
    const corner: Vector = [slab.west + run, slab.top + rise, slab.north + run];
    mesh.panel({ art: repeat(tile, flatWidth, flatDepth), corner, across: EAST, down: SOUTH });
  }
  if (part.chimney) {
    const foot = slab.top + rise / 3;
    addChimney(mesh, styled, { ...slab, bottom: foot, top: slab.top + rise }, part.chimney);
  }
  return slab.top + rise / 2;
}

/** Staggered courses of tiles, a few of them paler. It repeats each `MAX_FACE_PIXELS`. */
function shingles(group: number): Picture {
  return draw(MAX_FACE_PIXELS, 16, (x, y) => {
    const course = y >> 2;
    const along = (x + course * 2) % MAX_FACE_PIXELS;
    if (y % 4 === 3 || (along % 4 === 3 && y % 4 > 0)) return texel(group, 2);
    return texel(group, y % 4 < 2 && (3 * (along >> 2) + 5 * course) % 7 === 0 ? 0 : 1);
  });
}

interface Pitch {
  /** The left end of the eave, seen from outside, and the way along it. */
  readonly corner: Vector;
  readonly across: Vector;
  readonly length: number;
  readonly run: number;
  readonly rise: number;
  /** How much shorter the ridge is than the eave, at each end. */
  readonly hip: number;
}

/** One slope, with a pale cap along its ridge and hips. */
function addPitch(mesh: Mesh, pitch: Pitch, tile: Picture, group: number): void {
  const { corner, across, length, run, rise, hip } = pitch;
  const slant = Math.round(Math.sqrt(run * run + rise * rise));
  const [outX, outZ] = [-across[2], across[0]];
  const art = draw(length, slant, (x, y) => {
    const fromHip = Math.min(x, length - 1 - x) - hip * (1 - (y + 0.5) / slant);
    if (y === 0 || fromHip < 0.6) return texel(group, 0);
    return at(tile, x % tile.width, (y + tile.height - slant % tile.height) % tile.height);
  });
  const ridge: Spot[] = length > 2 * hip ? [[length - hip, 0], [hip, 0]] : [[hip, 0]];
  mesh.panel({
    art,
    corner: [corner[0] - outX * run, corner[1] + rise, corner[2] - outZ * run],
    across,
    down: [outX * run / slant, -rise / slant, outZ * run / slant],
    outline: [...ridge, [0, slant], [length, slant]],
  });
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
