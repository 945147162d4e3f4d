/** All that A can address on a map, by the cartridge's tables, and where to stand for each. */

import { dueScene } from "../../../../guest/script/story.ts";
import type { GameMap } from "../../../../schema/gen/map.ts";
import type { MapText } from "../../../../schema/gen/text.ts";
import { type Facing, STEP_X, STEP_Y } from "../../../../schema/records/facing.ts";
import { TRAITS } from "../../../../schema/records/tileset.ts";
import { FACINGS } from "../../../../headless/tape/intent/route.ts";
import type { Game } from "../../../support/test-game.ts";
import { cartridgeStory } from "../../pack.ts";
import { gen } from "../kanto.ts";
import { CalmGame } from "../calm-game.ts";

interface Cell {
  readonly cellX: number;
  readonly cellY: number;
}

export interface Stand extends Cell {
  readonly facing: Facing;
  readonly afloat: boolean;
}

export interface Target {
  readonly map: string;
  /** The label of its text or routine. */
  readonly label: string;
  readonly kind: MapText["kind"] | "hidden" | "buried";
  /** One for a person, and one on each open side of a thing whose code may ask which. */
  readonly stands: readonly Stand[];
}

const step = ({ cellX, cellY }: Cell, facing: Facing, cells = 1): Cell => (
  { cellX: cellX + cells * STEP_X[facing], cellY: cellY + cells * STEP_Y[facing] }
);

/** Whoever is hidden in this state of the game is left out. */
export function targetsOf(map: GameMap, saved: Uint8Array): Target[] {
  const { game } = new CalmGame({ saved, warp: `${map.name}:0,0` });
  const sidesOf = standsOn(game, map.outside || map.tileset === "CAVERN");
  const texts = cartridgeStory.get(game.world.area.map.name)?.hasLaterTexts?.(game.scene)
    ? map.laterTexts!
    : map.texts;
  const people = map.people.filter((_, index) => game.world.area.people[index].visible);
  const targets: Omit<Target, "map">[] = [
    ...people.map((person) => (
      { ...texts[person.textId - 1], stands: sidesOf(person, true).slice(0, 1) }
    )),
    ...map.signs.map((sign) => {
      const text = texts[sign.textId - 1];
      return { ...text, stands: sidesOf(sign).slice(0, text.kind === "script" ? undefined : 1) };
    }),
    ...gen.hiddenEvents.filter((event) => event.map === map.name).map((event) => {
      const [label, stands] = [event.routine, sidesOf(event)];
      if (event.item || event.coins) {
        return { label, kind: "buried" as const, stands: stands.slice(0, 1) };
      }
      return { label, kind: "hidden" as const, stands };
    }),
  ];
  return targets.map((target) => ({ ...target, map: map.name }));
}

/** Finds the cells beside another on which a player can come to rest, the likeliest first. */
function standsOn(game: Game, hasLakes: boolean): (cell: Cell, overCounters?: boolean) => Stand[] {
  const { world: { area, crowd, player }, scene } = game;
  const mapScript = cartridgeStory.get(area.map.name);
  const isRestful = ({ cellX: x, cellY: y }: Cell) => {
    if (!area.contains(x, y) || crowd.at(x, y)) return false;
    if (!area.isWalkable(x, y) && !(hasLakes && area.has(x, y, TRAITS.water))) return false;
    if (area.has(x, y, TRAITS.door | TRAITS.warp) && area.warpAt(x, y)) return false;
    if (area.fallAt(x, y) || area.spinAt(x, y)) return false;
    player.place(x, y);
    // A scene that starts anywhere is simply played first.
    const triggers = mapScript?.triggers?.filter(({ at, row }) => at || row !== undefined);
    return !dueScene({ triggers }, scene);
  };
  const nearDoors = flood(area.map.warps, isRestful);
  return (cell, overCounters) =>
    FACINGS.flatMap((facing) => {
      const next = step(cell, facing, -1);
      const isCounter = overCounters && area.has(next.cellX, next.cellY, TRAITS.counter);
      const from = isCounter ? step(next, facing, -1) : next;
      const afloat = !area.isWalkable(from.cellX, from.cellY);
      return isRestful(from) ? [{ ...from, facing, afloat }] : [];
    }).sort((one, other) => +nearDoors(other) - +nearDoors(one) || +one.afloat - +other.afloat);
}

/** Tells the cells that are joined to some others. */
function flood(starts: readonly Cell[], isOpen: (cell: Cell) => boolean): (cell: Cell) => boolean {
  const keyOf = ({ cellX, cellY }: Cell) => `${cellX},${cellY}`;
  const reached = new Map(starts.map((cell) => [keyOf(cell), cell]));
  for (const cell of reached.values()) {
    for (const next of FACINGS.map((facing) => step(cell, facing))) {
      if (!reached.has(keyOf(next)) && isOpen(next)) reached.set(keyOf(next), next);
    }
  }
  return (cell) => reached.has(keyOf(cell));
}
