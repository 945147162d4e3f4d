/** What the player can come upon: wild creatures, trades and hidden events. */

import type { Creature } from "../../../../schema/gen/encounters.ts";
import { isYellow } from "../../pack.ts";
import { range } from "../cross-check.ts";
import { addressOf, glyphsOf, idOf, inMemory, labels, type Probe } from "./probe.ts";

const COIN_CASE = idOf("items", "COIN_CASE")!;

const pairs = (creatures: Creature[]) =>
  creatures.flatMap(({ species, level }) => [level, idOf("species", species)]);

/** The level and species that a rod lands for each roll that bites, in the order of the rolls. */
function catches(probe: Probe, rod: string, wCurMap = 0): number[] {
  const caught = range(4).flatMap((roll) => {
    const rolls = [roll * 2];
    probe.reset().set({ wCurMap });
    probe.stub("FishingInit", () => probe.setRegister("f", 0));
    probe.stub("Random", () => probe.setRegister("a", rolls.pop() ?? 1));
    probe.reach(rod, ["RodResponse"]);
    return probe.register("a") === 1 ? [[probe.register("b"), probe.register("c")]] : [];
  });
  return (rod === "ItemUseOldRod" ? caught.slice(0, 1) : caught).flat();
}

/** Yellow's Super Rod: what it lands for a roll, if the next roll bites. */
function hooked(probe: Probe, wCurMap: number, roll: number): number[] {
  const rolls = [roll];
  probe.reset().set({ wCurMap });
  probe.stub("FishingInit", () => probe.setRegister("f", 0));
  probe.stub("Random", () => probe.setRegister("a", rolls.pop() ?? 1));
  const stop = probe.reach("ItemUseSuperRod", ["RodResponse", "DoNotGenerateFishingEncounter"]);
  return stop === "RodResponse" ? [probe.register("b"), probe.register("c")] : [];
}

function superRodCatches(probe: Probe, map: number): number[] {
  if (!isYellow) return catches(probe, "ItemUseSuperRod", map);
  return [0, 0x80, 0xc0, 0xff].flatMap((roll) => hooked(probe, map, roll));
}

/** Counted in Pallet Town, whose four slots all differ. */
function superRodChances(probe: Probe): number[] {
  const bySlot = Map.groupBy(range(256), (roll) => String(hooked(probe, 0, roll)));
  return Array.from(bySlot.values(), ({ length }) => length);
}

function slotChances(probe: Probe): number[] {
  const chances = range(10).fill(0);
  probe.reset().set({ wGrassRate: 1, wGrassMons: range(20).map((i) => i >> 1), hRandomAdd: 0 });
  for (const roll of range(256)) {
    probe.set({ hRandomSub: roll }).ask("TryDoWildEncounter");
    chances[probe.read("wCurEnemyLevel")]++;
  }
  return chances;
}

const encounters = inMemory("encounters", "grass, water and rods", (probe, _, __, gen) => ({
  maps: gen.maps.map(({ id }) => {
    probe.reset().loadMap(id);
    const habitats = ["wGrassRate", "wWaterRate"]
      .map((rate) => probe.read(rate) === 0 ? null : probe.bytes(rate, 21));
    return [...habitats, superRodCatches(probe, id)];
  }),
  rods: [catches(probe, "ItemUseOldRod"), catches(probe, "ItemUseGoodRod")],
  slotChances: slotChances(probe),
  superRodChances: isYellow ? superRodChances(probe) : undefined,
}), ({ maps, oldRod, goodRod, slotChances, superRodChances }, gen) => ({
  maps: gen.maps.map(({ name }) => {
    const { grass, water, superRod = [] } = maps.find(({ map }) => map === name) ?? {};
    const habitats = [grass, water].map((wild) => wild ? [wild.rate, ...pairs(wild.slots)] : null);
    return [...habitats, pairs(superRod)];
  }),
  rods: [pairs(oldRod), pairs(goodRod)],
  slotChances,
  superRodChances,
}));

const trades = inMemory("trades", "offers", (probe, _, index) => {
  probe.set({ wWhichTrade: index }).reach("DoInGameTradeDialogue", ["InGameTrade_GetMonName"]);
  return [
    probe.read("wInGameTradeGiveMonSpecies"),
    probe.read("wInGameTradeReceiveMonSpecies"),
    probe.word("wInGameTradeTextPointerTablePointer"),
    probe.printed("wInGameTradeMonNick"),
  ];
}, ({ wants, gives, dialogue, nickname }) => [
  idOf("species", wants),
  idOf("species", gives),
  addressOf(`TradeTextPointers${dialogue + 1}`),
  glyphsOf(nickname),
]);

/** The cartridge's search is made to stop at the event of this rank on its map. */
const hiddenEvents = inMemory("hiddenEvents", "cells and routines", (probe, event, index, gen) => {
  let rank = index - gen.hiddenEvents.findIndex(({ map }) => map === event.map);
  probe.stub("CheckIfCoordsInFrontOfPlayerMatch", () => {
    probe.write("hCoordsInFrontOfPlayerMatch", rank-- === 0 ? 0 : 0xff);
  });
  const { hl } = probe.set({ wCurMap: idOf("maps", event.map)! }).ask("CheckForHiddenEvent");
  const routine = { bank: probe.read("wHiddenEventFunctionRomBank"), address: hl };
  const [name] = labels.at(routine);
  const facts = ["wCurMap", "wHiddenEventX", "wHiddenEventY", "wHiddenEventFunctionArgument"]
    .map((label) => probe.read(label));
  if (name !== "HiddenItems" && name !== "HiddenCoins") return { routine, facts };
  probe.set({ wNumBagItems: [1, COIN_CASE, 1, 0xff] }).reach(name, ["PrintPredefTextID"]);
  const coins = Number(probe.read("wPlayerCoins", 1).toString(16)) +
    100 * probe.read("wPlayerCoins");
  const found = name === "HiddenItems" ? facts[3] : coins;
  return { routine, facts, find: [found, probe.read("wHiddenItemOrCoinsIndex")] };
}, ({ map, cellX, cellY, routine, argument, item, coins }) => ({
  routine: labels.get(routine),
  facts: [idOf("maps", map), cellX, cellY, argument],
  ...item && { find: [idOf("items", item.name), item.flag] },
  ...coins && { find: [coins.count, coins.flag] },
}));

export const hiddenEventChecks = [encounters, trades, hiddenEvents];
