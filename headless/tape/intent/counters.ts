/** Visits to a mart's clerk and to a nurse. */

import { InputError } from "../../../schema/input-error.ts";
import { TALK_KINDS, type TalkRecord } from "../../../schema/records/talk.ts";
import type { Driver } from "../driver.ts";
import { chooseCount, chooseItem, confirm, leaveMenus } from "./menus.ts";
import { placeOf, travel } from "./goto.ts";
import { talk } from "./talk.ts";

/** Buys from whoever sells the item on this map. Without the money or the room, it buys none. */
export function buy(driver: Driver, item: number, count: number): void {
  const clerk = staffOf(driver, driver.status().mapId, ({ stock }) => stock.includes(item));
  if (!clerk) {
    throw new InputError(
      `Nobody sells ${driver.data.battleData.item(item).name} at ${placeOf(driver)}.`,
    );
  }
  talk(driver, clerk);
  confirm(driver);
  chooseItem(driver, item);
  chooseCount(driver, count);
  confirm(driver);
  leaveMenus(driver);
}

/** Goes to the nearest nurse, running from wild creatures on the way. */
export function heal(driver: Driver): void {
  const nurseOn = (mapId: number) =>
    staffOf(driver, mapId, ({ kind }) => TALK_KINDS[kind] === "nurse");
  const centers = new Set(driver.data.mapIds().filter(nurseOn));
  travel(driver, { name: "a nurse", isAt: ({ mapId }) => centers.has(mapId) }, "flee");
  talk(driver, nurseOn(driver.status().mapId)!);
  confirm(driver);
}

function staffOf({ data }: Driver, mapId: number, serves: (talk: TalkRecord) => boolean) {
  return data.map(mapId).people.map(({ textId }) => data.talk(mapId, textId))
    .find((talk) => talk && serves(talk))?.label;
}
