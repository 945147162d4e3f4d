/** PCs, statues, switches and buried items (`CheckForHiddenEvent`). */

import type { HiddenEvent } from "../../schema/gen/hidden-event.ts";
import { nameOf } from "../manifest/names.ts";
import type { Cursor, Rom } from "../rom.ts";

/** The argument of `HiddenCoins` is this item's number plus the amount. */
const COIN = 0x3b;

/** GLITCH: `HiddenCoins` pays 20 for the heap of 40. */
const coinsPaid = (argument: number) => ({ 10: 10, 20: 20, 40: 20 })[argument - COIN] ?? 100;

function readEvent(rom: Rom, from: Cursor, mapId: number): HiddenEvent {
  const [cellY, cellX, argument, bank] = from.bytes(4);
  const routine = rom.labelAt(from.pointer(bank));
  const event = { map: rom.names.of("maps", mapId), cellX, cellY, routine, argument };
  const flagIn = (label: string) =>
    rom.at(label).rows(3).findIndex(([map, y, x]) => map === mapId && y === cellY && x === cellX);
  if (routine === "HiddenItems") {
    const item = { name: nameOf("items", argument), flag: flagIn("HiddenItemCoords") };
    return { ...event, item };
  }
  if (routine === "HiddenCoins") {
    return { ...event, coins: { count: coinsPaid(argument), flag: flagIn("HiddenCoinCoords") } };
  }
  return event;
}

/** Red keeps the maps and their lists in two tables, and Yellow in one. */
function listsOf(rom: Rom): [mapId: number, list: Cursor][] {
  const maps = rom.at("HiddenEventMaps");
  const lists = rom.game === "yellow" ? maps : rom.at("HiddenEventPointers");
  return maps.until(0xff, () => [maps.byte(), lists.pointer()]);
}

/** In the cartridge's order. Of two on one cell, only the first can be reached. */
export function importHiddenEvents(rom: Rom): HiddenEvent[] {
  return listsOf(rom).flatMap(([mapId, list]) =>
    list.until(0xff, () => readEvent(rom, list, mapId))
  );
}
