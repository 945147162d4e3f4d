/** Cooks pictures into albums, and lists the ramps of their palette. */

import { type Picture as Art, TILE_PIXELS } from "../../schema/gen/picture.ts";
import { InputError } from "../../schema/input-error.ts";
import type { FullLook, Ramp } from "../../schema/look/mod.ts";
import type { Section } from "../../schema/pak-file.ts";
import { CLEAR_TEXEL } from "../../schema/pak.ts";
import {
  ALBUM_PICTURES,
  CLEAR_SHADE,
  MOST_PICTURES,
  PictureEntry,
  RUN_SHIFT,
  type Wash,
  WASHES,
} from "../../schema/pictures.ts";
import { joinBytes } from "../../schema/struct.ts";
import { at, draw, fromDigits, type Picture } from "../art/picture.ts";
import { catalogue, type Listed, type PictureSource } from "./catalogue.ts";
import { boxed, enlarged, withoutPaper } from "./paper.ts";
import { PLACEHOLDER_ART } from "./placeholder.ts";
import { WASH_RAMPS } from "./washes.ts";

type PictureLook = FullLook["pictures"];

/** Any battle picture as small as a back is enlarged as one is. */
const BACK_TILES = 4;
const LONGEST_RUN = 256 >> RUN_SHIFT;
const WASH_NAMES = Object.keys(WASHES) as Wash[];
const NO_BYTES = new Uint8Array();
const NO_PICTURE = { width: 0, height: 0, group: 0, runs: NO_BYTES, figure: NO_BYTES };

/** The groups of `PICTURE_PALETTE`: the washes, then the look's materials. */
export function pictureRamps({ materials }: PictureLook): Ramp[] {
  return [...WASH_NAMES.map((wash) => WASH_RAMPS[wash]), ...Object.values(materials)];
}

/** A picture without its paper, and the group of the palette that colours it. */
export interface CutOut extends Listed, Picture {
  readonly group: number;
}

/** Picture number n is at index n - 1. */
export function cutOuts(gen: PictureSource, look: PictureLook): CutOut[] {
  const listed = catalogue(gen);
  if (listed.length >= MOST_PICTURES) {
    throw new InputError(`The cartridge has over ${MOST_PICTURES - 1} pictures.`);
  }
  return listed.map((one) => ({ ...one, ...cutOutOf(one, gen, look), group: groupOf(one, look) }));
}

/** Each picture has its figure, at the same index. */
export function cookAlbums(pictures: readonly CutOut[], figures: readonly Uint8Array[]): Section[] {
  const all = [
    NO_PICTURE,
    ...pictures.map((one, index) => ({
      ...one,
      runs: new Uint8Array(runsOf(one)),
      figure: figures[index],
    })),
  ];
  return Array.from({ length: Math.ceil(all.length / ALBUM_PICTURES) }, (_, id) => {
    const album = Array.from(
      { length: ALBUM_PICTURES },
      (_, index) => all[id * ALBUM_PICTURES + index] ?? NO_PICTURE,
    );
    let end = ALBUM_PICTURES * PictureEntry.bytes;
    const place = ({ length }: Uint8Array) => length && (end += length) - length;
    const entries = PictureEntry.encode(album.map(({ width, height, group, runs, figure }) => (
      { width, height, group, spare: 0, runs: place(runs), figure: place(figure) }
    )));
    const contents = album.flatMap(({ runs, figure }) => [runs, figure]);
    return { kind: "album", id, bytes: joinBytes([entries, ...contents]) };
  });
}

function cutOutOf(listed: Listed, gen: PictureSource, look: PictureLook): Picture {
  const { name, kind, source, portraitOf } = listed;
  const art = gen.sheets[source] ?? gen.pictures[source] ?? PLACEHOLDER_ART[source];
  if (!art) {
    throw new InputError(`The picture ${name} needs the sheet ${source}, which is missing.`);
  }
  const picture = fromTiles(art);
  if (look.opaque.includes(name)) return picture;
  if (kind === "doll") return withoutPaper(enlarged(firstFrame(picture)), false);
  if (kind === "front") {
    const isSmall = art.widthTiles === BACK_TILES && art.heightTiles === BACK_TILES;
    return boxed(withoutPaper(isSmall ? enlarged(picture) : picture, false));
  }
  if (portraitOf) return withoutPaper(picture, true);
  if (look.outlined.includes(name)) return withoutPaper(picture, false);
  return { ...picture, texels: picture.texels.map((shade) => shade || CLEAR_TEXEL) };
}

function fromTiles({ widthTiles, heightTiles, shades }: Art): Picture {
  return fromDigits(shades, widthTiles * TILE_PIXELS, heightTiles * TILE_PIXELS, 0);
}

/** Of an icon, on paper as large as a back's. */
function firstFrame(icon: Picture): Picture {
  const side = BACK_TILES * TILE_PIXELS;
  return draw(side, side, (x, y) => Math.max(x, y) < icon.width ? at(icon, x, y) : 0);
}

/** The cartridge's view of someone from behind, which is cut off at the foot. */
export const backCutOut = (art: Art) => withoutPaper(enlarged(fromTiles(art)), true);

/** A picture that the look says nothing of is grey. */
function groupOf(listed: Listed, { materials, paints }: PictureLook): number {
  const { palette, portraitOf: name = listed.name } = listed;
  const material = Object.keys(paints).find((key) => paints[key].includes(name)) ?? palette;
  if (material === undefined) return WASHES.own;
  const index = Object.keys(materials).indexOf(material);
  if (index >= 0) return WASH_NAMES.length + index;
  throw new InputError(`The look has no material "${material}" for the picture ${name}.`);
}

function runsOf({ texels }: Picture): number[] {
  const runs: number[] = [];
  for (let start = 0, end = 0; start < texels.length; start = end) {
    const last = Math.min(texels.length, start + LONGEST_RUN);
    while (end < last && texels[end] === texels[start]) end++;
    runs.push(end - start - 1 << RUN_SHIFT | Math.min(texels[start], CLEAR_SHADE));
  }
  return runs;
}
