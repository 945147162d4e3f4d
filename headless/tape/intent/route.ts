/** Finds a way across maps, by the guest's own rules of terrain. */

import {
  type Area,
  BADGES,
  facesExit,
  Flags,
  type GameData,
  passage,
  passageAfloat,
} from "../../../guest/mod.ts";
import {
  DOWN,
  type Facing,
  LEFT,
  RIGHT,
  STEP_X,
  STEP_Y,
  UP,
} from "../../../schema/records/facing.ts";
import { LAST_MAP, NO_MAP, NO_TOGGLE, type Warp } from "../../../schema/records/map.ts";
import { TRAITS } from "../../../schema/records/tileset.ts";
import type { Observation } from "../../../schema/observation.ts";
import { JoinedMaps } from "./joined-maps.ts";

export const FACINGS = [UP, DOWN, LEFT, RIGHT] as readonly Facing[];

export interface Spot {
  readonly mapId: number;
  readonly x: number;
  readonly y: number;
}

/** One push of the pad, and where it leads. A mat that is `held` over takes its warp. */
export interface RouteStep extends Spot {
  readonly facing: Facing;
  readonly held: boolean;
  /** A field move to use first. */
  readonly needs?: "CUT" | "SURF";
}

interface Reached extends RouteStep {
  readonly lastMap: number;
  readonly before?: Reached;
}

/** What a search has learnt on the way. */
export interface Learnt {
  /** Those who wander are expected to get out of the way. */
  readonly throughWalkers?: boolean;
  /** Other maps as they were when last seen, by id. */
  readonly seen?: ReadonlyMap<number, Observation>;
  /** How many steps it is worth to keep off a spot. */
  toll?(spot: Spot): number;
}

/** The steps that are worth walking to save opening the menus for a field move. */
const FIELD_MOVE_STEPS = 30;

/** The world as an observation shows it. On maps not yet seen, people are taken to be at home. */
export class Router {
  readonly #sheets = new Map<number, JoinedMaps>();
  readonly #canCut: boolean;
  readonly #canSurf: boolean;

  constructor(
    readonly data: GameData,
    readonly from: Spot,
    readonly observation: Observation,
    readonly learnt: Learnt = {},
  ) {
    const can = (move: string, badge: number) =>
      (observation.badges & badge) !== 0 &&
      observation.party.some(({ moves }) => moves.includes(data.find("move", move) ?? -1));
    this.#canCut = can("CUT", BADGES.cascade);
    this.#canSurf = can("SURF", BADGES.soul);
  }

