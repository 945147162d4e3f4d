/** `StatusScreen` and `StatusScreen2`. */

import { HUD_TILES } from "../../../schema/hud-tiles.ts";
import { OPS } from "../../../schema/ops.ts";
import type { Script } from "../../base/script.ts";
import { ANY_TRAINER, type Creature } from "../../rules/party/creature.ts";
import { experienceAt } from "../../rules/party/experience-curve.ts";
import { nextLevel } from "../../rules/party/growth.ts";
import { MOVE_SLOTS, PP_BITS } from "../../rules/party/moves.ts";
import type { Ui } from "../../ui/context.ts";
import { ailmentChip, levelLabel, paintHealth } from "../../ui/menu/condition.ts";
import { showUntilButton } from "../../ui/menu/menu.ts";
import { knownMoveFacts, moveFigures } from "../../ui/menu/move-card.ts";
import { textOf } from "../../ui/text/menu-text.ts";
import { inset, type Rect, rect } from "../../ui/view/layout.ts";
import type { Painter } from "../../ui/view/painter.ts";
import { colourOfType, COLOURS, TEXT, textStyle } from "../../ui/view/theme.ts";
import { WORDS } from "../../ui/words.ts";
import { SCREEN_WORDS } from "../../ui/words/screens.ts";
import { captionsOf } from "./captions.ts";
import { alone, paintPortrait, portraitOf, spreadOf } from "./spread.ts";
import { callOut } from "../../ui/sound/call-out.ts";

const PAGES = [paintStatsPage, paintMovesPage];
/** Tiles that the cartridge's screen loads over its font. */
const BORROWED: Readonly<Record<number, number>> = { 0x73: HUD_TILES.id, 0x74: HUD_TILES.number };
const STATS = [
  ["attack", COLOURS.critical],
  ["defense", COLOURS.hurt],
  ["speed", COLOURS.experience],
  ["special", COLOURS.healthy],
] as const;
const CONDITION_HEIGHT = 44;
const ORIGIN_HEIGHT = 68;
const EXPERIENCE_HEIGHT = 36;
const SPENT = textStyle(COLOURS.red);

/** Its stats, and after a button its moves. */
export function* showSummary(game: Ui, creature: Creature): Script {
  game.display.ops.write(OPS.duckMusic, 1);
  callOut(game, creature, "summary");
  yield* alone(game, () => turnPages(game, creature));
  game.display.ops.write(OPS.duckMusic, 0);
}

function* turnPages(game: Ui, creature: Creature): Script {
  const accent = colourOfType(typesOf(game, creature)[0]);
  const likeness = portraitOf(game, creature.species);
  const { earned, span } = growthOf(game, creature);
  for (const [page, paintPage] of PAGES.entries()) {
    const paint = (painter: Painter) => {
      const { card, portrait, hasNote } = spreadOf(painter.layout);
      const note = hasNote ? `${page + 1}/${PAGES.length} ▶` : undefined;
      painter.veil(game.display.showsArena);
      const paper = painter.titledCard(card, accent, creature.nickname, note);
      paintPage(game, painter, inset(paper, 12, 9), creature);
      if (!portrait) return;
      const { x, y, width, height } = paintPortrait(painter, portrait, likeness);
      const bottom = y + height;
      painter.text(WORDS.experience, x, bottom - 20, TEXT.caption);
      painter.right(levelLabel(creature.level), x + width, bottom - 27);
      painter.bar(rect(x, bottom - 9, width, 7), earned, span, COLOURS.experience);
    };
    yield* showUntilButton(game, { name: "summary", isPage: true, paint }, page);
  }
}

/** The species', whatever the creature's own bytes say. A placeholder has only those. */
function typesOf({ data: { battleData } }: Ui, creature: Creature) {
  const { id, type1, type2 } = battleData.species(creature.species);
  const ids = battleData.hasSpecies(id) ? [type1, type2] : creature.types;
  return [...new Set(ids)].map((type) => battleData.type(type));
}

/** How far it is through its level. One that can grow no more has a full bar. */
function growthOf({ data: { battleData } }: Ui, creature: Creature) {
  const { level, experience } = creature;
  const next = nextLevel(battleData, creature);
  if (next === undefined) return { next: level, wanted: 0, earned: 1, span: 1 };
  const species = battleData.species(creature.species);
  const from = experienceAt(species, level), to = experienceAt(species, next);
  const wanted = Math.max(0, to - experience);
  return { next, wanted, earned: experience - from, span: Math.max(1, to - from) };
}

function paintStatsPage(game: Ui, painter: Painter, area: Rect, creature: Creature): void {
  const { x, y, width, height } = area;
  const top = y + CONDITION_HEIGHT, origin = y + height - ORIGIN_HEIGHT;
  paintCondition(game, painter, area, creature);
  paintStats(game, painter, rect(x, top, width, origin - top), creature);
  paintOrigin(game, painter, rect(x - 6, origin + 3, width + 12, ORIGIN_HEIGHT), creature);
}

