import type { Tileset } from "../schema/gen/tileset.ts";
import { TILE_PIXELS } from "../schema/gen/picture.ts";
import { InputError } from "../schema/input-error.ts";
import type { Drawing } from "../schema/look/drawing.ts";
import type { TilesetLook } from "../schema/look/mod.ts";
import { type Terrain, terrain } from "../schema/look/terrain.ts";
import { type Thing, thing } from "../schema/look/thing.ts";
import { SKY_GROUP } from "../schema/pak.ts";
import type { Atlas, Patch } from "./art/atlas.ts";
import { drawn } from "./art/drawing.ts";
import { fromShades, type Picture, repeat } from "./art/picture.ts";
import { remember } from "./remember.ts";

const BLANK = "0".repeat(TILE_PIXELS ** 2);

/** Rules and things are read at every tile, and V8 is far quicker over objects with the same fields. */
function withFieldsOf<Value extends object>(...schemas: { shape: object }[]) {
  const fields = schemas.flatMap(({ shape }) => Object.keys(shape));
  const blank = Object.fromEntries(fields.map((field) => [field, undefined]));
  return (value: Value): Value => Object.assign({ ...blank }, value);
}
export const withTerrainFields = withFieldsOf<Terrain>(...terrain.options);
const withThingFields = withFieldsOf<Thing>(thing);

/** A tileset together with its look: coloured tiles, their rules, and the atlas that they go on. */
export class StyledTileset {
  readonly things: readonly Thing[];
  readonly #groups: Map<string, number>;
  readonly #tileGroups = new Uint8Array(256);
  readonly #rules: Terrain[][] = Array.from({ length: 256 }, () => []);
  readonly #pictures = new Map<number, Picture>();
  readonly #drawings = new Map<Drawing, Picture[]>();

  constructor(readonly tileset: Tileset, readonly look: TilesetLook, readonly atlas: Atlas) {
    this.things = look.things.map(withThingFields);
    this.#groups = new Map(Object.keys(look.materials).map((name, group) => [name, group]));
    if (this.#groups.size > SKY_GROUP) throw this.fault(`it has over ${SKY_GROUP} materials`);
    for (const [material, tiles] of Object.entries(look.paints)) {
      for (const tile of tiles) this.#tileGroups[tile] = this.group(material);
    }
    for (const rule of look.terrain.map(withTerrainFields)) {
      for (const tile of rule.tiles) this.#rules[tile].push(rule);
    }
  }

  fault(problem: string): InputError {
    return new InputError(`The look of ${this.tileset.name} cannot be cooked: ${problem}.`);
  }

  group(material: string): number {
    const group = this.#groups.get(material);
    if (group === undefined) throw this.fault(`it has no material "${material}"`);
    return group;
  }

  /** The terrain that a tile may be, in the look's order. */
  rules(tile: number): readonly Terrain[] {
    return this.#rules[tile];
  }

  /** A tile in its own material, or in `paint`. The same arguments give the same object. */
  picture(tile: number, paint?: string): Picture {
    const group = this.#groupOf(tile, paint);
    return remember(this.#pictures, group << 8 | tile, () => {
      const own = fromShades(this.tileset.tiles[tile] ?? BLANK, group);
      const other = this.tileset.alternates?.find((alternate) => alternate.tile === tile);
      return other ? { ...own, alternate: fromShades(other.shades, group) } : own;
    });
  }

  /** The look's own art, repeated to any size. The same arguments give the same object. */
  drawn(drawing: Drawing, width = drawing.rows[0].length, height = drawing.rows.length): Picture {
    const sizes = remember(this.#drawings, drawing, () => [drawn(drawing, this)]);
    const known = sizes.find((picture) => picture.width === width && picture.height === height);
    return known ?? sizes[sizes.push(repeat(sizes[0], width, height)) - 1];
  }

  /** A page on which a tile cycles, after `prepare` has had each frame. A still tile has one. */
  animation(
    tile: number,
    paint?: string,
    prepare = (frame: Picture, _index: number) => frame,
  ): Patch {
    const cycle = this.tileset.animations.find((animation) => animation.tile === tile);
    const frames = cycle?.frames.map((frame) => fromShades(frame, this.#groupOf(tile, paint))) ??
      [this.picture(tile, paint)];
    return this.atlas.animate(frames.map(prepare), cycle?.ticksPerFrame ?? 1);
  }

  #groupOf(tile: number, paint?: string): number {
    return paint === undefined ? this.#tileGroups[tile] : this.group(paint);
  }
}
