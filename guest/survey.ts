import type { Survey } from "../schema/survey.ts";
import type { Game } from "./game.ts";

/** A copy of what a tape may look at. */
export function surveyOf({ display, progress, world: { area } }: Game): Survey {
  return {
    screen: Array.from(display.grid.tiles),
    blocks: Array.from(area.blocks),
    people: area.people.filter(({ visible }) => visible)
      .map(({ entry, targetX, targetY }) => ({ textId: entry.textId, x: targetX, y: targetY })),
    lastMap: progress.lastMap,
    events: Array.from(progress.events.bytes),
    hiddenToggles: Array.from(progress.hiddenToggles.bytes),
    party: progress.party.map(({ species, level, hp, stats, status }) => (
      { species, level, hp, mostHp: stats.hp, status }
    )),
    bag: progress.bag.map(({ item, count }) => ({ item, count })),
    money: progress.money,
    badges: progress.badges,
  };
}
