/** The 8×8 columns that terrain is made of. */

import { BLOCK_PIXELS, BLOCK_TILES, TILE_PIXELS } from "../../schema/gen/picture.ts";
import type { Drawing } from "../../schema/look/drawing.ts";
import type { Mark, Terrain } from "../../schema/look/terrain.ts";
import { CLEAR_TEXEL, NEIGHBOURS } from "../../schema/pak.ts";
import { BEDROCK_DEPTH } from "../../schema/view.ts";
import type { Patch } from "../art/atlas.ts";
import { coping } from "../art/coping.ts";
import { fringe } from "../art/fringe.ts";
import { cutOut } from "../art/mask.ts";
import { cut, groupOf, type Picture, shadeOf, solid, texel } from "../art/picture.ts";
import { nodding, sketched } from "../art/sketch.ts";
import { tuft } from "../art/tuft.ts";
import { ContentMap } from "../content-map.ts";
import { SIDE_STEPS } from "../flood.ts";
import { remember } from "../remember.ts";
import type { StyledTileset } from "../styled-tileset.ts";
import { VOID } from "./region.ts";

export const ALL_OVER = 1 << SIDE_STEPS.length;

/** The height of the lowest terrain. */
export const BEDROCK = -BEDROCK_DEPTH;

/** Equal columns are one object, so their ids can stand for them. */
export interface Column {
  readonly id: number;
  readonly height: number;
  readonly top: Picture;
  /** From the top down; the last repeats. */
  readonly sides: readonly Picture[];
  /** Shown instead of `top`. */
  readonly water?: Patch;
  readonly flower?: Patch;
  readonly tuft?: Patch;
  readonly creeps?: boolean;
  /** Which kind of a room's wall it is, if any. */
  readonly room?: "inner" | "outer";
  /** Its picture on the south side of a wall, whose upright tiles start `sill` high. */
  readonly front?: { readonly art: Picture; readonly sill: number };
}

/** Every column is made here, since V8 is far quicker over objects that all have the same fields. */
export function makeColumn(id: number, given: Omit<Column, "id">): Column {
  const { height, top, sides, water, flower, tuft, creeps, room, front } = given;
  return { id, height, top, sides, water, flower, tuft, creeps, room, front };
}

const filled = (value: number) => solid(TILE_PIXELS, TILE_PIXELS, value);

/** Makes a tileset's columns. Ids are drawn from `nextId`, so that they differ between tilesets. */
export class Columns {
  readonly #known = new Map<Terrain, Map<number, Column>>();
  readonly #surrounds = new Map<number, Column>();
  readonly #overgrown = new ContentMap<Column>();
  readonly #marked = new Map<Mark, Map<Column, Column>>();
  readonly #bared = new Map<number, Column>();
  readonly #coped = new Map<number, Column>();
  readonly #drawings = new Map<Drawing, Picture[]>();
  readonly #pictureIds = new Map<Picture, number>();

  constructor(private readonly styled: StyledTileset, private readonly nextId: () => number) {}

