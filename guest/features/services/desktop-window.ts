/** The frame around the video plane: a title bar with two tabs, and a line of hints. */

import { LETTER_PITCH, OPS, OVERLAY_SLOTS } from "../../../schema/ops.ts";
import { PLANE_HEIGHT, PLANE_WIDTH, VIDEO_SOURCES } from "../../../schema/video.ts";
import { SCREEN_HEIGHT, SCREEN_WIDTH } from "../../../schema/view.ts";
import type { OpWriter } from "../../ui/display/op-writer.ts";

export const PLANE_LEFT = (SCREEN_WIDTH - PLANE_WIDTH) / 2;
export const PLANE_TOP = (SCREEN_HEIGHT - PLANE_HEIGHT) / 2;
const [RIGHT, BOTTOM] = [PLANE_LEFT + PLANE_WIDTH, PLANE_TOP + PLANE_HEIGHT];

const BAR_HEIGHT = 13;
const EDGE = 2;
const TAB_WIDTH = 58;

/** RGBA, red lowest. */
const COLOURS = { frame: 0xff4e3026, tab: 0xff9a5c3e, bright: 0xfff8f0ec, dim: 0xffc8ac9c };

export function showWindow(ops: OpWriter, source: number, hints: string): void {
  let slot = 0;
  const rectangle = (x: number, y: number, width: number, height: number, colour: number) =>
    ops.write(OPS.overlayRectangle, slot++, x, y, width, height, colour | 0);
  const label = (centre: number, y: number, colour: number, text: string) => {
    const x = centre - text.length * LETTER_PITCH / 2;
    ops.writeText(OPS.overlayLabel, [slot++, x, y, 1, colour | 0], text);
  };

  const [left, top] = [PLANE_LEFT - EDGE, PLANE_TOP - BAR_HEIGHT];
  rectangle(left, top, PLANE_WIDTH + 2 * EDGE, BAR_HEIGHT, COLOURS.frame);
  rectangle(left, BOTTOM, PLANE_WIDTH + 2 * EDGE, BAR_HEIGHT, COLOURS.frame);
  rectangle(left, PLANE_TOP, EDGE, PLANE_HEIGHT, COLOURS.frame);
  rectangle(RIGHT, PLANE_TOP, EDGE, PLANE_HEIGHT, COLOURS.frame);

  const chosen = source === VIDEO_SOURCES.live ? 0 : 1;
  rectangle(PLANE_LEFT + chosen * TAB_WIDTH, top + 1, TAB_WIDTH, BAR_HEIGHT - 1, COLOURS.tab);
  ["DESKTOP", "CLIPS"].forEach((name, tab) => {
    const centre = PLANE_LEFT + tab * TAB_WIDTH + TAB_WIDTH / 2;
    label(centre, top + 3, tab === chosen ? COLOURS.bright : COLOURS.dim, name);
  });
  label(SCREEN_WIDTH / 2, BOTTOM + 3, COLOURS.dim, hints);
  ops.write(OPS.videoOpen, source, PLANE_LEFT, PLANE_TOP);
}

export function closeWindow(ops: OpWriter): void {
  ops.write(OPS.videoClose);
  ops.write(OPS.hideOverlay, 0, OVERLAY_SLOTS);
}
