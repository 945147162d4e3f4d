/** Closes a room in: outer walls that the core can sink, a ceiling, doors and windows. */

import { BLOCK_PIXELS, BLOCK_TILES, CELL_PIXELS, TILE_PIXELS } from "../../schema/gen/picture.ts";
import type { Room } from "../../schema/look/room.ts";
import { type Layer, LAYERS } from "../../schema/pak.ts";
import { mirror, repeat, solid, texel } from "../art/picture.ts";
import { ContentMap } from "../content-map.ts";
import { addCuboid } from "../mesh/cuboid.ts";
import { Face, LIGHT, withCorners, Y } from "../mesh/face.ts";
import { light } from "../mesh/light.ts";
import { Mesh } from "../mesh/mesh.ts";
import { remember } from "../remember.ts";
import { facesOf, type Model } from "../shapes/model.ts";
import type { StyledTileset } from "../styled-tileset.ts";
import { type Column, makeColumn } from "../terrain-map/column.ts";
import { type PlacedModel, setColumn, type TerrainMap } from "../terrain-map/mod.ts";
import { roomOf, VOID } from "../terrain-map/region.ts";
import { Neighbourhood, type Tiles, TOUCHED_TILES } from "../terrain/neighbourhood.ts";
import { findFittings, type Fitting } from "./fittings.ts";
import { OUTER, planRoom, type RoomPlan } from "./plan.ts";
import { addOuterWalls, addUpperWalls, OUTSIDE_HEIGHT } from "./walls.ts";

/** How far a door or a window stands out from its wall. */
const PROUD_PIXELS = 0.5;
const OPPOSITE = { north: "south", south: "north", east: "west", west: "east" } as const;
/** A ceiling gets no sun, but is lit by the room. */
const CEILING_LIGHT = light(0.7);
/** Which pendants a block has, so that no two neighbours are alike. */
const turnOf = (blockX: number, blockY: number) => blockX + 3 * blockY;

/** Those whose upright pictures can show on a block. */
const FRONT_TILES: Tiles = {
  left: 0,
  top: -BLOCK_TILES,
  width: BLOCK_TILES,
  height: 2 * BLOCK_TILES,
};

export class RoomCloser {
  readonly #outside = new Map<StyledTileset, Column>();
  readonly #ceilings = new Map<StyledTileset, Face[][]>();
  readonly #hung = new Map<Model, Model>();
  readonly #shells = new ContentMap<Model>();

  constructor(private readonly nextId: () => number) {}

  /** Takes a room's outer walls out of its terrain. Any other terrain map is left alone. */
  close(terrainMap: TerrainMap): void {
    const { placedMaps: [placedMap, ...joined] } = terrainMap.grid.region;
    const room = roomOf(placedMap);
    if (!room || joined.length > 0) return;

    const { styled } = placedMap;
    const plan = planRoom(terrainMap, room.height, true);
    this.#furnish(terrainMap, room, plan, findFittings(terrainMap, plan, room));
    const outside = remember(this.#outside, styled, (): Column => {
      const ground = solid(TILE_PIXELS, TILE_PIXELS, texel(styled.group(room.paint), 1));
      return makeColumn(this.nextId(), { height: OUTSIDE_HEIGHT, top: ground, sides: [ground] });
    });
    layOutside(terrainMap, plan, outside);
  }

  /** A block that a script puts in has its own ceiling. It has no outside, so no wall of it sinks. */
  closeBlockset(blockset: TerrainMap): void {
    const room = roomOf(blockset.grid.region.placedMaps[0]);
    if (room) this.#furnish(blockset, room, planRoom(blockset, room.height, false), []);
  }

  /** Adds to what stands on each block its share of the walls and the ceiling. */
  #furnish(terrainMap: TerrainMap, room: Room, plan: RoomPlan, fittings: readonly Fitting[]) {
    const { grid } = terrainMap;
    const { widthBlocks, heightBlocks, blocks } = grid.region;
    const fittingsOn = Map.groupBy(fittings, ({ corner }) => grid.blockOf(corner));

    blocks.forEach((number, index) => {
      const blockX = index % widthBlocks, blockY = index / widthBlocks | 0;
      const isRim = blockX % (widthBlocks - 1) === 0 || blockY % (heightBlocks - 1) === 0;
      if (isRim || number === VOID) return void (terrainMap.things[index] = undefined);

      const around = new Neighbourhood(terrainMap, blockX, blockY);
      if (!terrainMap.things[index] && !isBuilt(around, plan)) return;
      const turn = turnOf(blockX, blockY);
      const model = this.#shell(around, room, plan, fittingsOn.get(index) ?? [], turn);
      const things = (terrainMap.things[index] ?? [])
        .flatMap((thing) => this.#fitted(terrainMap, plan, thing, room.ceiling.height));
      things.push({ model, tileX: blockX * BLOCK_TILES, tileY: blockY * BLOCK_TILES, base: 0 });
      terrainMap.things[index] = things;
    });
  }

  /** A block's walls, fittings and ceiling. Rooms have most of those in common. */
  #shell(around: Neighbourhood, room: Room, plan: RoomPlan, fittings: Fitting[], turn: number) {
    const { grid, frontIds } = around.terrainMap;
    const { styled } = grid.region.placedMaps[0];
    const ceilings = remember(this.#ceilings, styled, () => ceilingsOf(styled, room));
    const ceiling = isIndoors(around, plan) ? turn % ceilings.length : -1;

    const key = this.#shells.add(styled.tileset.id).add(ceiling);
    around.addTo(key, frontIds, FRONT_TILES);
    for (const array of [plan.zones, plan.wallIds, plan.walls, plan.closedFrom]) {
      around.addTo(key, array, TOUCHED_TILES);
    }
    for (const { corner, wall, art, bottom, layer } of fittings) {
      key.add((grid.x(corner) & 3) << 2 | grid.y(corner) & 3).add(wall.faces.charCodeAt(0))
        .add(bottom).add(LAYERS.indexOf(layer)).add(art.width).add(art.height).addBytes(art.texels);
    }
    return key.remember((): Model => {
      const mesh = new Mesh(styled.atlas);
      addOuterWalls(mesh, around, plan, texel(styled.group(room.paint), 0));
      addUpperWalls(mesh, around, plan, styled, room);
      for (const fitting of fittings) {
        addFitting(mesh, fitting, grid.x(fitting.corner) & 3, grid.y(fitting.corner) & 3);
      }
      return {
        id: this.nextId(),
        name: "the room",
        faces: mesh.faces.concat(ceiling < 0 ? [] : ceilings[ceiling]),
        overhead: [],
        inWall: false,
        columns: BLOCK_TILES,
        rows: BLOCK_TILES,
        shade: [],
      };
    });
  }

  /** What hangs on the back wall sinks with it, and what a thing has overhead is on the ceiling. */
  #fitted(
    { grid }: TerrainMap,
    plan: RoomPlan,
    thing: PlacedModel,
    ceiling: number,
  ): PlacedModel[] {
    const { model, tileX, tileY } = thing;
    const derived = (faces: readonly Face[], layer: Layer) =>
      remember(this.#hung, model, () => ({ ...model, id: this.nextId(), faces: on(layer, faces) }));
    if (model.overhead.length > 0) {
      return [thing, { ...thing, model: derived(model.overhead, "overhead"), base: ceiling }];
    }
    const foot = grid.step(0, tileX + model.columns - 1, tileY + model.rows - 1);
    const hung = (model.inWall || plan.zones[foot] === OUTER) &&
      model.faces.every(({ layer }) => layer !== "cutout");
    return [hung ? { ...thing, model: derived(model.faces, "northWall") } : thing];
  }
}

