/** The film's frame: a window between two bars, as wide as the viewport. */

import { MOST_SCALE } from "../../../../../schema/interface.ts";
import { type Layout, perLayout, rect } from "../../../../ui/view/layout.ts";
import type { View } from "../../../../ui/view/screen.ts";
import { COLOURS } from "../../../../ui/view/theme.ts";

/** What lies between the cartridge's bars, in its pixels. */
export const STAGE = { width: 160, top: 32, bottom: 112 } as const;
const LEAST_BAR = 16;

/** `left` is where the cartridge's screen starts, and `scale` how many pixels one of its own takes. */
export const windowOf = perLayout(({ screen: { width, height } }: Layout) => {
  const stageHeight = STAGE.bottom - STAGE.top;
  const fitting = Math.min(width / STAGE.width, (height - 2 * LEAST_BAR) / stageHeight) | 0;
  const scale = Math.max(2, Math.min(MOST_SCALE, fitting));
  const tall = Math.max(stageHeight * scale, Math.min(height * 3 >> 2, width * 3 >> 2));
  const top = height - tall >> 1;
  return { left: width - STAGE.width * scale >> 1, top, bottom: top + tall, scale };
});

export const BARS: View = {
  name: "bars",
  entrance: [0, 0],
  paint(painter) {
    const { width, height } = painter.layout.screen;
    const { top, bottom } = windowOf(painter.layout);
    painter.box(rect(0, 0, width, top), COLOURS.bars);
    painter.box(rect(0, bottom, width, height - bottom), COLOURS.bars);
  },
};