function paintCondition(game: Ui, painter: Painter, area: Rect, creature: Creature): void {
  const { x, y, width } = area;
  const { hp, stats } = creature;
  const [status] = captionsOf(game, "StatusText");
  const { label, colour } = ailmentChip(creature) ??
    { label: textOf(game, "OKText"), colour: COLOURS.green };
  painter.text(WORDS.hp, x, y);
  paintHealth(painter, rect(x + 38, y + 2, width - 156, 10), hp, stats.hp);
  painter.right(`${hp}/${stats.hp}`, x + width, y, TEXT.body, 112);
  painter.text(status, x, y + 23, TEXT.caption);
  painter.chip(label, x + painter.measure(status, TEXT.caption) + 6, y + 21, colour);
  painter.right(levelLabel(creature.level), x + width, y + 23, TEXT.small);
  painter.box(rect(x, y + 38, width, 2), COLOURS.well);
}

/** The bars compare its stats with each other. */
function paintStats(game: Ui, painter: Painter, area: Rect, { stats }: Creature): void {
  const { x, width, height } = area;
  const names = captionsOf(game, "PrintStatsBox.StatsText");
  const best = Math.max(1, ...STATS.map(([stat]) => stats[stat]));
  const step = height / STATS.length | 0;
  const room = Math.max(116, ...names.map((name) => painter.measure(name)));
  STATS.forEach(([stat, colour], row) => {
    const y = area.y + row * step + (step - 14 >> 1);
    painter.text(names[row], x, y, TEXT.faint);
    painter.bar(rect(x + room + 6, y + 3, width - room - 62, 8), stats[stat], best, colour);
    painter.right(String(stats[stat]), x + width, y, TEXT.body, 50);
  });
}

function paintOrigin(game: Ui, painter: Painter, well: Rect, creature: Creature): void {
  const captions = captionsOf(game, "TypesIDNoOTText");
  const { trainerId, trainerName } = creature;
  const columns = [well.x + 8, well.x + (well.width >> 1)];
  const values = [
    String(trainerId).padStart(5, "0"),
    trainerName[0] === ANY_TRAINER ? textOf(game, "TrainerCharText") : trainerName,
  ];
  painter.box(well, COLOURS.well, 4);
  typesOf(game, creature).forEach((type, nth) => {
    painter.text(captions[nth], columns[nth], well.y + 11, TEXT.caption);
    painter.chip(type.displayName, columns[nth] + 44, well.y + 9, colourOfType(type));
  });
  values.forEach((value, nth) => {
    const caption = captions[2 + nth].map((tile) => BORROWED[tile] ?? tile);
    painter.text(caption, columns[nth], well.y + 32, TEXT.caption);
    painter.text(value, columns[nth], well.y + 44, TEXT.body, (well.width >> 1) - 12);
  });
}

function paintMovesPage(game: Ui, painter: Painter, area: Rect, creature: Creature): void {
  const { x, y, width, height } = area;
  const [points, levelUp] = captionsOf(game, "StatusScreenExpText");
  const { next, wanted } = growthOf(game, creature);
  const toGo = `${wanted} ${SCREEN_WORDS.toLevel} ${levelLabel(next)}`;
  painter.text(points, x, y, TEXT.caption);
  painter.text(String(creature.experience), x, y + 12, TEXT.body, 112);
  painter.right(levelUp, x + width, y, TEXT.caption);
  painter.right(toGo, x + width, y + 12, TEXT.body, width - 120);
  const step = (height + 6 - EXPERIENCE_HEIGHT) / MOVE_SLOTS | 0;
  for (let slot = 0; slot < MOVE_SLOTS; slot++) {
    const well = rect(x - 6, y + EXPERIENCE_HEIGHT + slot * step, width + 12, step - 3);
    painter.box(well, COLOURS.well, 4);
    paintMove(game, painter, inset(well, 8, well.height - 30 >> 1), creature, slot);
  }
}

function paintMove(game: Ui, painter: Painter, area: Rect, creature: Creature, slot: number): void {
  const { battleData } = game.data;
  const { x, y, width } = area;
  if (!creature.moves[slot]) return painter.text("-", x, y + 8, TEXT.faint);
  const move = knownMoveFacts(battleData, creature, slot);
  painter.text(move.name, x, y, TEXT.body, width - 84);
  painter.chip(move.type, x, y + 19, move.colour);
  painter.text(moveFigures(move), x + 76, y + 21, TEXT.caption);
  painter.right(move.pp!, x + width, y, creature.pp[slot] & PP_BITS ? TEXT.body : SPENT);
  painter.right(SCREEN_WORDS.pp, x + width, y + 21, TEXT.caption);
}
