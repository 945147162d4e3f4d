/** The partner's face in a frame, beside the two who are talking. */

import { WASHES } from "../../../schema/pictures.ts";
import type { Billboard } from "../../ui/display/billboard.ts";
import { align, GAP, inset, type Layout, MIDDLE, type Rect, rect } from "../../ui/view/layout.ts";
import type { View } from "../../ui/view/screen.ts";
import { COLOURS, withAlpha } from "../../ui/view/theme.ts";
import type { WorldContext } from "../../world/world.ts";

const SCALE = 3;
const FRAME_PIXELS = 40 * SCALE + 2 * GAP;
/** Between the frame and the middle of the screen, where the player is. */
const CLEAR_PIXELS = 72;
const SKY = withAlpha(COLOURS.experience, 96);

export class Portrait {
  readonly #game: WorldContext;
  readonly #view: View;
  #picture = 0;
  #isLit = false;

  /** It opens on the side where the partner is. */
  constructor(game: WorldContext, partner: Billboard) {
    const isLeft = partner.x < game.world.player.billboard.x;
    this.#game = game;
    this.#view = {
      name: "portrait",
      paint: (painter) => {
        const frame = frameOn(painter.layout, isLeft);
        const well = inset(frame, GAP);
        const wash = this.#isLit ? WASHES.spark : WASHES.own;
        painter.card(frame);
        painter.box(well, this.#isLit ? COLOURS.ink : SKY);
        painter.picture(this.#picture, well.x, well.y, SCALE, wash);
      },
    };
  }

  show(picture: number): void {
    const { screen } = this.#game.display;
    if (this.#picture === 0) screen.show(this.#view);
    else screen.repaint(this.#view);
    this.#picture = picture;
  }

  light(isLit: boolean): void {
    this.#isLit = isLit;
    this.show(this.#picture);
  }

  hide(): void {
    this.#game.display.screen.hide(this.#view.name);
  }
}

/** Beside the player, or above them on an upright screen. It never leaves the stage. */
function frameOn({ isUpright, screen, stage }: Layout, isLeft: boolean): Rect {
  const middle = align(screen, MIDDLE, FRAME_PIXELS, FRAME_PIXELS);
  const away = CLEAR_PIXELS + FRAME_PIXELS / 2;
  const x = isUpright ? middle.x : middle.x + (isLeft ? -away : away);
  const y = middle.y - (isUpright ? away : 3 * GAP);
  const rightmost = stage.x + stage.width - FRAME_PIXELS;
  return rect(
    Math.max(stage.x, Math.min(rightmost, x)),
    Math.max(stage.y, y),
    FRAME_PIXELS,
    FRAME_PIXELS,
  );
}
