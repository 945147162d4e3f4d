/** Drinks, prizes and reels, asked of the routines that look them up. */

import { fromBcd } from "../../../../importer/packed.ts";
import { range } from "../cross-check.ts";
import { idOf, inMemory } from "./probe.ts";

const FIRST_WINDOW_TEXT = 3;
const ITEM_WINDOW = 2;
const REEL_STOPS = 16;

const drinks = inMemory("amusements", "drinks", (probe) =>
  range(3).map((wCurrentMenuItem) => {
    probe.set({ wCurrentMenuItem }).ask("LoadVendingMachineItem");
    return [probe.read("hVendingMachineItem"), fromBcd(probe.bytes("hVendingMachinePrice", 3))];
  }), ({ drinks }) => drinks.map(({ item, price }) => [idOf("items", item), price]));

const prizes = inMemory(
  "amusements",
  "prizes",
  (probe) =>
    range(3).map((window) => {
      probe.set({ hTextID: FIRST_WINDOW_TEXT + window }).ask("GetPrizeMenuId");
      return probe.bytes("wPrize1", 3).map((id, index) => {
        const price = fromBcd(probe.bytes("wPrize1Price", 2, index * 2));
        if (window === ITEM_WINDOW) return [id, price];
        probe.set({ wCurPartySpecies: id }).ask("GetPrizeMonLevel");
        return [id, price, probe.read("wCurEnemyLevel")];
      });
    }),
  ({ prizes }) =>
    prizes.map((window) =>
      window.map((prize) =>
        "item" in prize
          ? [idOf("items", prize.item), prize.price]
          : [idOf("species", prize.species), prize.price, prize.level]
      )
    ),
);

const reels = inMemory(
  "amusements",
  "reels",
  (probe) =>
    [1, 2, 3].map((reel) =>
      range(REEL_STOPS).map((stop) => {
        probe.write(`wSlotMachineWheel${reel}Offset`, stop * 2);
        probe.ask("SlotMachine_GetWheel3Tiles");
        return probe.bytes(`wSlotMachineWheel${reel}BottomTile`, 3).map((tile) => tile / 4);
      })
    ),
  ({ reels }) => reels.map((reel) => range(REEL_STOPS).map((at) => reel.slice(at, at + 3))),
);

export const amusementChecks = [drinks, prizes, reels];
