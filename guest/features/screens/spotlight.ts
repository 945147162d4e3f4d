/** For showing off one figure in an arena: the professor's introduction, and the Hall of Fame. */

import { NEAR_FEET_X } from "../../../schema/arena.ts";
import { SCREEN_WIDTH } from "../../../schema/view.ts";
import { rect } from "../../ui/view/layout.ts";
import type { Painter } from "../../ui/view/painter.ts";
import type { View } from "../../ui/view/screen.ts";
import { COLOURS, withAlpha } from "../../ui/view/theme.ts";
import { STANDING } from "../battle/actor.ts";

/** The near fighter's actor, brought to the middle of the screen. */
export const CENTRE_STAGE = { ...STANDING, forward: (SCREEN_WIDTH / 2 - NEAR_FEET_X) / 2 };

const BANDS = 16;
/** From the middle to the first band, and from each to the next. */
const [CLEAR_PIXELS, BAND_PIXELS] = [84, 8];

/** Light laid over the actor would pale it, so the spotlight is made of the dark on either side. */
export const SPOTLIGHT: View = {
  name: "spotlight",
  entrance: [0, 0],
  paint(painter) {
    const { width, height } = painter.layout.screen;
    for (let band = 0; band < BANDS; band++) {
      const near = CLEAR_PIXELS + band * BAND_PIXELS;
      const across = band === BANDS - 1 ? width : BAND_PIXELS;
      const colour = withAlpha(COLOURS.ink, 11 * (band + 1));
      painter.box(rect((width >> 1) - near - across, 0, across, height), colour);
      painter.box(rect((width >> 1) + near, 0, across, height), colour);
    }
  },
};

/** Under the feet of a picture that is no part of the world. `reach` is to either side. */
export function paintShadow(painter: Painter, middle: number, y: number, reach: number): void {
  const colour = withAlpha(COLOURS.ink, 48);
  painter.box(rect(middle - reach, y - 5, 2 * reach, 10), colour, 5);
  painter.box(rect(middle - reach + 10, y - 7, 2 * reach - 20, 14), colour, 7);
}
