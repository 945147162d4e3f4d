/** Cooks the blocks of a terrain map. Blocks that look alike are cooked once. */

import { BLOCK_PIXELS, BLOCK_TILES, TILE_PIXELS } from "../schema/gen/picture.ts";
import type { Atlas } from "./art/atlas.ts";
import { mosaic } from "./art/picture.ts";
import { ContentMap } from "./content-map.ts";
import { type Face, least, most, X, Z } from "./mesh/face.ts";
import { type CookedPiece, type MovedFaces, Pieces } from "./pak/piece.ts";
import type { StyledTileset } from "./styled-tileset.ts";
import type { PlacedModel, TerrainMap } from "./terrain-map/mod.ts";
import { GroundLight, SHADING_TILES } from "./terrain/ground-light.ts";
import {
  Neighbourhood,
  NORTHERN_TILES,
  OWN_TILES,
  TOUCHED_TILES,
} from "./terrain/neighbourhood.ts";
import { Sides } from "./terrain/sides.ts";
import { type Level, levelsOf, sampleLight, topFaces } from "./terrain/tops.ts";
import { growthOn } from "./terrain/tufts.ts";
import { inWoods, OWN_FLOOR } from "./terrain/woods.ts";

export interface Placed {
  readonly piece: CookedPiece;
  readonly whileIntact: number;
  readonly onceReplaced: number;
}

/** What a block's own columns decide, whatever is on it or next to it. */
interface Plan {
  readonly id: number;
  readonly levels: readonly Level[];
  readonly growth: readonly Placed[];
}

/** The four `NEIGHBOURS` that share a side with a block. */
const SIDES = 0b1111;
const NO_THINGS: readonly PlacedModel[] = [];
const TILES = [0, 1, 2, 3];

const place = (pieces: readonly CookedPiece[], whileIntact = 0, onceReplaced = 0) =>
  pieces.map((piece): Placed => ({ piece, whileIntact, onceReplaced }));

export class BlockCooker {
  readonly #pieces = new Pieces();
  readonly #sideFaces: Sides;
  /** Each is keyed by all that its values depend on. */
  readonly #kinds = new ContentMap<number>();
  readonly #blocks = new ContentMap<Placed[]>();
  readonly #plans = new ContentMap<Plan>();
  readonly #sides = new ContentMap<Placed[]>();
  readonly #tops = new ContentMap<Placed[]>();
  readonly #ownTops = new ContentMap<CookedPiece[]>();
  readonly #litTops = new ContentMap<CookedPiece[]>();
  readonly #things = new ContentMap<Placed[]>();
  readonly #distinct = new ContentMap<Placed[]>();

  constructor(private readonly atlas: Atlas) {
    this.#sideFaces = new Sides(atlas);
  }

  /** Gives what stands on any block of a terrain map but its outermost. Equal lists are one array. */
  piecesOf(terrainMap: TerrainMap): (blockX: number, blockY: number) => readonly Placed[] {
    const { widthBlocks, owners } = terrainMap.grid.region;
    const kinds = new Int32Array(owners.length);
    const kindOf = (blockX: number, blockY: number) =>
      kinds[blockY * widthBlocks + blockX] ||= this.#kindOf(
        new Neighbourhood(terrainMap, blockX, blockY),
      );

    return (blockX, blockY) => {
      const index = blockY * widthBlocks + blockX;
      const around = new Neighbourhood(terrainMap, blockX, blockY);
      const things = terrainMap.things[index] ?? NO_THINGS;
      const isDeep = things.length > 0 && around.isDeepInWoods();
      for (let n = 0; n < 9; n++) {
        this.#blocks.add(kindOf(blockX + n % 3 - 1, blockY + (n / 3 | 0) - 1));
      }
      return addThings(this.#blocks, things, blockX, blockY, isDeep).remember(() => {
        const ground = this.#ground(around, kindOf(blockX, blockY), isDeep);
        const standing = addThings(this.#things, things, blockX, blockY, isDeep)
          .remember(() => this.#standing(owners[index].styled, things, blockX, blockY, isDeep));
        return this.#once(standing.concat(ground));
      });
    };
  }

