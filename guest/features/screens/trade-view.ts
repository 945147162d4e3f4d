/** The look of a trade: two handhelds and the cable between, side by side or one over the other. */

import { FLIP_X } from "../../../schema/pictures.ts";
import { align, inset, type Layout, type Rect, rect } from "../../ui/view/layout.ts";
import type { Painter } from "../../ui/view/painter.ts";
import type { View } from "../../ui/view/screen.ts";
import { type Colour, COLOURS, withAlpha } from "../../ui/view/theme.ts";

export const [OURS, THEIRS] = [0, 1] as const;
export type Handheld = typeof OURS | typeof THEIRS;

export const BALL = "tradeBall";
/** How finely a place on the cable is given, from ours to theirs. */
export const CABLE_STEPS = 256;

const [WIDTH, HEIGHT] = [140, 180];
const LONGEST_CABLE = 160;
/** From a handheld's top to the middle of its screen. */
const SOCKET_Y = 70;

function placesOn({ stage }: Layout) {
  const isStacked = stage.height >= 2 * HEIGHT + 60 && stage.width < stage.height;
  const cable = Math.min(
    LONGEST_CABLE,
    isStacked ? stage.height - 2 * HEIGHT : stage.width - 2 * WIDTH,
  );
  const both = isStacked
    ? align(stage, [1, 1], WIDTH, 2 * HEIGHT + cable)
    : align(stage, [1, 1], 2 * WIDTH + cable, HEIGHT);
  const bodies = [align(both, [0, 2], WIDTH, HEIGHT), align(both, [2, 0], WIDTH, HEIGHT)];
  const pointAt = (along: number) => {
    const pixels = cable * along / CABLE_STEPS | 0;
    return isStacked
      ? rect(both.x + WIDTH / 2, bodies[OURS].y - pixels, 0, 0)
      : rect(both.x + WIDTH + pixels, both.y + SOCKET_Y, 0, 0);
  };
  const ours = pointAt(0), theirs = pointAt(CABLE_STEPS);
  const line = rect(ours.x, theirs.y, theirs.x - ours.x, ours.y - theirs.y);
  return { bodies, line, pointAt };
}

export const HANDHELDS: View = {
  name: "trade",
  entrance: [0, 0],
  paint(painter) {
    const { bodies, line, pointAt } = placesOn(painter.layout);
    painter.veil(true);
    for (const reach of [48, 32, 16]) {
      painter.box(inset(line, -reach), withAlpha(COLOURS.experience, 20), 7);
    }
    painter.box(inset(line, -3), COLOURS.well);
    for (const end of [0, CABLE_STEPS]) painter.box(inset(pointAt(end), -9), COLOURS.grey, 3);
    paintHandheld(painter, bodies[OURS], COLOURS.red);
    paintHandheld(painter, bodies[THEIRS], COLOURS.green);
  },
};

function paintHandheld(painter: Painter, body: Rect, colour: Colour): void {
  const { x, y } = body;
  painter.card(body, COLOURS.ink, colour);
  painter.box(rect(x + 8, y + 8, 124, 124), COLOURS.ink, 6);
  painter.box(rect(x + 12, y + 12, 116, 116), COLOURS.paper, 3);
  painter.box(rect(x + 18, y + 150, 28, 10), COLOURS.ink, 1);
  painter.box(rect(x + 27, y + 141, 10, 28), COLOURS.ink, 1);
  painter.box(rect(x + 90, y + 153, 14, 14), COLOURS.ink, 7);
  painter.box(rect(x + 110, y + 143, 14, 14), COLOURS.ink, 7);
}

export const creatureName = (on: Handheld) => on === OURS ? "ourCreature" : "theirCreature";

export function creatureView(on: Handheld, picture: number, wash: number): View {
  return {
    name: creatureName(on),
    entrance: [0, 0],
    paint(painter) {
      const { x, y } = placesOn(painter.layout).bodies[on];
      painter.picture(picture, x + 14, y + 14, 2, wash | (on === OURS ? FLIP_X : 0));
    },
  };
}

export function ballView(along: number): View {
  return {
    name: BALL,
    entrance: [0, 0],
    paint(painter) {
      const middle = placesOn(painter.layout).pointAt(along);
      const { x, y } = middle;
      painter.box(inset(middle, -9), COLOURS.ink, 7);
      painter.box(inset(middle, -7), COLOURS.white, 6);
      painter.box(rect(x - 7, y - 7, 14, 8), COLOURS.critical, 4);
      painter.box(rect(x - 8, y - 1, 16, 2), COLOURS.ink);
      painter.box(inset(middle, -3), COLOURS.ink, 2);
      painter.box(inset(middle, -1), COLOURS.white);
    },
  };
}
