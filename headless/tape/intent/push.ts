/** Rolls a boulder to a cell, with the fewest pushes. */

import { canRoll, passage } from "../../../guest/mod.ts";
import { InputError } from "../../../schema/input-error.ts";
import { type Facing, STEP_X, STEP_Y } from "../../../schema/records/facing.ts";
import type { Driver } from "../driver.ts";
import { settle } from "../walk.ts";
import { perform } from "./menus.ts";
import { idOf } from "./facts.ts";
import { PAD, placeOf, sameSpot, travel } from "./goto.ts";
import { playOut } from "./play-out.ts";
import { FACINGS, Router } from "./route.ts";
import type { JoinedMaps } from "./joined-maps.ts";

export interface Cell {
  readonly x: number;
  readonly y: number;
}

/** A way of pushing: from `stand`, which leaves the boulder two cells on. */
interface Push {
  readonly stand: Cell;
  readonly facing: Facing;
}

/** A turn, a lean and the push itself, with one to spare. */
const MOST_LEANS = 4;

const keyOf = ({ x, y }: Cell) => y << 8 | x;
const beyond = ({ x, y }: Cell, facing: Facing, cells = 1): Cell => ({
  x: x + STEP_X[facing] * cells,
  y: y + STEP_Y[facing] * cells,
});

/** Uses Strength first. Other boulders stay where they are. */
export function push(driver: Driver, from: Cell, to: Cell): void {
  playOut(driver, "flee");
  const { mapId } = driver.status();
  const isThere = (cell: Cell) =>
    driver.observation().people.some((one) => keyOf(one) === keyOf(cell));
  const sheet = new Router(driver.data, driver.status(), driver.observation()).sheet(mapId);
  const pushes = isThere(from) && findShoves(sheet, driver.status(), from, to);
  if (!pushes) {
    throw new InputError(
      `No boulder can be rolled from ${from.x} ${from.y} to ${to.x} ${to.y}, from ${
        placeOf(driver)
      }.`,
    );
  }
  perform(driver, idOf(driver, "move", "STRENGTH"));
  for (const { stand, facing } of pushes) {
    const spot = { mapId, ...stand };
    travel(driver, { name: "the boulder", isAt: (here) => sameSpot(here, spot) }, "flee");
    for (let leans = 0; isThere(beyond(stand, facing)); leans++) {
      if (leans === MOST_LEANS) throw new InputError(`Nothing would roll at ${placeOf(driver)}.`);
      driver.hold(PAD[facing]);
      settle(driver);
    }
  }
  playOut(driver, "flee");
}

function findShoves(sheet: JoinedMaps, player: Cell, from: Cell, to: Cell): Push[] | undefined {
  sheet.setTaken(from.x, from.y, false);
  const queue = [{ player, boulder: from, pushes: [] as Push[] }];
  const seen = new Set<number>();
  for (const { player, boulder, pushes } of queue) {
    if (keyOf(boulder) === keyOf(to)) return pushes;
    if (sheet.area.fallAt(boulder.x, boulder.y)) continue;
    const reach = reachOf(sheet, player, boulder);
    for (const facing of FACINGS) {
      const [stand, rolled] = [beyond(boulder, facing, -1), beyond(boulder, facing)];
      const key = keyOf(boulder) << 2 | facing;
      if (seen.has(key) || !reach.has(keyOf(stand)) || sheet.isTaken(rolled.x, rolled.y)) continue;
      if (!canRoll(sheet.area, stand.x, stand.y, facing)) continue;
      seen.add(key);
      queue.push({ player: stand, boulder: rolled, pushes: [...pushes, { stand, facing }] });
    }
  }
}

/** The cells that the player can walk to without leaving the map. */
function reachOf(sheet: JoinedMaps, player: Cell, boulder: Cell): Map<number, Cell> {
  const reach = new Map([[keyOf(player), player]]);
  for (const here of reach.values()) {
    for (const facing of FACINGS) {
      const next = beyond(here, facing);
      const isFree = passage(sheet, here.x, here.y, facing) === "open" &&
        !sheet.isTaken(next.x, next.y) && keyOf(next) !== keyOf(boulder) &&
        !sheet.leadsAway(next.x, next.y);
      if (isFree) reach.set(keyOf(next), next);
    }
  }
  return reach;
}
