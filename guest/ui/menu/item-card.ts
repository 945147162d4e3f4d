/** What a list of items tells about the one under its cursor. */

import type { ItemRecord } from "../../../schema/records/item.ts";
import { MEDICINES } from "../../rules/party/medicine.ts";
import type { Ui } from "../context.ts";
import { inset, type Rect, rect } from "../view/layout.ts";
import type { Painter } from "../view/painter.ts";
import { COLOURS, TEXT, textStyle } from "../view/theme.ts";
import { ITEM_WORDS, purposeNamed } from "../words/items.ts";
import { asideUnderMoney } from "./money-box.ts";
import { moveFacts, moveFigures } from "./move-card.ts";

const HEIGHT = 140;
const ICONS_ACROSS = 3;

/** What it does goes in the talk box's place, unless that is in use. `hint` names a button. */
export function describeItem(game: Ui, painter: Painter, id: number, hint?: string): void {
  const { talk } = painter.layout;
  const item = game.data.battleData.item(id);
  const purpose = purposeOf(item);
  const isTalkFree = !game.textBox.isOpen;
  if (isTalkFree && purpose) {
    painter.card(talk, COLOURS.ink, COLOURS.well);
    painter.paragraph(purpose, inset(talk, 12, 10));
  }
  const aside = asideUnderMoney(game, painter.layout);
  if (!aside) return;
  const card = { ...aside, height: Math.min(aside.height, HEIGHT) };
  painter.card(card);
  if (item.teaches) paintMachine(game, painter, inset(card, 9), item);
  else paintEmblem(painter, inset(card, 6), item, isTalkFree ? hint : purpose);
}

function purposeOf({ name, key, teaches }: ItemRecord): string | undefined {
  if (teaches) return key ? ITEM_WORDS.hiddenMachine : ITEM_WORDS.machine;
  return purposeNamed(name) ?? (key ? ITEM_WORDS.key : undefined);
}

function paintEmblem(painter: Painter, area: Rect, { name, key }: ItemRecord, note?: string): void {
  const well = { ...area, height: area.height - (note ? 38 : 0) };
  const [symbol, colour] = key
    ? ["★", COLOURS.gold]
    : name.endsWith("_BALL")
    ? ["◓", COLOURS.red]
    : MEDICINES[name]
    ? ["+", COLOURS.green]
    : ["◫", COLOURS.orange];
  painter.box(well, COLOURS.well, 4);
  painter.centred(
    symbol,
    well.x + (well.width >> 1),
    well.y + (well.height - 42 >> 1),
    textStyle(colour, 6),
  );
  if (note) {
    painter.paragraph(
      note,
      rect(area.x + 4, well.y + well.height + 6, area.width - 8, 30),
      TEXT.small,
    );
  }
}

/** The move, and the party: those who can learn it stand on green. */
function paintMachine(game: Ui, painter: Painter, area: Rect, { teaches }: ItemRecord): void {
  const { data, data: { battleData }, progress: { party } } = game;
  const move = moveFacts(battleData, teaches);
  painter.text(move.name, area.x, area.y, TEXT.body, area.width);
  painter.chip(move.type, area.x, area.y + 18, move.colour);
  painter.text(moveFigures(move), area.x, area.y + 34, TEXT.caption);
  const across = area.width >= 6 * 42 ? 2 * ICONS_ACROSS : ICONS_ACROSS;
  party.forEach(({ species }, slot) => {
    const x = area.x + slot % across * 42, y = area.y + 48 + (slot / across | 0) * 38;
    const isAble = battleData.species(species).machineMoves.includes(teaches);
    painter.box(rect(x, y, 38, 36), isAble ? COLOURS.healthy : COLOURS.well, 4);
    painter.icon(data.likeness(species, "icon"), x + 3, y + 2, 2, isAble ? 12 : 0);
  });
}
