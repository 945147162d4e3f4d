/** How a creature's level, health, ailment and types look, wherever it is shown. */

import { menuWord } from "../../data/language.ts";
import { STATUS } from "../../rules/party/status.ts";
import type { BattleData } from "../../data/battle-data.ts";
import type { Rect } from "../view/layout.ts";
import type { Painter } from "../view/painter.ts";
import { type Colour, colourOfType, COLOURS } from "../view/theme.ts";
import { WORDS } from "../words.ts";
import { healthColour } from "./hp-bar.ts";

/** In the order that `PrintStatusCondition` tries them. */
const AILMENTS = [
  { bits: STATUS.poison, word: "poison", colour: COLOURS.purple },
  { bits: STATUS.burn, word: "burn", colour: COLOURS.orange },
  { bits: STATUS.freeze, word: "freeze", colour: COLOURS.teal },
  { bits: STATUS.paralysis, word: "paralysis", colour: COLOURS.gold },
  { bits: STATUS.sleep, word: "sleep", colour: COLOURS.grey },
] as const;
const FAINTED = { word: "fainted", colour: COLOURS.red } as const;

/** For a chip. Nothing for the healthy. */
export function ailmentChip(
  { hp, status }: { hp: number; status: number },
): { label: Uint8Array; colour: Colour } | undefined {
  if (hp > 0 && status === 0) return;
  const ailment = hp === 0 ? FAINTED : AILMENTS.find(({ bits }) => status & bits);
  return ailment && { label: menuWord(ailment.word), colour: ailment.colour };
}

export function levelLabel(level: number): string {
  return WORDS.level + level;
}

export function paintHealth(painter: Painter, area: Rect, hp: number, maxHp: number): void {
  painter.bar(area, hp, maxHp, healthColour(hp, maxHp));
}

/** A chip for each of a species' types, side by side around `middle`. */
export function paintTypes(
  painter: Painter,
  battleData: BattleData,
  species: number,
  middle: number,
  y: number,
): void {
  const { type1, type2 } = battleData.species(species);
  const types = (type1 === type2 ? [type1] : [type1, type2]).map((id) => battleData.type(id));
  let x = middle;
  for (const type of types) x -= painter.chipWidth(type.displayName) + 2 >> 1;
  for (const type of types) x += painter.chip(type.displayName, x + 1, y, colourOfType(type)) + 2;
}
