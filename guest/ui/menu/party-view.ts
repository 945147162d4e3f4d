/** The look of the party's page: a row for each, and a portrait of the one under the cursor. */

import { FLIP_X } from "../../../schema/pictures.ts";
import type { Creature } from "../../rules/party/creature.ts";
import { PARTY_SIZE } from "../../rules/party/player.ts";
import type { Ui } from "../context.ts";
import type { Words } from "../view/font.ts";
import { GAP, type Rect, rect } from "../view/layout.ts";
import type { Cursor, Painter } from "../view/painter.ts";
import { COLOURS, TEXT } from "../view/theme.ts";
import { ailmentChip, levelLabel, paintHealth, paintTypes } from "./condition.ts";
import { healthColour } from "./hp-bar.ts";
import { asideUnderMoney } from "./money-box.ts";

export interface PartyPage {
  /** Given this, each shows a remark, such as whether it can learn a move, in place of its HP. */
  remark: ((creature: Creature) => Words) | undefined;
  /** The bar that is filling or draining, and where it has got to. */
  moving: { slot: number; hp: number } | undefined;
}

const TALLEST_ROW = 64;
const PICTURE_PIXELS = 112;
const PORTRAIT_HEIGHT = 140;

export function paintParty(game: Ui, painter: Painter, page: PartyPage, cursor: Cursor): void {
  const { main } = painter.layout;
  const { party } = game.progress;
  const height = Math.min(TALLEST_ROW, (main.height - 4) / PARTY_SIZE | 0);
  const padding = Math.min(5, main.height - PARTY_SIZE * height >> 1);
  painter.veil(game.display.showsArena);
  painter.card(rect(main.x, main.y, main.width, party.length * height + 2 * padding));
  for (let slot = 0; slot < party.length; slot++) {
    const row = rect(
      main.x + padding,
      main.y + padding + slot * height,
      main.width - 2 * padding,
      height,
    );
    const hp = page.moving?.slot === slot ? page.moving.hp : party[slot].hp;
    painter.entry(row, slot, cursor);
    paintRow(game, painter, row, party[slot], hp, slot === cursor.index && !cursor.isResting, page);
  }
  if (party[cursor.index]) paintPortrait(game, painter, party[cursor.index].species);
}

function paintRow(
  { data }: Ui,
  painter: Painter,
  row: Rect,
  creature: Creature,
  hp: number,
  hops: boolean,
  { remark }: PartyPage,
): void {
  const x = row.x + 44, right = row.x + row.width - 8, middle = row.y + (row.height >> 1);
  const spread = row.height >= 40 ? 2 : 0;
  const upper = middle - 13 - spread, lower = middle + 5 + spread;
  const most = creature.stats.hp;
  painter.icon(
    data.likeness(creature.species, "icon"),
    row.x + 5,
    middle - 16,
    2,
    hops ? hopTicks(hp, most) : 0,
  );
  painter.text(creature.nickname, x, upper, hp > 0 ? TEXT.body : TEXT.faint, right - x - 80);
  painter.right(levelLabel(creature.level), right, upper + 7, TEXT.small);
  if (remark) return painter.text(remark(creature), x, lower, TEXT.small);
  const ailment = ailmentChip(creature);
  if (ailment) painter.chip(ailment.label, right - 76, upper + 3, ailment.colour);
  paintHealth(painter, rect(x, lower, right - x - 64, 7), hp, most);
  painter.right(`${hp}/${most}`, right, lower, TEXT.small);
}

/** `PartyMonSpeeds`: the healthier it is, the faster it hops. */
function hopTicks(hp: number, most: number): number {
  const colour = healthColour(hp, most);
  return colour === COLOURS.healthy ? 6 : colour === COLOURS.hurt ? 17 : 33;
}

/** A species' picture and types, in the page's aside. */
export function paintPortrait(game: Ui, painter: Painter, species: number): void {
  const { data } = game;
  const aside = asideUnderMoney(game, painter.layout);
  if (!aside) return;
  const { x, y, width } = aside;
  const middle = x + (width >> 1);
  painter.card(rect(x, y, width, PORTRAIT_HEIGHT));
  painter.box(rect(x + GAP, y + GAP, width - 2 * GAP, PICTURE_PIXELS + 2), COLOURS.well, 4);
  painter.picture(data.likeness(species, "front"), middle - PICTURE_PIXELS / 2, y + GAP, 2, FLIP_X);
  paintTypes(painter, data.battleData, species, middle, y + PORTRAIT_HEIGHT - 17);
}
