/** The page of sprite frames, each coloured by its outfit. */

import { CELL_PIXELS } from "../../schema/gen/picture.ts";
import type { Sprite } from "../../schema/gen/sprite.ts";
import { InputError } from "../../schema/input-error.ts";
import type { FullLook } from "../../schema/look/mod.ts";
import type { Section } from "../../schema/pak-file.ts";
import { CLEAR_TEXEL, PEOPLE_PAGE, SpriteEntry } from "../../schema/pak.ts";
import { type Page, pageHeight } from "../art/page.ts";
import { draw, paste, type Picture, solid, texel } from "../art/picture.ts";
import { SHADOW_GROUP } from "./palettes.ts";

const FRAMES_ACROSS = 32;
const NO_SPRITE = { firstFrame: 0, frameCount: 0, rock: 0 };

const shadow = draw(CELL_PIXELS, CELL_PIXELS, (x, y) => {
  const distance = Math.sqrt(((x - 7.5) / 7.5) ** 2 + ((y - 7.5) / 4.5) ** 2);
  if (distance >= 1) return CLEAR_TEXEL;
  return texel(SHADOW_GROUP, Math.min(3, Math.floor((1 - distance) * 9)));
});

export function cookPeople(sprites: readonly Sprite[], people: FullLook["people"]) {
  const frames = [shadow];
  const lastId = Math.max(0, ...sprites.map((sprite) => sprite.id));
  const entries = Array.from({ length: lastId + 1 }, () => NO_SPRITE);
  for (const sprite of sprites) {
    const rock = Number(outfitOf(sprite, people)?.rock ?? false);
    entries[sprite.id] = { firstFrame: frames.length, frameCount: sprite.frames.length, rock };
    frames.push(...dress(sprite, people));
  }

  const height = pageHeight(Math.ceil(frames.length / FRAMES_ACROSS) * CELL_PIXELS);
  const sheet = solid(FRAMES_ACROSS * CELL_PIXELS, height, CLEAR_TEXEL);
  frames.forEach((frame, index) => {
    const [column, row] = [index % FRAMES_ACROSS, Math.floor(index / FRAMES_ACROSS)];
    paste(sheet, frame, column * CELL_PIXELS, row * CELL_PIXELS);
  });
  const page: Page = { id: PEOPLE_PAGE, frames: [sheet], ticksPerFrame: 1 };
  const section: Section = { kind: "sprites", id: 0, bytes: SpriteEntry.encode(entries) };
  return { page, section };
}

function outfitOf(sprite: Sprite, { outfits }: FullLook["people"]) {
  return outfits.find(({ sprites }) => sprites.includes(sprite.name));
}

function dress(sprite: Sprite, people: FullLook["people"]): Picture[] {
  const outfit = outfitOf(sprite, people);
  const worn = [outfit?.hat ?? outfit?.head, outfit?.head, outfit?.body];
  const [hat, head, body] = worn.map((material) => {
    const group = material === undefined ? 0 : Object.keys(people.materials).indexOf(material);
    if (group >= 0) return group;
    throw new InputError(`The look dresses ${sprite.name} in "${material}", which is no material.`);
  });
  return sprite.frames.map((shades, frame) => {
    // The walking frames bob down by a pixel.
    const bob = frame >= 3 ? 1 : 0;
    const [brim, neck] = [(outfit?.brim ?? 0) + bob, (outfit?.neck ?? 0) + bob];
    return draw(CELL_PIXELS, CELL_PIXELS, (x, y) => {
      const shade = shadeAt(shades, x, y);
      if (shade === 0) return CLEAR_TEXEL;
      return texel(y >= neck ? body : y >= brim ? head : hat, isMass(shades, x, y) ? 0 : shade);
    });
  });
}

function shadeAt(shades: string, x: number, y: number): number {
  const isInside = Math.min(x, y) >= 0 && Math.max(x, y) < CELL_PIXELS;
  return isInside ? shades.charCodeAt(y * CELL_PIXELS + x) & 3 : 0;
}

/** Whether a pixel is in a square of four black ones and is not on the outline. Eyes are thinner. */
function isMass(shades: string, x: number, y: number): boolean {
  const above = shadeAt(shades, x, y - 1), below = shadeAt(shades, x, y + 1);
  const left = shadeAt(shades, x - 1, y), right = shadeAt(shades, x + 1, y);
  if (shadeAt(shades, x, y) !== 3 || Math.min(above, below, left, right) === 0) return false;
  for (let corner = 0; corner < 4; corner++) {
    const beside = corner & 1 ? right : left, beyond = corner & 2 ? below : above;
    const between = shadeAt(shades, corner & 1 ? x + 1 : x - 1, corner & 2 ? y + 1 : y - 1);
    if (beside + beyond + between === 9) return true;
  }
  return false;
}
