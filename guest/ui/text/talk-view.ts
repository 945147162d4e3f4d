import { BLANK_TILE } from "../../../schema/ops.ts";
import type { Painter } from "../view/painter.ts";
import type { View } from "../view/screen.ts";
import { COLOURS, TEXT, textStyle, withAlpha } from "../view/theme.ts";

export const TALK = "talk";
export const SCROLL_TICKS = 10;
const PADDING = 12;
const TOP = 10;
const LINE_PIXELS = 20;

/** The talk box, with the two lines that it holds. */
export class TalkView implements View {
  readonly name = TALK;
  readonly showsOverPages = true;
  lines: [number[], number[]] = [[], []];
  /** Whether the arrow says that there is more. */
  prompts = false;
  /** How many ticks the lines have been moving up for, to `SCROLL_TICKS`. */
  scrolled = 0;

  /** A line that is written again keeps what is not written over, as on the cartridge. */
  put(line: number, column: number, glyph: number): void {
    const glyphs = this.lines[line] as number[] | undefined;
    if (!glyphs) return;
    while (glyphs.length < column) glyphs.push(BLANK_TILE);
    glyphs[column] = glyph;
  }

  paint(painter: Painter): void {
    const { talk } = painter.layout;
    const { lines, scrolled } = this;
    const x = talk.x + PADDING, room = talk.width - 2 * PADDING;
    const y = talk.y + TOP - 2 * scrolled;
    painter.card(talk);
    if (scrolled === 0) painter.text(lines[0], x, y, TEXT.body, room);
    else if (2 * scrolled <= SCROLL_TICKS) {
      painter.text(lines[0], x, y, textStyle(withAlpha(COLOURS.ink, 250 - 50 * scrolled)), room);
    }
    painter.text(lines[1], x, y + LINE_PIXELS, TEXT.body, room);
    if (this.prompts) painter.right("▼", talk.x + talk.width - 8, y + LINE_PIXELS + 2, TEXT.prompt);
  }
}
