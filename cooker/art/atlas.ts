/** Packs each distinct picture once onto texture pages. */

import { WAITS_FOR_OP } from "../../schema/pak.ts";
import { ContentMap } from "../content-map.ts";
import { type Page, pageHeight } from "./page.ts";
import { blank, paste, type Picture, repeat } from "./picture.ts";

/** Where a picture lies on a page. */
export interface Patch {
  readonly page: Page;
  readonly left: number;
  readonly top: number;
}

const PAGE_SIZE = 512;
const ALTERNATING_WIDTH = 128;
const ANIMATED_WIDTH = 64;
const ANIMATED_HEIGHT = 32;
/** Shelf heights are multiples of this, so that pictures of nearly the same height share one. */
const SHELF_STEP = 4;

export class Atlas {
  #patches = new ContentMap<Patch>();
  readonly #still: Shelves;
  /** For pictures that have an alternate. Its pages have two frames, so they are kept small. */
  readonly #alternating: Shelves;

  /** New pages are added to `pages`, and take their place in it as their id. */
  constructor(private readonly pages: Page[]) {
    this.#still = new Shelves(PAGE_SIZE, (width) => this.#newPage([blank(width, PAGE_SIZE)], 1));
    this.#alternating = new Shelves(
      ALTERNATING_WIDTH,
      (width) => this.#newPage([blank(width, PAGE_SIZE), blank(width, PAGE_SIZE)], WAITS_FOR_OP),
    );
  }

  place(picture: Picture): Patch {
    const { alternate } = picture;
    const frames = alternate ? [picture, alternate] : [picture];
    const shelves = alternate ? this.#alternating : this.#still;
    return this.#keyOf(frames, false).remember(() => shelves.add(frames));
  }

  /** A page of its own, on which a cycling tile repeats over at least a block. */
  animate(frames: readonly Picture[], ticksPerFrame: number): Patch {
    return this.#keyOf(frames, true).remember(() => {
      const repeated = frames.map((frame) => repeat(frame, ANIMATED_WIDTH, ANIMATED_HEIGHT));
      return { page: this.#newPage(repeated, ticksPerFrame), left: 0, top: 0 };
    });
  }

  /**
   * Starts on unrelated art. It goes on filling the same page, but shares no picture with what came
   * before, so that drawing one tileset never needs the pages of another.
   */
  forget(): void {
    this.#patches = new ContentMap();
    this.#still.leaveEarlierPages();
    this.#alternating.close();
  }

  /** Trims the last page to what it holds. Any more art starts a new one, and shares nothing. */
  close(): void {
    this.#still.close();
    this.forget();
  }

  #keyOf(frames: readonly Picture[], isAnimated: boolean): ContentMap<Patch> {
    for (const { width, height, texels } of frames) {
      this.#patches.add(width << 16 | height).addBytes(texels);
    }
    return this.#patches.add(isAnimated ? 1 : 0);
  }

  #newPage(frames: Picture[], ticksPerFrame: number): Page {
    const page = { id: this.pages.length, frames, ticksPerFrame };
    this.pages.push(page);
    return page;
  }
}

/** Fills pages from the top down, with a row for each height of picture. */
class Shelves {
  readonly #open = new Map<number, Patch>();
  #page: Page | undefined;
  #usedHeight = 0;

  constructor(private readonly width: number, private readonly newPage: (width: number) => Page) {}

  /** Puts pictures of one size at the same place of a page's frames. */
  add(frames: readonly Picture[]): Patch {
    const { width } = frames[0];
    const height = Math.ceil(frames[0].height / SHELF_STEP) * SHELF_STEP;
    const open = this.#open.get(height);
    const patch = open && open.left + width <= this.width ? open : this.#newShelf(height);
    this.#open.set(height, { page: patch.page, left: patch.left + width, top: patch.top });
    frames.forEach((frame, at) => paste(patch.page.frames[at], frame, patch.left, patch.top));
    return patch;
  }

  leaveEarlierPages(): void {
    for (const [height, { page }] of this.#open) if (page !== this.#page) this.#open.delete(height);
  }

  close(): void {
    if (!this.#page) return;
    const [width, height] = [this.width, pageHeight(this.#usedHeight)];
    this.#page.frames = this.#page.frames.map(({ texels }) => (
      { width, height, texels: texels.subarray(0, width * height) }
    ));
    this.#page = undefined;
    this.#open.clear();
  }

  #newShelf(height: number): Patch {
    if (!this.#page || this.#usedHeight + height > PAGE_SIZE) {
      this.#page = this.newPage(this.width);
      this.#usedHeight = 0;
    }
    this.#usedHeight += height;
    return { page: this.#page, left: 0, top: this.#usedHeight - height };
  }
}
