/** Where things go on a viewport of any shape. All is in whole screen pixels. */

export interface Rect {
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly height: number;
}

export function rect(x: number, y: number, width: number, height: number): Rect {
  return { x, y, width, height };
}

export function inset({ x, y, width, height }: Rect, across: number, down = across): Rect {
  return rect(x + across, y + down, width - 2 * across, height - 2 * down);
}

export function contains({ x, y, width, height }: Rect, atX: number, atY: number): boolean {
  return atX >= x && atX < x + width && atY >= y && atY < y + height;
}

/** Where in an area: each is 0 at the left or top, 1 in the middle and 2 at the right or bottom. */
export type Alignment = readonly [across: number, down: number];

export const TOP_LEFT: Alignment = [0, 0];
export const TOP: Alignment = [1, 0];
export const TOP_RIGHT: Alignment = [2, 0];
export const MIDDLE: Alignment = [1, 1];
export const BOTTOM_LEFT: Alignment = [0, 2];
export const BOTTOM_RIGHT: Alignment = [2, 2];

export function align(area: Rect, alignment: Alignment, width: number, height: number): Rect {
  const x = area.x + ((area.width - width) * alignment[0] >> 1);
  return rect(x, area.y + ((area.height - height) * alignment[1] >> 1), width, height);
}

/** Between two cards, and between a card and the screen's edge. */
export const GAP = 6;
const TALK_HEIGHT = 54;
/** The narrowest that holds 18 of the widest glyphs, and what it takes where there is room. */
const NARROW_TALK = 312;
const TALK_WIDTH = 344;
const LEAST_ASIDE = 140;
const WIDEST_PAGE = 600;
const TALLEST_PAGE = 400;
const BUTTON_SIZE = 34;
const UPRIGHT_BUTTON_SIZE = 44;

export interface Layout {
  readonly screen: Rect;
  readonly isUpright: boolean;
  /** Whether a page is shown. The talk box is then in line with its list. */
  readonly isPaged: boolean;
  /** Whether a finger or a mouse is in use. */
  readonly hasPointer: boolean;
  /** Of one entry in a menu: more where there is room for a finger. */
  readonly rowHeight: number;
  readonly talk: Rect;
  /** All that is above the talk box. */
  readonly stage: Rect;
  /** As `stage`, clear of the touch button, for what goes at the top right. */
  readonly corner: Rect;
  /** A menu that answers the talk box goes at the bottom right of this. */
  readonly answers: Rect;
  /** A page that has no talk box fills this. It is at least 312×260. */
  readonly page: Rect;
  /** A page's list, which is at least 312×200. */
  readonly main: Rect;
  /** Beside or under `main`: at least 140 pixels each way, if the viewport has room for it. */
  readonly aside: Rect | undefined;
  /** For going back and for START, while there is a pointer. */
  readonly button: Rect;
}

type Parts = Omit<Layout, "screen" | "rowHeight" | "isPaged" | "hasPointer">;

export function layoutOf(
  width: number,
  height: number,
  hasPointer: boolean,
  isPaged: boolean,
  covered = 0,
): Layout {
  const screen = rect(0, 0, width, height);
  const clear = inset(screen, covered, 0);
  const safe = inset(clear, Math.min(GAP, clear.width - NARROW_TALK >> 1), GAP);
  const rowHeight = height >= 480 ? 36 : height >= 340 ? 28 : 22;
  const parts = height >= clear.width + 2 * UPRIGHT_BUTTON_SIZE
    ? upright(safe)
    : sideways(safe, hasPointer, isPaged);
  return { screen, rowHeight, isPaged, hasPointer, ...parts };
}

/** What is left of an area above the talk box. */
function above(talk: Rect, { x, y, width }: Rect): Rect {
  return rect(x, y, width, talk.y - GAP - y);
}

/** From the top: a strip for money, the list, the aside, the talk box, and the button under a thumb. */
function upright(safe: Rect): Parts {
  const button = align(safe, BOTTOM_RIGHT, UPRIGHT_BUTTON_SIZE + 20, UPRIGHT_BUTTON_SIZE);
  const page = align(safe, TOP, Math.min(safe.width, WIDEST_PAGE), button.y - GAP - safe.y);
  const talk = align(page, BOTTOM_LEFT, page.width, TALK_HEIGHT);
  const stage = above(talk, safe);
  const top = page.y + UPRIGHT_BUTTON_SIZE;
  const room = talk.y - GAP - top;
  const asideHeight = room >= 200 + GAP + LEAST_ASIDE ? Math.max(LEAST_ASIDE, room * 5 >> 4) : 0;
  const main = rect(page.x, top, page.width, asideHeight ? room - asideHeight - GAP : room);
  const aside = asideHeight
    ? rect(page.x, top + room - asideHeight, page.width, asideHeight)
    : undefined;
  const answers = above(talk, page);
  return { isUpright: true, talk, stage, corner: stage, answers, page, main, aside, button };
}

/** The list over the talk box, and the aside at their right. */
function sideways(
  safe: Rect,
  hasPointer: boolean,
  isPaged: boolean,
): Parts {
  const button = align(safe, TOP_RIGHT, BUTTON_SIZE, BUTTON_SIZE - GAP);
  const width = Math.min(safe.width, WIDEST_PAGE), height = Math.min(safe.height, TALLEST_PAGE);
  const page = align(safe, MIDDLE, width, height);
  const spare = width - NARROW_TALK - GAP - LEAST_ASIDE;
  const mainWidth = spare < 0 ? width : NARROW_TALK + (spare >> 5 << 4);
  const talk = isPaged
    ? align(page, BOTTOM_LEFT, mainWidth, TALK_HEIGHT)
    : align(safe, [1, 2], Math.min(safe.width, TALK_WIDTH), TALK_HEIGHT);
  const underButton = (area: Rect) => {
    const isInTheWay = hasPointer && area.x + area.width > button.x;
    const y = isInTheWay ? Math.max(area.y, button.y + button.height + GAP) : area.y;
    return rect(area.x, y, area.width, area.y + area.height - y);
  };
  const stage = above(talk, safe);
  const main = rect(page.x, page.y, mainWidth, height - TALK_HEIGHT - GAP);
  const aside = spare < 0
    ? undefined
    : underButton(align(page, TOP_RIGHT, width - mainWidth - GAP, height));
  const answers = isPaged && aside ? page : above(talk, { ...talk, y: safe.y });
  const corner = underButton(stage);
  return { isUpright: false, talk, stage, corner, answers, page, main, aside, button };
}

/** Works a screen's places out once for each layout, and not each time that it is painted. */
export function perLayout<Places>(workOut: (layout: Layout) => Places): (layout: Layout) => Places {
  const known = new WeakMap<Layout, Places>();
  return (layout) => {
    if (!known.has(layout)) known.set(layout, workOut(layout));
    return known.get(layout)!;
  };
}
