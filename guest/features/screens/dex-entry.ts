/** `ShowPokedexData`. */

import { CODES } from "../../../schema/charmap.ts";
import { MENU_TILES } from "../../../schema/menu-tiles.ts";
import { BLANK_TILE, OPS } from "../../../schema/ops.ts";
import type { DexRecord } from "../../../schema/records/menus.ts";
import { FIRST_GLYPH, TEXT_COMMANDS } from "../../../schema/records/text.ts";
import { isOwned } from "../../rules/party/player.ts";
import type { Script } from "../../base/script.ts";
import type { Ui } from "../../ui/context.ts";
import { showUntilButton } from "../../ui/menu/menu.ts";
import { linesOf, splitAt } from "../../ui/text/menu-text.ts";
import { joined, type Words } from "../../ui/view/font.ts";
import { GAP, inset, rect } from "../../ui/view/layout.ts";
import type { Painter } from "../../ui/view/painter.ts";
import { COLOURS, TEXT } from "../../ui/view/theme.ts";
import { SCREEN_WORDS } from "../../ui/words/screens.ts";
import { alone, paintPortrait, paintTypesFrom, portraitOf, spreadOf } from "./spread.ts";

const HEIGHT = 260;
const SIZES_HEIGHT = 36;
const LINE_HEIGHT = 22;
/** Two of the cartridge's pages. Each button adds one under the last. */
const LINES = 6;
/** Below it, the Pokédex has loaded tiles of its own, which start with those of the units. */
const FIRST_LETTER = 0x80;

/** Its size and description are shown only if it is owned, or if `inFull` says so. */
export function* showDexEntry(game: Ui, id: number, inFull = false): Script {
  const { data, display: { ops }, progress, speaker } = game;
  ops.write(OPS.duckMusic, 1);
  speaker.cry(id);
  yield* alone(
    game,
    () => turnPages(game, id, inFull || isOwned(data.battleData, progress, id)),
  );
  ops.write(OPS.duckMusic, 0);
}

function* turnPages(game: Ui, id: number, isKnown: boolean): Script {
  const dex = game.data.dex(id), likeness = portraitOf(game, id);
  const sizes = sizesOf(game, dex, isKnown);
  const pages = isKnown ? splitAt(dex.entry, TEXT_COMMANDS.page) : [new Uint8Array()];
  for (let page = 0; page < pages.length; page++) {
    const lines = pages.slice(0, page + 1).flatMap((text) => splitAt(text, TEXT_COMMANDS.next))
      .slice(-LINES);
    const paint = (painter: Painter) => {
      const { card, portrait } = spreadOf(painter.layout, HEIGHT);
      painter.veil(game.display.showsArena);
      const paper = painter.titledCard(card, COLOURS.red, likeness.name);
      const { x, y, width, height } = inset(paper, 12, 10);
      painter.text(dex.genus, x, y, TEXT.faint, width - 56);
      if (!portrait) painter.right(likeness.number, x + width, y + 7, TEXT.caption);
      sizes.forEach(([caption, figure], nth) => {
        const across = width + GAP >> 1;
        const well = rect(x - GAP + nth * (across + GAP), y + 22, across, SIZES_HEIGHT - GAP);
        painter.box(well, COLOURS.well, 4);
        painter.text(caption, well.x + 8, well.y + 12, TEXT.caption);
        painter.right(figure, well.x + across - 8, well.y + 8, TEXT.body, across - 34);
      });
      const top = y + 28 + SIZES_HEIGHT;
      lines.forEach((line, row) =>
        painter.text(line, x, top + row * LINE_HEIGHT, TEXT.body, width)
      );
      if (!isKnown) painter.paragraph(SCREEN_WORDS.notOwned, rect(x, top, width, 0), TEXT.faint);
      if (page < pages.length - 1) painter.right("▼", x + width, y + height - 14, TEXT.prompt);
      if (!portrait) return;
      const rest = paintPortrait(painter, portrait, likeness);
      if (isKnown) paintTypesFrom(game, painter, id, rest.x, rest.y);
    };
    yield* showUntilButton(game, { name: "dexEntry", isPage: true, paint }, page);
    if (page < pages.length - 1) game.speaker.play("SFX_PRESS_AB");
  }
}

/** Its height and its weight. The cartridge's text has their captions, and ends with their units. */
function sizesOf(game: Ui, dex: DexRecord, isKnown: boolean): [caption: Words, figure: Words][] {
  const [height, weight] = linesOf(game, "HeightWeightText");
  const captionOf = (line: Uint8Array) => line.subarray(0, line.indexOf(BLANK_TILE));
  const inTenths = (tenths: number, line: Uint8Array) => {
    const unit = line.subarray(line.lastIndexOf(CODES.get("?")!) + 1)
      .map((tile) => tile < FIRST_LETTER ? tile - FIRST_GLYPH + MENU_TILES.feet : tile);
    return joined(isKnown ? `${tenths / 10 | 0}<DOT>${tenths % 10}` : "???", unit);
  };
  const [feet, inches] = isKnown
    ? [String(dex.height / 12 | 0), String(dex.height % 12).padStart(2, "0")]
    : ["?", "??"];
  const tallness = dex.isMetric
    ? inTenths(dex.height, height)
    : joined(feet, [MENU_TILES.feet], inches, [MENU_TILES.inches]);
  return [[captionOf(height), tallness], [captionOf(weight), inTenths(dex.weight, weight)]];
}