  /** `north` is the column to the north, for rules that repeat its top. `place` is the tile's in its block. */
  of(
    rule: Terrain,
    tile: number,
    height: number,
    north: Column | undefined,
    place: number,
  ): Column {
    const borrowed = typeof rule.top === "object"
      ? this.#tilesOf(rule.top)[place]
      : rule.top === "north"
      ? north?.top
      : undefined;
    const topId = borrowed
      ? remember(this.#pictureIds, borrowed, () => this.#pictureIds.size + 1)
      : 0;
    const known = remember(this.#known, rule, () => new Map<number, Column>());
    const key = topId << 16 | (height - BEDROCK) << 8 | tile;
    if (!known.has(key)) {
      known.set(key, makeColumn(this.nextId(), this.#make(rule, tile, height, borrowed)));
    }
    return known.get(key)!;
  }

  #make(rule: Terrain, tile: number, height: number, borrowed?: Picture): Omit<Column, "id"> {
    const { styled } = this;
    const topTile = typeof rule.top === "number" ? rule.top : tile;
    const ledgePaint = rule.kind === "step" && height === rule.ridge ? rule.ridgePaint : undefined;
    const own = styled.picture(topTile, ledgePaint ?? rule.topPaint);
    const upright = rule.kind === "wall" && rule.upright;
    const blank = rule.top === "plain" || (upright && rule.top === undefined);
    const top = borrowed ?? (blank ? filled(own.texels[0] - shadeOf(own.texels[0])) : own);
    const sides = (rule.side ?? [tile]).map((side) => styled.picture(side, rule.sidePaint));
    const plain = { height, top, sides };
    switch (rule.kind) {
      case "water":
        return { ...plain, water: styled.animation(topTile, rule.topPaint) };
      case "grass":
        return { ...plain, tuft: styled.atlas.place(tuft(styled.picture(tile))) };
      case "flower": {
        const stand = (frame: Picture, index: number) =>
          rule.sketch
            ? sketched(nodding(rule.sketch, index), groupOf(frame.texels[0]))
            : cutOut(frame, { outline: 0, clear: rule.clear });
        return { ...plain, flower: styled.animation(tile, undefined, stand) };
      }
      case "wall": {
        const front = rule.upright ? { art: styled.picture(tile), sill: rule.sill } : undefined;
        return { ...plain, front, room: rule.room };
      }
      case "ground":
        return { ...plain, creeps: rule.creeps };
      case "step":
        return plain;
    }
  }

  /** Ground with a ragged fringe of the columns `beside` it, which are in `SIDE_STEPS` order. */
  overgrown(ground: Column, beside: readonly (Column | undefined)[]): Column {
    for (const column of beside) this.#overgrown.add(column?.id ?? 0);
    return this.#overgrown.add(ground.id).remember(() => {
      const top = fringe(ground.top, beside.map((column) => column?.top));
      return makeColumn(this.nextId(), { ...ground, top });
    });
  }

  marked(ground: Column, mark: Mark): Column {
    return remember(remember(this.#marked, mark, () => new Map()), ground, () => {
      const top = sketched(mark.sketch, this.styled.group(mark.paint), ground.top);
      return makeColumn(this.nextId(), { ...ground, top });
    });
  }

  /** Ground that shows the rock of its `brink` along some `sides`, a bit for each of `SIDE_STEPS`, or `ALL_OVER`. */
  bared(ground: Column, brink: { tile: number; paint: string }, sides: number): Column {
    return remember(this.#bared, ground.id << 5 | sides, () => {
      const rock = this.styled.picture(brink.tile, brink.paint);
      const beside = SIDE_STEPS.map((_, side) => sides >> side & 1 ? rock : undefined);
      const top = sides === ALL_OVER ? rock : fringe(ground.top, beside);
      return makeColumn(this.nextId(), { ...ground, top });
    });
  }

  /** A wall topped with `paint`, which ends towards its `drops`, a bit for each of `NEIGHBOURS`. */
  coped(wall: Column, paint: string, drops: number): Column {
    return remember(this.#coped, wall.id << NEIGHBOURS.length | drops, () => {
      const top = coping(this.styled.group(paint), NEIGHBOURS.filter((_, way) => drops >> way & 1));
      return makeColumn(this.nextId(), { ...wall, top });
    });
  }

  /** A tile of one of the special blocks. */
  surround(block: number): Column {
    return remember(this.#surrounds, block, () => {
      const { styled } = this;
      const { surround } = styled.look;
      if (block === VOID || surround.kind !== "room") {
        return makeColumn(this.nextId(), { height: BEDROCK, top: filled(CLEAR_TEXEL), sides: [] });
      }
      return makeColumn(this.nextId(), {
        height: surround.height,
        top: filled(texel(styled.group(surround.paint), 1)),
        sides: surround.side.map((side) => styled.picture(side, surround.sidePaint)),
        room: "outer",
      });
    });
  }

  /** A block's worth of a drawing, in reading order. Tiles that are alike are one object. */
  #tilesOf(drawing: Drawing): Picture[] {
    return remember(this.#drawings, drawing, () => {
      const whole = this.styled.drawn(drawing, BLOCK_PIXELS, BLOCK_PIXELS);
      const distinct = new ContentMap<Picture>();
      return Array.from({ length: BLOCK_TILES ** 2 }, (_, place) => {
        const [left, top] = [(place & 3) * TILE_PIXELS, (place >> 2) * TILE_PIXELS];
        const tile = cut(whole, { left, top, width: TILE_PIXELS, height: TILE_PIXELS });
        return distinct.addBytes(tile.texels).remember(() => tile);
      });
    });
  }
}
