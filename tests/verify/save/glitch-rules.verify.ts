/** Levels past 100 and stacks past 99, against the cartridge's own routines. */

import assert from "node:assert/strict";
import { addItem, type Stack, takeFromStack } from "../../../guest/rules/party/bag.ts";
import { boxed, newCreature, unboxed } from "../../../guest/rules/party/creature.ts";
import { TestGame } from "../../support/test-game.ts";
import { gen, records } from "../field/comparison.ts";
import { cartridgeFacts, guestFacts } from "./facts.ts";
import { GameBoy } from "./game-boy.ts";

const LEVELS = [101, 150, 200, 230];
const COUNTS = [0, 1, 99, 100, 129, 200, 255];
const BOX_TO_PARTY = 0;
const ITEM = 0x6a;
const QUIETLY = { interrupts: false };

Deno.test("every species leaves a box over level 100 with the cartridge's level and stats", () => {
  using gameBoy = new GameBoy();
  const { cartridge } = gameBoy;
  const { game } = new TestGame(records, { warp: "PEWTER_CITY:13,26" });
  const { progress, data: { battleData } } = game;
  for (let first = 0; first < gen.species.length; first += 20) {
    progress.party = [];
    progress.box = gen.species.slice(first, first + 20).map(({ id }) =>
      boxed(newCreature(battleData, id, LEVELS[id % LEVELS.length], id * 257, progress))
    );
    gameBoy.continueFrom(game.saves.toBytes());
    progress.box.forEach((creature, slot) => {
      cartridge.write("wPartyCount", 0);
      cartridge.write("wMoveMonType", BOX_TO_PARTY);
      cartridge.write("wWhichPokemon", slot);
      cartridge.write("wCurPartySpecies", creature.species);
      cartridge.call("MoveMon", QUIETLY);
      progress.party = [unboxed(battleData, creature)];
      assert.equal(progress.party[0].level, creature.level);
      assert.deepEqual(guestFacts(game).party, cartridgeFacts(cartridge).party);
    });
  }
});

Deno.test("stacks of any count grow and shrink as on the cartridge", () => {
  using gameBoy = new GameBoy();
  const { cartridge } = gameBoy;
  gameBoy.continueFrom(new TestGame(records).game.saves.toBytes());
  const routines: Record<string, (bag: Stack[], by: number) => void> = {
    AddItemToInventory: (bag, by) => addItem(bag, ITEM, by),
    RemoveItemFromInventory: (bag, by) => takeFromStack(bag, 0, by),
  };
  for (const [routine, change] of Object.entries(routines)) {
    for (const [count, by] of COUNTS.flatMap((count) => COUNTS.map((by) => [count, by]))) {
      cartridge.write("wNumBagItems", [1, ITEM, count, 0xff, 0xff, 0xff]);
      cartridge.write("wCurItem", ITEM);
      cartridge.write("wWhichPokemon", 0);
      cartridge.write("wItemQuantity", by);
      cartridge.call(routine, { ...QUIETLY, hl: cartridge.place("wNumBagItems").address });
      const bag = [{ item: ITEM, count }];
      change(bag, by);
      assert.deepEqual(bag, cartridgeFacts(cartridge).bag, `${routine}: ${count} and ${by}`);
    }
  }
});