/** Whether any of a block is more than the ground outside. */
function isBuilt(around: Neighbourhood, { zones, walls }: RoomPlan): boolean {
  for (let tile = 0; tile < BLOCK_TILES ** 2; tile++) {
    const index = around.index(tile & 3, tile >> 2);
    if (zones[index] !== OUTER || walls[index] !== 0) return true;
  }
  return false;
}

function isIndoors(around: Neighbourhood, { zones }: RoomPlan): boolean {
  for (let tile = 0; tile < BLOCK_TILES ** 2; tile++) {
    if (zones[around.index(tile & 3, tile >> 2)] !== OUTER) return true;
  }
  return false;
}

/** Lays the ground outside on every outer tile. A wall that stands there still casts its shade. */
function layOutside(terrainMap: TerrainMap, { zones, walls }: RoomPlan, outside: Column): void {
  for (let index = 0; index < zones.length; index++) {
    if (zones[index] !== OUTER) continue;
    setColumn(terrainMap, index, outside);
    if (walls[index] === 0) terrainMap.shade[index] = OUTSIDE_HEIGHT;
  }
}

/** A room's layers are drawn solid, so cut-outs cannot join them. */
const on = (layer: Layer, faces: readonly Face[]) =>
  faces.filter((face) => face.layer !== "cutout").map((face) => new Face({ ...face, layer }));

/** A block of ceiling, with each set of pendants. */
function ceilingsOf(styled: StyledTileset, room: Room): Face[][] {
  const { art, pendants } = room.ceiling;
  const height = room.ceiling.height;
  const pattern = typeof art === "number"
    ? styled.picture(art)
    : art
    ? styled.drawn(art)
    : solid(1, 1, texel(styled.group(room.paint), 0));
  const mesh = new Mesh(styled.atlas);
  const slab = { west: 0, east: BLOCK_PIXELS, north: 0, south: BLOCK_PIXELS };
  addCuboid(mesh, { ...slab, bottom: height, top: height }, {
    bottom: repeat(pattern, BLOCK_PIXELS, BLOCK_PIXELS),
  });
  const lit = mesh.faces.map((face) => withCorners(face, LIGHT, () => CEILING_LIGHT));
  const raised = (face: Face) => withCorners(face, Y, (y) => y + height);
  return (pendants.length > 0 ? pendants : [[]]).map((
    parts,
  ) => [...on("ceiling", lit), ...on("overhead", facesOf(styled, parts).map(raised))]);
}

/** `tileX` and `tileY` are where its cell is in the block. */
function addFitting(mesh: Mesh, fitting: Fitting, tileX: number, tileY: number): void {
  const { wall: { faces }, art, bottom, layer } = fitting;
  const [x, z] = [tileX * TILE_PIXELS, tileY * TILE_PIXELS];
  const margin = Math.floor((CELL_PIXELS - art.width) / 2);
  const [near, far] = [PROUD_PIXELS, CELL_PIXELS - PROUD_PIXELS];
  const off = faces === "north" || faces === "west" ? far : near;
  const plan = faces === "north" || faces === "south"
    ? { west: x + margin, east: x + margin + art.width, north: z + off, south: z + off }
    : { west: x + off, east: x + off, north: z + margin, south: z + margin + art.width };
  const box = { ...plan, bottom, top: bottom + art.height };
  // An eye that looks over the wall sees into the gap behind it.
  addCuboid(mesh, box, { [faces]: art, [OPPOSITE[faces]]: mirror(art) }, { layer });
}
