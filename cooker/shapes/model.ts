/** Builds a thing from its parts. */

import { TILE_PIXELS } from "../../schema/gen/picture.ts";
import type { Part, Thing } from "../../schema/look/thing.ts";
import { cut, locate, mosaic, paste, repaint } from "../art/picture.ts";
import type { StyledTileset } from "../styled-tileset.ts";
import type { Cuboid } from "../mesh/cuboid.ts";
import { Face, most, Y } from "../mesh/face.ts";
import { Mesh } from "../mesh/mesh.ts";
import { box } from "./box.ts";
import { brick } from "./brick.ts";
import { building } from "./building.ts";
import { isBuried } from "./buried.ts";
import { fence } from "./fence.ts";
import { fronds } from "./fronds.ts";
import { heap } from "./heap.ts";
import { pagoda } from "./pagoda.ts";
import { prism } from "./prism.ts";
import { round } from "./round.ts";
import { slab } from "./slab.ts";
import { spike } from "./spike.ts";
import { stairs } from "./stairs.ts";
import { FINE, type Shape, type ShapeSource } from "./source.ts";

/** A thing's geometry, from the north-west corner of its rectangle and the terrain beneath it. */
export interface Model {
  readonly id: number;
  readonly name: string;
  readonly faces: readonly Face[];
  /** Those that hang from a room's ceiling, with heights from that. */
  readonly overhead: readonly Face[];
  readonly inWall: boolean;
  readonly columns: number;
  readonly rows: number;
  /** For each of its tiles, the height that it shades the ground from. */
  readonly shade: readonly number[];
}

const SHAPES: { [Name in Part["shape"]]: Shape<Extract<Part, { shape: Name }>> } = {
  box,
  brick,
  fronds,
  prism,
  slab,
  round,
  stairs,
  building,
  pagoda,
  fence,
  heap,
  spike,
};

/** A part that covers this much of a tile, or more, casts a full shadow from it. */
const FULL_COVER = 0.7;

export function buildModel(id: number, thing: Thing, found: Omit<ShapeSource, "art">): Model {
  const { styled, tiles } = found;
  return blaming(styled, thing.name, () => {
    const source: ShapeSource = { ...found, art: paint(styled, thing, tiles) };
    const { faces, solids } = build(source, thing.parts);
    // Shadows are baked into the ground, so one would stay behind when its vessel left.
    const casting = thing.vessel ? [] : solids;
    return {
      id,
      name: thing.name,
      faces: faces.map((face): Face => {
        if (thing.vessel) return new Face({ ...face, layer: "vessel" });
        return isUnder(face, thing.canopy) ? new Face({ ...face, detailsInWoods: 0 }) : face;
      }),
      overhead: build(source, thing.overhead).faces,
      inWall: thing.inWall,
      columns: tiles[0].length,
      rows: tiles.length,
      shade: tiles.flatMap((row, y) => row.map((_, x) => shadeFrom(casting, x, y))),
    };
  });
}

/** The faces of a ceiling's pendants, which no tiles picture. */
export function facesOf(styled: StyledTileset, parts: readonly Part[]): Face[] {
  const source = { styled, tiles: [[0]], art: styled.picture(0), entrances: [], joins: [] };
  return blaming(styled, "pendants", () => build(source, parts).faces);
}

function build(source: ShapeSource, parts: readonly Part[]) {
  const mesh = new Mesh(source.styled.atlas);
  const solids = parts.map((part) => {
    const add = () => (SHAPES[part.shape] as Shape<Part>)(mesh, source, part);
    if (!("fine" in part && part.fine)) return add();
    // Every level has the same shadows, and a trimming is not there at all of them.
    mesh.only(FINE, add);
    return [];
  });
  const bricks = solids.filter((_, n) => parts[n].shape === "brick").flat();
  const faces = bricks.length > 0
    ? mesh.faces.filter((face) => !isBuried(face, bricks))
    : mesh.faces;
  return { faces, solids: solids.flat() };
}

function blaming<Made>(styled: StyledTileset, name: string, make: () => Made): Made {
  try {
    return make();
  } catch (error) {
    throw error instanceof RangeError ? styled.fault(`in "${name}", ${error.message}`) : error;
  }
}

function isUnder({ corners }: Face, canopy?: number): boolean {
  return canopy !== undefined && most(corners, Y) <= canopy;
}

function paint(styled: StyledTileset, thing: Thing, tiles: ShapeSource["tiles"]) {
  const art = mosaic(tiles.map((row) => row.map((tile) => styled.picture(tile))));
  for (const zone of thing.paints) {
    const area = locate(art, zone.art);
    paste(art, repaint(cut(art, area), styled.group(zone.paint)), area.left, area.top);
  }
  return art;
}

function shadeFrom(solids: readonly Cuboid[], column: number, row: number): number {
  let height = 0;
  for (const { west, east, north, south, top } of solids) {
    const cover = overlap(west, east, column) * overlap(north, south, row);
    height = Math.max(height, top * Math.min(1, cover / FULL_COVER));
  }
  return Math.round(height);
}

const overlap = (from: number, to: number, tile: number) =>
  Math.max(0, Math.min(to / TILE_PIXELS, tile + 1) - Math.max(from / TILE_PIXELS, tile));