  /** The cheapest strides to a spot that `isGoal` accepts, if there is a way. */
  find(isGoal: (spot: Spot) => boolean): RouteStep[] | undefined {
    const start: Reached = {
      ...this.from,
      lastMap: this.observation.lastMap,
      facing: DOWN,
      held: false,
    };
    const byCost = [[start]];
    const done = new Set<number>();
    for (let cost = 0; cost < byCost.length; cost++) {
      for (const here of byCost[cost] ?? []) {
        if (done.has(this.#key(here))) continue;
        done.add(this.#key(here));
        if (isGoal(here)) return stridesTo(here);
        for (const next of FACINGS.flatMap((facing) => this.#push(here, facing))) {
          if (done.has(this.#key(next))) continue;
          const toll = (next.needs ? FIELD_MOVE_STEPS : 0) + (this.learnt.toll?.(next) ?? 0);
          (byCost[cost + 1 + toll] ??= []).push(next);
        }
      }
      delete byCost[cost];
    }
  }

  area(mapId: number): Area {
    return this.sheet(mapId).area;
  }

  /** What a push can lead to: `Field`'s `#push` and `#arrive`. */
  #push(before: Reached, facing: Facing): Reached[] {
    const sheet = this.sheet(before.mapId);
    const needs = this.#moveFor(sheet, before, facing);
    // Written out, since a search makes some hundred thousand, and a spread one takes far more room.
    const to = (mapId: number, x: number, y: number): Reached => (
      { mapId, x, y, lastMap: before.lastMap, before, facing, held: false, needs }
    );
    const afloat = before.before ? sheet.isAfloat(before.x, before.y) : this.observation.surfing;
    const way = needs
      ? "open"
      : (afloat ? passageAfloat : passage)(sheet, before.x, before.y, facing);
    if (way === "blocked") {
      if (afloat) return [];
      const onStairs = sheet.area.has(before.x, before.y, TRAITS.warp) &&
        !sheet.area.has(before.x, before.y, TRAITS.door);
      const mat = onStairs ? undefined : sheet.area.warpAt(before.x, before.y);
      if (!mat || !facesExit(sheet, before.x, before.y, facing)) return [];
      return this.#through(to(before.mapId, before.x, before.y), mat);
    }
    const cells = way === "ledge" ? 2 : 1;
    const [farX, farY] = [before.x + STEP_X[facing] * cells, before.y + STEP_Y[facing] * cells];
    const { map, originX, originY } = sheet.areaAt(farX, farY)!;
    const [x, y] = [farX - originX, farY - originY];
    const there = this.sheet(map.id);
    if (there.isTaken(x, y)) return [];

    const step = to(map.id, x, y);
    const fall = there.area.fallAt(x, y);
    if (fall) return [to(fall.map, fall.cellX, fall.cellY)];
    if (there.area.spinAt(x, y)) return [{ ...step, ...spunTo(there.area, x, y) }];
    const warp = there.area.warpAt(x, y);
    if (!warp) return [step];
    if (there.area.has(x, y, TRAITS.door | TRAITS.warp)) return this.#through(step, warp);
    if (!facesExit(there, x, y, facing)) return [step];
    return [step, ...this.#through({ ...step, held: true }, warp)];
  }

  /** The field move that would open the way ahead, if the party has it. */
  #moveFor(sheet: JoinedMaps, { x, y }: Spot, facing: Facing): RouteStep["needs"] {
    const [aheadX, aheadY] = [x + STEP_X[facing], y + STEP_Y[facing]];
    if (this.#canCut && sheet.hasTree(aheadX, aheadY)) return "CUT";
    const embarks = this.#canSurf && !sheet.isAfloat(x, y) && sheet.isAfloat(aheadX, aheadY);
    if (embarks && passageAfloat(sheet, x, y, facing) === "open") return "SURF";
  }

  #through(from: Reached, warp: Warp): Reached[] {
    if (warp.map === NO_MAP) return [];
    const area = this.area(warp.map === LAST_MAP ? this.#wayOut(from, warp) : warp.map);
    const exit = area.map.warps[warp.warp];
    if (!exit) return [];
    const { cellX: x, cellY } = exit;
    const y = area.has(x, cellY, TRAITS.door) && area.isWalkable(x, cellY + 1) ? cellY + 1 : cellY;
    const lastMap = this.area(from.mapId).outside ? from.mapId : from.lastMap;
    return [{ ...from, mapId: area.map.id, x, y, lastMap }];
  }

  /** A passage's script points its exits at whichever map has the matching door on that side. */
  #wayOut({ mapId, lastMap, facing }: Reached, { warp }: Warp): number {
    const matches = (id: number) => {
      const door = this.data.map(id).warps[warp];
      return door?.map === mapId && this.area(id).outside &&
        this.area(id).isWalkable(door.cellX + STEP_X[facing], door.cellY + STEP_Y[facing]);
    };
    return matches(lastMap) ? lastMap : this.data.mapIds().find(matches) ?? lastMap;
  }

  /** Outdoors, the last map no longer matters. */
  #key({ mapId, x, y, lastMap }: Reached): number {
    return (this.area(mapId).outside ? 0 : lastMap) << 24 | mapId << 16 | y << 8 | x;
  }

  sheet(mapId: number): JoinedMaps {
    let sheet = this.#sheets.get(mapId);
    if (sheet) return sheet;
    this.#sheets.set(mapId, sheet = new JoinedMaps(this.data, mapId));
    const { people } = sheet.area.map;
    const isCurrent = mapId === this.from.mapId;
    const observation = isCurrent ? this.observation : this.learnt.seen?.get(mapId);
    if (observation) {
      sheet.area.blocks.set(observation.blocks);
      sheet.area.warps = sheet.area.warps.map((warp, at) => ({
        ...warp,
        ...observation.warps[at],
      }));
      for (const { textId, x, y } of observation.people) {
        const walks = people.some((entry) => entry.textId === textId && entry.walks);
        if (!walks || isCurrent && !this.learnt.throughWalkers) sheet.setTaken(x, y, true);
      }
      const { partner } = observation;
      if (isCurrent && partner?.isStaying) sheet.setTaken(partner.x, partner.y, true);
      return sheet;
    }
    // A lift only leads back, until a floor is chosen.
    if (sheet.area.map.floors.length > 0) sheet.area.pointWarps({ map: NO_MAP, warp: 0 });
    const hidden = new Flags(Uint8Array.from(this.observation.hiddenToggles));
    for (const { toggle, walks, cellX, cellY } of people) {
      if (!walks && (toggle === NO_TOGGLE || !hidden.has(toggle))) {
        sheet.setTaken(cellX, cellY, true);
      }
    }
    return sheet;
  }
}

/** Where arrow tiles leave a player who steps onto a cell. */
function spunTo(area: Area, x: number, y: number): { x: number; y: number } {
  const legs = area.spinAt(x, y);
  for (const { facing, cells } of legs ?? []) {
    x += STEP_X[facing] * cells;
    y += STEP_Y[facing] * cells;
  }
  return legs ? spunTo(area, x, y) : { x, y };
}

function stridesTo(end: Reached): RouteStep[] {
  const strides = [];
  for (let at = end; at.before; at = at.before) strides.push(at);
  return strides.reverse();
}
