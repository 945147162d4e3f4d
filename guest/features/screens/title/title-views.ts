/** The look of the title: the logo in the sky, and the figures in front of the town. */

import { FLIP_X, WASHES } from "../../../../schema/pictures.ts";
import type { GameData } from "../../../data/game-data.ts";
import { GAP, type Layout, rect } from "../../../ui/view/layout.ts";
import type { Painter } from "../../../ui/view/painter.ts";
import type { View } from "../../../ui/view/screen.ts";
import { COLOURS, TEXT, withAlpha } from "../../../ui/view/theme.ts";
import { TITLE_WORDS } from "../../../ui/words/title.ts";
import { paintShadow } from "../spotlight.ts";

/** In texels. The logo's picture is taller than this, by the tail of a letter. */
const [LOGO_WIDTH, LOGO_HEIGHT] = [128, 48];
const COPYRIGHT_WIDTH = 128;
const [HERO_WIDTH, FIGURE_SIZE] = [40, 56];

/** Where the logo is, and how many pixels a texel of it takes. */
export function masthead({ screen, isUpright }: Layout) {
  const scale = Math.max(2, Math.min(screen.width / 150, screen.height / 130) | 0);
  const spare = (screen.height >> 1) - (LOGO_HEIGHT + 12) * scale;
  const y = Math.max(0, isUpright ? spare * 2 / 5 | 0 : spare >> 2);
  return { middle: screen.width >> 1, y, scale };
}

/** `lift` is in texels. */
export function logoView(data: GameData, lift: number): View {
  return {
    name: "logo",
    entrance: [0, 0],
    paint(painter) {
      const { middle, y, scale } = masthead(painter.layout);
      const x = middle - LOGO_WIDTH / 2 * scale;
      painter.picture(data.picture("MenuLogo"), x, y - lift * scale, scale);
    },
  };
}

export function versionView(data: GameData): View {
  const { versionWidth } = data.menus();
  return {
    name: "version",
    entrance: [120, 0],
    paint(painter) {
      const { middle, y, scale } = masthead(painter.layout);
      const x = middle - versionWidth / 2 * scale, top = y + (LOGO_HEIGHT + 5) * scale;
      painter.card(rect(x - 10, top - 3, versionWidth * scale + 20, 8 * scale + 8));
      painter.picture(data.picture("MenuVersion"), x, top, scale);
    },
  };
}

/** Where the hero's feet are. The creature stands at their left. */
function footing({ screen, isUpright, page }: Layout) {
  const scale = screen.height >= 400 && !isUpright ? 3 : 2;
  const x = isUpright
    ? (screen.width >> 1) + 44
    : Math.max(page.x, (screen.width >> 1) - 300) + 66 * scale;
  // Upright, the picture runs on below the town's street, where they are to stand.
  const y = isUpright ? (screen.height >> 1) + (screen.width >> 2) : screen.height - 10;
  return { x, y, scale };
}

function paintFigure(painter: Painter, picture: number, east: number, width: number, style = 0) {
  const { x, y, scale } = footing(painter.layout);
  const middle = x + east * scale;
  paintShadow(painter, middle, y - 2, 18 * scale);
  painter.picture(picture, middle - width / 2 * scale, y - FIGURE_SIZE * scale, scale, style);
}

export function heroView(data: GameData): View {
  return {
    name: "hero",
    entrance: [0, 0],
    paint: (painter) => paintFigure(painter, data.picture("MenuHero"), 0, HERO_WIDTH),
  };
}

export function creatureView(data: GameData, species: number): View {
  const picture = data.likeness(species, "front");
  return {
    name: "parade",
    entrance: [-64, 0],
    paint: (painter) => paintFigure(painter, picture, -40, FIGURE_SIZE, FLIP_X),
  };
}

/** What to do next, over the cartridge's copyright. */
export function promptView(data: GameData): View {
  return {
    name: "title",
    paint(painter) {
      const { screen, isUpright, page } = painter.layout;
      const words = painter.layout.hasPointer ? TITLE_WORDS.tapToStart : TITLE_WORDS.pressStart;
      const right = Math.min(page.x + page.width, (screen.width >> 1) + 300);
      const style = screen.width < 400 && !isUpright ? TEXT.smallWhite : TEXT.title;
      const width = Math.max(painter.measure(words, style) + 24, COPYRIGHT_WIDTH + 12);
      const middle = isUpright ? screen.width >> 1 : right - (width >> 1);
      const plate = rect(middle - (width >> 1), screen.height - GAP - 42, width, 42);
      painter.box(plate, withAlpha(COLOURS.veil, 200), 6);
      painter.centred(words, middle, plate.y + 15 - 4 * style.scale, style);
      const copyright = data.picture("MenuCopyright");
      painter.picture(copyright, middle - COPYRIGHT_WIDTH / 2, plate.y + 28, 1, WASHES.white);
    },
  };
}