  /** A number from 1, which blocks share when their columns and their shade are the same. */
  #kindOf(around: Neighbourhood): number {
    around.addTo(this.#kinds, around.terrainMap.ids, OWN_TILES);
    around.addTo(this.#kinds, around.terrainMap.shade, OWN_TILES);
    return this.#kinds.remember(() => this.#kinds.size);
  }

  #once(placed: Placed[]): Placed[] {
    const numbers = placed.map(({ whileIntact, onceReplaced }) => whileIntact << 8 | onceReplaced);
    return this.#distinct.addAll(numbers).addAll(placed.map(({ piece }) => piece.id)).remember(() =>
      placed
    );
  }

  #ground(around: Neighbourhood, kind: number, isDeepInWoods: boolean): Placed[] {
    const plan = this.#planOf(around);
    const ground = this.#sidesOf(around, plan).concat(
      this.#topsOf(around, plan, kind),
      plan.growth,
    );
    if (!isDeepInWoods) return ground;
    return ground.map(({ piece, whileIntact, onceReplaced }) => (
      { piece: this.#pieces.without(piece, OWN_FLOOR), whileIntact, onceReplaced }
    ));
  }

  #planOf(around: Neighbourhood): Plan {
    around.addTo(this.#plans, around.terrainMap.ids, OWN_TILES);
    return this.#plans.remember(() => {
      const tops = mosaic(TILES.map((y) => TILES.map((x) => around.column(x, y).top)));
      return {
        id: this.#plans.size,
        levels: levelsOf(around, this.atlas.place(tops)),
        growth: place(this.#pieces.from(growthOn(around))),
      };
    });
  }

  #sidesOf(around: Neighbourhood, plan: Plan): Placed[] {
    around.addTo(this.#sides, around.terrainMap.frontIds, NORTHERN_TILES);
    around.addTo(this.#sides, around.terrainMap.heights, TOUCHED_TILES);
    return this.#sides.add(plan.id).remember(() =>
      place(this.#pieces.from(this.#sideFaces.shown(around)))
        .concat(place(this.#pieces.from(this.#sideFaces.seams(around)), 0, SIDES))
    );
  }

  /** Where its neighbours shade it, it also has tops for when one of those has been replaced. */
  #topsOf(around: Neighbourhood, plan: Plan, kind: number): Placed[] {
    around.addTo(this.#tops, around.terrainMap.shade, SHADING_TILES);
    return this.#tops.add(kind).remember(() => {
      const own = this.#ownTops.add(kind)
        .remember(() => this.#lit(plan, new GroundLight(around, true)));
      const sky = new GroundLight(around, false);
      const lit = this.#lit(plan, sky);
      if (lit.every((piece, index) => piece === own[index])) return place(lit);
      return place(lit, sky.shadedBy).concat(place(own, 0, sky.shadedBy));
    });
  }

  #lit({ id, levels }: Plan, sky: GroundLight): CookedPiece[] {
    const samples = levels.map((level) => sampleLight(level, sky));
    samples.forEach((some) => this.#litTops.addBytes(some));
    return this.#litTops.add(id).remember(() => this.#pieces.from(topFaces(levels, samples)));
  }

  #standing(
    styled: StyledTileset,
    things: readonly PlacedModel[],
    blockX: number,
    blockY: number,
    isDeepInWoods: boolean,
  ): Placed[] {
    try {
      const moved = things.toReversed().map((thing) => facesOnBlock(thing, blockX, blockY));
      return place(this.#pieces.fromMoved(isDeepInWoods ? inWoods(moved, things[0].base) : moved));
    } catch (error) {
      if (!(error instanceof RangeError)) throw error;
      throw styled.fault(
        `"${things.map(({ model }) => model.name).join('" or "')}" ${error.message}`,
      );
    }
  }
}

function addThings<Value>(
  key: ContentMap<Value>,
  things: readonly PlacedModel[],
  blockX: number,
  blockY: number,
  isDeepInWoods: boolean,
): ContentMap<Value> {
  for (let n = 0; n < things.length; n++) {
    const { model, tileX, tileY, base } = things[n];
    const place = tileY - blockY * BLOCK_TILES << 16 | tileX - blockX * BLOCK_TILES & 0xffff;
    key.add(base << 16 | model.id).add(place);
  }
  return key.add(isDeepInWoods ? 1 : 0);
}

/** A thing's faces that are centred on a block; those past its own edge count as on that edge. */
function facesOnBlock(thing: PlacedModel, blockX: number, blockY: number): MovedFaces {
  const { faces, columns, rows } = thing.model;
  const west = thing.tileX * TILE_PIXELS - blockX * BLOCK_PIXELS;
  const north = thing.tileY * TILE_PIXELS - blockY * BLOCK_PIXELS;
  const isWhollyOn = fitsBlock(west, columns) && fitsBlock(north, rows);
  const isOn = (face: Face) =>
    isOnBlock(face.axis?.[0] ?? middle(face, X), west, columns) &&
    isOnBlock(face.axis?.[1] ?? middle(face, Z), north, rows);
  return { faces: isWhollyOn ? faces : faces.filter(isOn), offset: [west, thing.base, north] };
}

const middle = ({ corners }: Face, axis: number) =>
  (least(corners, axis) + most(corners, axis)) / 2;

const fitsBlock = (start: number, tiles: number) =>
  start >= 0 && start + tiles * TILE_PIXELS <= BLOCK_PIXELS;

function isOnBlock(centre: number, start: number, tiles: number): boolean {
  const pixel = start + Math.min(tiles * TILE_PIXELS - 0.5, Math.max(0, centre));
  return pixel >= 0 && pixel < BLOCK_PIXELS;
}
