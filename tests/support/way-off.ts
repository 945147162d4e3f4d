/** Whether a player who stands free could get to another map. */

import type { Driver } from "../../headless/tape/driver.ts";
import { InputError } from "../../schema/input-error.ts";
import { UP } from "../../schema/records/facing.ts";
import { HiddenRecord } from "../../schema/records/hidden.ts";
import { confirm, leaveMenus } from "../../headless/tape/intent/menus.ts";
import { face, sameSpot, travel } from "../../headless/tape/intent/goto.ts";
import { Router, type Spot } from "../../headless/tape/intent/route.ts";
import { talk, talkAhead } from "../../headless/tape/intent/talk.ts";

/** If no way is open, it tries each switch and each person of the map until one is. */
export function findsWayOff(driver: Driver): boolean {
  const { mapId } = driver.status();
  const isOpen = () => {
    const router = new Router(driver.data, driver.status(), driver.observation(), {
      throughWalkers: true,
    });
    return driver.status().mapId !== mapId || !!router.find((spot) => spot.mapId !== mapId);
  };
  if (isOpen()) return true;

  const switches = driver.data.optional("hidden", mapId, HiddenRecord)?.events ?? [];
  const tries = [
    ...switches.map(({ cellX, cellY }) => () => throwSwitch(driver, cellX, cellY)),
    ...driver.observation().people.map((person) => () => talk(driver, person)),
  ];
  return tries.some((attempt) => {
    try {
      attempt();
      leaveMenus(driver);
    } catch (error) {
      // It is out of reach.
      if (!(error instanceof InputError)) throw error;
    }
    return isOpen();
  });
}

function throwSwitch(driver: Driver, cellX: number, cellY: number): void {
  const { mapId } = driver.status();
  const isAt = (spot: Spot) => sameSpot(spot, { mapId, x: cellX, y: cellY + 1 });
  travel(driver, { name: "a switch", isAt }, "fight");
  face(driver, UP);
  talkAhead(driver);
  if (driver.status().mode === "menu") confirm(driver);
}
