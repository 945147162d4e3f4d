/** The credits' words over the diorama, with no box: white or gold, on a shade. */

import { WASHES } from "../../../../schema/pictures.ts";
import type { CreditsRecord } from "../../../../schema/records/credits.ts";
import { TEXT_COMMANDS } from "../../../../schema/records/text.ts";
import type { GameData } from "../../../data/game-data.ts";
import { splitAt } from "../../../ui/text/menu-text.ts";
import { type Layout, rect } from "../../../ui/view/layout.ts";
import type { Painter } from "../../../ui/view/painter.ts";
import { FROM_LEFT, type View } from "../../../ui/view/screen.ts";
import { COLOURS, TEXT, withAlpha } from "../../../ui/view/theme.ts";

const HEADING = { ...TEXT.title, colour: COLOURS.cursor };
const LINE_PIXELS = 19;
const [BANDS, BAND_PIXELS] = [28, 6];
const CREATURE_PIXELS = 112;
/** A page narrower than this has its creature above the words, and not beside them. */
const BESIDE_WIDTH = 400;

/** Where the heading starts. Four names fit under it. */
function corner({ page, screen, isUpright }: Layout) {
  return { x: page.x + 10, y: screen.height - (isUpright ? 130 : 104) };
}

/** Darkens the foot of the screen, more and more towards its edge. */
export const SHADE: View = {
  name: "shade",
  entrance: [0, 0],
  paint(painter) {
    const { width, height } = painter.layout.screen;
    const top = corner(painter.layout).y - 60;
    for (let band = 0; band < BANDS; band++) {
      const area = rect(
        0,
        top + band * BAND_PIXELS,
        width,
        band < BANDS - 1 ? BAND_PIXELS : height,
      );
      painter.box(area, withAlpha(COLOURS.ink, Math.min(190, 10 * band + 6)));
    }
  },
};

/** A page's heading, and its names and its creature. A page with no lines is the owners'. */
export function captionsOf(data: GameData, { lines, species }: CreditsRecord) {
  const [title, ...names] = splitAt(lines, TEXT_COMMANDS.next);
  const heading: View = {
    name: "creditsHeading",
    entrance: FROM_LEFT,
    paint(painter) {
      const { x, y } = corner(painter.layout);
      if (lines.length === 0) emboss(painter, data.picture("MenuOwners"), x, y, 2);
      else painter.text(title, x, y, HEADING);
    },
  };
  const list: View = {
    name: "credits",
    paint(painter) {
      const { x, y } = corner(painter.layout);
      names.forEach((name, row) =>
        painter.text(name, x, y + 3 + (row + 1) * LINE_PIXELS, TEXT.title)
      );
    },
  };
  return {
    heading,
    rest: species ? [list, creatureView(data.likeness(species, "front"))] : [list],
  };
}

function creatureView(picture: number): View {
  return {
    name: "creditsCreature",
    entrance: [96, 0],
    paint(painter) {
      const { page, screen } = painter.layout;
      const feet = page.width >= BESIDE_WIDTH ? screen.height - 8 : corner(painter.layout).y - 8;
      painter.picture(picture, page.x + page.width - CREATURE_PIXELS - 4, feet - CREATURE_PIXELS);
    },
  };
}

export function theEndView(data: GameData): View {
  const { theEndWidth } = data.menus();
  return {
    name: "theEnd",
    entrance: [0, -48],
    paint(painter) {
      const { width, height } = painter.layout.screen;
      emboss(painter, data.picture("MenuTheEnd"), width - 3 * theEndWidth >> 1, height >> 3, 3);
    },
  };
}

/** Shows a picture in white, over its own shadow. */
function emboss(painter: Painter, picture: number, x: number, y: number, scale: number): void {
  painter.picture(picture, x + 2, y + 2, scale, WASHES.black);
  painter.picture(picture, x, y, scale, WASHES.white);
}
