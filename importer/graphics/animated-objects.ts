/** The frames of Yellow's animated objects (`UpdateCurrentAnimatedObjectFrame`), as pictures. */

import { type Picture, TILE_PIXELS } from "../../schema/gen/picture.ts";
import type { Rom } from "../rom.ts";

/** In an object's attributes. A frame has the same two a bit higher. */
const [FLIP_X, FLIP_Y] = [0x20, 0x40];
const FIRST_COMMAND = 0xfc;

const signed = (byte: number) => byte << 24 >> 24;

/** The palette of Pikachu's eyes. */
export const WHITE_FOR_LIGHT = "0023";

/** The labels of the two tables, and the tiles by their number in video memory. */
export interface ObjectArt {
  readonly frames: string;
  readonly objects: string;
  readonly tiles: readonly string[];
}

/** A tile, by its top left pixel. */
export interface Placed {
  readonly x: number;
  readonly y: number;
  readonly tile: string;
  readonly attributes: number;
}

/** The tiles of each frame of a frame set, from the object's middle. */
export function framesOf(rom: Rom, art: ObjectArt, set: number): Placed[][] {
  const script = rom.at(art.frames).skip(2 * set).pointer();
  const frames: Placed[][] = [];
  while (script.peek() < FIRST_COMMAND) {
    const entry = rom.at(art.objects).skip(3 * script.byte());
    const flips = script.byte() >> 1 & (FLIP_X | FLIP_Y);
    const [first, objects] = [entry.byte(), entry.pointer()];
    const place = (flip: number) =>
      flips & flip ? -TILE_PIXELS - signed(objects.byte()) : signed(objects.byte());
    frames.push(objects.times(objects.byte(), () => ({
      y: place(FLIP_Y),
      x: place(FLIP_X),
      tile: art.tiles[first + objects.byte() & 0xff],
      attributes: objects.byte() ^ flips,
    })));
  }
  return frames;
}

/** A frame on clear paper, which has the object's middle at its own. */
export function pictureOfFrame(frame: readonly Placed[], widthTiles: number, heightTiles: number) {
  const shades = "0".repeat(widthTiles * heightTiles * TILE_PIXELS ** 2);
  const [east, south] = [widthTiles, heightTiles].map((tiles) => tiles * TILE_PIXELS / 2);
  return withObjects({ widthTiles, heightTiles, shades }, frame, east, south);
}

/** Lays objects over a picture, in the shades that `palette` gives theirs. Their shade 0 is clear. */
export function withObjects(
  picture: Picture,
  objects: readonly Placed[],
  east: number,
  south: number,
  palette = "0123",
): Picture {
  const [shades, width] = [[...picture.shades], picture.widthTiles * TILE_PIXELS];
  for (const { x, y, tile, attributes } of objects) {
    const [flipX, flipY] = [FLIP_X, FLIP_Y].map((flip) => attributes & flip ? 7 : 0);
    [...tile].forEach((shade, at) => {
      const place = (south + y + (at >> 3 ^ flipY)) * width + east + x + (at & 7 ^ flipX);
      if (shade !== "0") shades[place] = palette[+shade];
    });
  }
  return { ...picture, shades: shades.join("") };
}
