/** A loaded map and its people, which refer to each other. */

import { DOWN, type Facing, RIGHT } from "../../schema/records/facing.ts";
import {
  type Fall,
  MAP_FLAGS,
  type MapRecord,
  type PersonEntry,
  type SpinLeg,
  type Warp,
} from "../../schema/records/map.ts";
import { type TilesetRecord, TRAITS } from "../../schema/records/tileset.ts";
import type { WildlifeRecord } from "../../schema/records/wildlife.ts";
import type { Billboard } from "../ui/display/billboard.ts";
import { Walker } from "./walker.ts";

/** A loaded map: the current one or a neighbour. Its methods count cells from its own corner. */
export class Area {
  readonly widthCells: number;
  readonly heightCells: number;
  /** The blocks as they are now, replacements included. */
  readonly blocks: Uint8Array;
  /** As they lead now: a lift points its own. */
  warps: readonly Warp[];
  readonly people: Person[] = [];
  /** Its corner, in cells of the current map. */
  originX = 0;
  originY = 0;
  /** What lives on it, or null, once that has been looked up. */
  wildlife: WildlifeRecord | null | undefined;

  constructor(readonly map: MapRecord, readonly tileset: TilesetRecord) {
    this.widthCells = map.widthBlocks * 2;
    this.heightCells = map.heightBlocks * 2;
    this.blocks = map.blocks.slice();
    this.warps = map.warps;
  }

  get outside(): boolean {
    return (this.map.flags & MAP_FLAGS.outside) !== 0;
  }

  get dark(): boolean {
    return (this.map.flags & MAP_FLAGS.dark) !== 0;
  }

  contains(cellX: number, cellY: number): boolean {
    return cellX >= 0 && cellY >= 0 && cellX < this.widthCells && cellY < this.heightCells;
  }

  /** The border block beyond the edge. */
  blockAt(cellX: number, cellY: number): number {
    if (!this.contains(cellX, cellY)) return this.map.borderBlock;
    return this.blocks[(cellY >> 1) * this.map.widthBlocks + (cellX >> 1)];
  }

  /** The tile that decides how a cell behaves, if `block` lay there: its lower left one. */
  tileOf(block: number, cellX: number, cellY: number): number {
    return this.tileset.cellTiles[block << 2 | (cellY & 1) << 1 | cellX & 1];
  }

  tileAt(cellX: number, cellY: number): number {
    return this.tileOf(this.blockAt(cellX, cellY), cellX, cellY);
  }

  /** Whether a cell's tile has any of some `TRAITS`. */
  has(cellX: number, cellY: number, traits: number): boolean {
    return (this.tileset.traits[this.tileAt(cellX, cellY)] & traits) !== 0;
  }

  isWalkable(cellX: number, cellY: number): boolean {
    return this.contains(cellX, cellY) && this.has(cellX, cellY, TRAITS.walkable);
  }

  /** Whether one of its own people is on a cell, or stepping to or from it. */
  hasPersonAt(cellX: number, cellY: number): boolean {
    const { people } = this;
    for (let index = 0; index < people.length; index++) {
      const person = people[index];
      const isInLine = person.cellX === cellX || person.targetX === cellX;
      if (isInLine && person.visible && person.occupies(cellX, cellY)) return true;
    }
    return false;
  }

  fallAt(cellX: number, cellY: number): Fall | undefined {
    const { falls } = this.map;
    for (let index = 0; index < falls.length; index++) {
      if (falls[index].holeX === cellX && falls[index].holeY === cellY) return falls[index];
    }
  }

  /** Has every warp lead to one place, as a lift's do. */
  pointWarps(to: Pick<Warp, "map" | "warp"> | undefined): void {
    this.warps = this.warps.map((warp) => ({ ...warp, ...to }));
  }

  /** The path from an arrow tile, if the cell is one. */
  spinAt(cellX: number, cellY: number): SpinLeg[] | undefined {
    const { spinLegs } = this.map;
    let legs: SpinLeg[] | undefined;
    for (let index = 0; index < spinLegs.length; index++) {
      const leg = spinLegs[index];
      if (leg.cellX === cellX && leg.cellY === cellY) (legs ??= []).push(leg);
    }
    return legs;
  }

  warpAt(cellX: number, cellY: number): Warp | undefined {
    const { warps } = this;
    for (let index = 0; index < warps.length; index++) {
      if (warps[index].cellX === cellX && warps[index].cellY === cellY) return warps[index];
    }
  }
}

/** A person or object of a loaded map. Its cells count from that map's corner. */
export class Person extends Walker {
  /** The world's tick from which it may choose its next move. */
  restUntil = 0;
  /** A scene is moving it, so it makes no move of its own. */
  directed = false;

  constructor(readonly area: Area, readonly entry: PersonEntry, billboard: Billboard) {
    super(billboard, entry.sprite, entry.spriteFrames);
    this.goHome();
  }

  /** Puts it back as its map has it. */
  goHome(): void {
    const { cellX, cellY, range } = this.entry;
    this.place(cellX, cellY);
    this.facing = range <= RIGHT ? range as Facing : DOWN;
    this.strideTicks = 0;
  }

  turn(facing: Facing): void {
    this.facing = facing;
    this.redraw();
  }

  redraw(): void {
    this.draw(this.area.originX, this.area.originY);
  }
}
