/** The frame around the video plane: a bar with two tabs, and a bar of keys. */

import { BUTTONS } from "../../../schema/host.ts";
import { PLANE_HEIGHT, PLANE_WIDTH, VIDEO_SOURCES } from "../../../schema/video.ts";
import { align, inset, MIDDLE, type Rect, rect } from "../../ui/view/layout.ts";
import type { Painter } from "../../ui/view/painter.ts";
import type { View } from "../../ui/view/screen.ts";
import { COLOURS, TEXT } from "../../ui/view/theme.ts";
import { SERVICE_WORDS } from "../../ui/words/services.ts";

const { A, B, SELECT, UP, DOWN, LEFT, RIGHT } = BUTTONS;
const EDGE = 4;
const TALLEST_BAR = 36;
const TAB_WIDTH = 76;
const ARROW_WIDTH = 32;
const KEY_WIDTH = 72;

type Key = readonly [label: string, button: number];

/** Each is the menu of its name. A key is an arrow or names its words, and the last is the way out. */
export const PANES = {
  desktop: {
    source: VIDEO_SOURCES.live,
    keys: [["zoom", A], ["◀", LEFT], ["▲", UP], ["▼", DOWN], ["▶", RIGHT], ["close", B]],
  },
  clips: {
    source: VIDEO_SOURCES.list,
    keys: [["play", A], ["▲", UP], ["▼", DOWN], ["close", B]],
  },
  clip: { source: VIDEO_SOURCES.clip, keys: [["◀", LEFT], ["▶", RIGHT], ["stop", B]] },
} as const satisfies Record<string, { source: number; keys: readonly Key[] }>;

export type Pane = keyof typeof PANES;

/** Pixel for pixel in the middle of the screen, or smaller if that is too narrow. */
export function planeOn(screen: Rect): Rect {
  const width = Math.min(PLANE_WIDTH, screen.width - 2 * EDGE);
  return align(screen, MIDDLE, width, PLANE_HEIGHT * width / PLANE_WIDTH | 0);
}

export function windowView(pane: Pane): View {
  return {
    name: pane,
    entrance: [0, 0],
    isPage: true,
    paint(painter) {
      const plane = planeOn(painter.layout.screen);
      const bar = Math.min(TALLEST_BAR, plane.y);
      painter.veil();
      painter.card(inset(plane, -EDGE, -bar), COLOURS.ink, COLOURS.ink);
      painter.video(plane);
      painter.button(plane, A);
      const words: Readonly<Record<string, string | undefined>> = SERVICE_WORDS.desktop;
      [SERVICE_WORDS.desktop.live, SERVICE_WORDS.desktop.clips].forEach((label, tab) => {
        const isOpen = (pane === "desktop") === (tab === 0);
        const area = rect(plane.x + tab * TAB_WIDTH, plane.y - bar, TAB_WIDTH, bar);
        paintKey(painter, area, [label, isOpen ? 0 : SELECT], isOpen);
      });
      painter.text(
        "SELECT",
        plane.x + 2 * TAB_WIDTH + 4,
        plane.y - (bar + 7 >> 1),
        TEXT.smallWhite,
      );
      let { x } = plane;
      for (const [name, button] of PANES[pane].keys) {
        const key: Key = [words[name] ?? name, button];
        const width = key[0].length === 1 ? ARROW_WIDTH : KEY_WIDTH;
        if (key[1] === B) x = plane.x + plane.width - width;
        paintKey(painter, rect(x, plane.y + plane.height, width, bar), key, false);
        x += width;
      }
    },
  };
}

function paintKey(painter: Painter, area: Rect, [label, button]: Key, isLit: boolean): void {
  const { x, y, width, height } = area;
  painter.box(inset(area, 1, height >> 3), isLit ? COLOURS.cursor : COLOURS.paper, 3);
  painter.centred(label, x + (width >> 1), y + (height - 7 >> 1), TEXT.small);
  painter.button(area, button);
}
