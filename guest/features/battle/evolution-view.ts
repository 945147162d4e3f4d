/** The look of an evolution: a creature in a pool of light, under the talk box. */

import { FLIP_X, WASHES } from "../../../schema/pictures.ts";
import type { Ui } from "../../ui/context.ts";
import { paintTypes } from "../../ui/menu/condition.ts";
import { TALK } from "../../ui/text/talk-view.ts";
import { type Layout, rect } from "../../ui/view/layout.ts";
import type { Painter } from "../../ui/view/painter.ts";
import type { View } from "../../ui/view/screen.ts";
import { COLOURS, textStyle, withAlpha } from "../../ui/view/theme.ts";
import { sine } from "./animation/sine.ts";
import { PICTURE_PIXELS } from "./actor.ts";

const SCALE = 3;
const SIZE = PICTURE_PIXELS * SCALE;
const GLOW = withAlpha(COLOURS.experience, 44);
const GLOW_RADII = [168, 132, 108, 90];
const GLOW_STEP = 6;
const STARS = 10;
const STAR_STYLES = [textStyle(COLOURS.cursor), textStyle(COLOURS.white)];

const middleOf = (
  { stage }: Layout,
) => [stage.x + (stage.width >> 1), stage.y + (stage.height >> 1)];

/** It is painted once, beneath the shape that flickers. */
const BACKDROP: View = {
  name: "evolutionGlow",
  entrance: [0, 0],
  paint(painter) {
    const [x, y] = middleOf(painter.layout);
    painter.veil(true);
    for (const radius of GLOW_RADII) {
      const step = GLOW_STEP * (radius > 120 ? 2 : 1);
      for (let down = -radius; down < radius; down += step) {
        const half = Math.round(Math.sqrt(radius ** 2 - (down + step / 2) ** 2) / GLOW_STEP);
        painter.box(rect(x - half * GLOW_STEP, y + down, 2 * half * GLOW_STEP, step), GLOW);
      }
    }
  },
};
const SHAPE = "evolution";

/** `turn` is how far the stars have circled, in 64ths. Without it, the creature is in its own colours. */
export function showShape({ data, display: { screen } }: Ui, species: number, turn?: number): void {
  const picture = data.likeness(species, "front");
  const paint = (painter: Painter) => {
    const [x, y] = middleOf(painter.layout);
    const wash = turn === undefined ? WASHES.own : WASHES.white;
    painter.picture(picture, x - SIZE / 2, y - SIZE / 2 - 10, SCALE, wash | FLIP_X);
    if (turn === undefined) return paintTypes(painter, data.battleData, species, x, y + SIZE / 2);
    for (let star = 0; star < STARS; star++) {
      const angle = turn + (star * 64 / STARS | 0);
      const across = sine(angle) * 128 >> 8, down = sine(angle + 16) * 88 >> 8;
      painter.centred("★", x + across, y + down - 7, STAR_STYLES[star & 1]);
    }
  };
  const others = screen.views.filter((view) => view !== BACKDROP && view.name !== SHAPE);
  const talk = others.filter(({ name }) => name === TALK);
  const shape: View = { name: SHAPE, entrance: [0, 0], paint };
  screen.views = [...others.filter(({ name }) => name !== TALK), BACKDROP, shape, ...talk];
}

export function hideShape({ display: { screen } }: Ui): void {
  screen.hide(SHAPE);
  screen.hide(BACKDROP.name);
}
