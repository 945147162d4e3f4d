/** How a move looks: as a row of a list, and as a card of its own. */

import type { BattleData } from "../../data/battle-data.ts";
import { mostPp, type MoveSet, PP_BITS } from "../../rules/party/moves.ts";
import type { Words } from "../view/font.ts";
import { type Rect, rect } from "../view/layout.ts";
import type { Painter } from "../view/painter.ts";
import { type Colour, colourOfType, COLOURS, TEXT } from "../view/theme.ts";
import { WORDS } from "../words.ts";
import { BATTLE_WORDS } from "../words/battle.ts";

/** A row that is this high has a second line, for the move's type, power and accuracy. */
export const TALL_ROW = 30;
export const MOVE_CARD_HEIGHT = 90;
const PP_WIDTH = 44;

/** What matters about a move just now: a short mark for its row, and words for its card. */
export interface MoveNote {
  readonly mark: string;
  readonly meaning: string;
  readonly colour: Colour;
}

/** All that is shown of a move, looked up once. */
export interface MoveFacts {
  readonly name: Words;
  readonly type: Words;
  readonly colour: Colour;
  readonly power: string;
  readonly accuracy: string;
  readonly pp?: string;
  readonly note?: MoveNote;
}

/** A power of 1 stands for damage that is worked out otherwise. */
export function moveFacts(
  battleData: BattleData,
  id: number,
  pp?: string,
  note?: MoveNote,
): MoveFacts {
  const { displayName, power, accuracy, type: typeId } = battleData.move(id);
  const type = battleData.type(typeId);
  return {
    name: displayName,
    type: type.displayName,
    colour: colourOfType(type),
    power: power > 1 ? String(power) : "-",
    accuracy: `${(accuracy * 100 + 127) / 255 | 0}%`,
    pp,
    note,
  };
}

/** As `moveFacts`, with the PP that it has left. */
export function knownMoveFacts(
  battleData: BattleData,
  owner: MoveSet,
  slot: number,
  note?: MoveNote,
): MoveFacts {
  const pp = `${owner.pp[slot] & PP_BITS}/${mostPp(battleData, owner, slot)}`;
  return moveFacts(battleData, owner.moves[slot], pp, note);
}

export function moveFigures({ power, accuracy }: MoveFacts): string {
  return `${WORDS.power} ${power}  ${WORDS.accuracy} ${accuracy}`;
}

export function paintMoveRow(painter: Painter, row: Rect, move: MoveFacts): void {
  const { name, colour, pp, note } = move;
  const isTall = row.height >= TALL_ROW;
  const gap = row.height >= TALL_ROW + 6 ? 4 : 2;
  const x = row.x + 14, y = row.y + (row.height - (isTall ? 25 + gap : 14) >> 1);
  const right = row.x + row.width - 6;
  painter.box(rect(row.x + 4, y, 5, isTall ? 25 + gap : 14), colour, 1);
  painter.text(name, x, y, TEXT.body, right - x - PP_WIDTH - (note ? 30 : 0));
  if (pp) painter.right(pp, right, y + 4, TEXT.small);
  if (note) {
    painter.chip(note.mark, right - PP_WIDTH - painter.chipWidth(note.mark), y + 2, note.colour);
  }
  if (isTall) paintMoveLine(painter, x, y + 14 + gap, move);
}

/** Its type, power and accuracy, in a line as high as a chip. */
export function paintMoveLine(painter: Painter, x: number, y: number, move: MoveFacts): void {
  painter.chip(move.type, x, y, move.colour);
  painter.text(`${WORDS.power} ${move.power}`, x + 84, y + 2, TEXT.small);
  painter.text(`${WORDS.accuracy} ${move.accuracy}`, x + 150, y + 2, TEXT.small);
}

/** At least 140 by `MOVE_CARD_HEIGHT`, under a band that names its type. */
export function paintMoveCard(painter: Painter, card: Rect, move: MoveFacts): void {
  const paper = painter.titledCard(card, move.colour, move.type);
  const { note } = move;
  const x = card.x + 12, right = card.x + card.width - 12;
  const step = (paper.height - 8) / 3 | 0;
  const paintFigure = (label: string, figure: string, y: number) => {
    const room = right - x - painter.measure(label, TEXT.caption) - 2;
    painter.text(label, x, y + 5, TEXT.caption);
    painter.right(figure, right, y, TEXT.body, room);
  };
  const top = paper.y + 6 + (step - 18 >> 1);
  paintFigure(BATTLE_WORDS.power, move.power, top);
  paintFigure(BATTLE_WORDS.accuracy, move.accuracy, top + step);
  if (!note) return;
  const band = rect(card.x + 6, card.y + card.height - 21, card.width - 12, 15);
  painter.box(band, note.colour, 3);
  painter.centred(note.meaning, band.x + (band.width >> 1), band.y + 4, TEXT.smallWhite);
}

/** For a slot with no move. */
export function paintEmptyRow(painter: Painter, { x, y, height }: Rect): void {
  painter.box(rect(x + 4, y + (height - 14 >> 1), 5, 14), COLOURS.well, 1);
  painter.box(rect(x + 14, y + (height >> 1) - 1, 24, 2), COLOURS.well);
}
