/** Where the cartridge would hang or read garbage, and we do not: docs/internals/differences.md. */

import { PP_BITS } from "../../../guest/rules/party/moves.ts";
import { STAT_NAMES } from "../../../guest/rules/party/stats.ts";
import type { Cartridge } from "../../emulators/game-boy/mod.ts";
import { isYellow } from "../pack.ts";
import { PARTY_STRUCT_BYTES } from "./memory.ts";

const MEW = 0x15;

export type Departure =
  | "a defence of 0"
  | "a menu with no move to choose"
  | "move 0"
  | "no other move to disobey with"
  | "evolving to below 1 HP"
  | "evolving into Mew";

/**
 * Makes the cartridge do the harmless thing that we do, so that the rest of such a battle is still
 * compared, and counts each time in the map that is returned.
 */
export function applyDepartures(cartridge: Cartridge): Map<Departure, number> {
  const counts = new Map<Departure, number>();
  const depart = (name: Departure) => counts.set(name, (counts.get(name) ?? 0) + 1);
  const goTo = (label: string) => cartridge.setRegister("pc", cartridge.place(label).address);

  cartridge.onExecute("CalculateDamage.skipbp", () => {
    if (cartridge.register("c") !== 0) return;
    depart("a defence of 0");
    cartridge.setRegister("c", 1);
  });

  // Past the call to `AnyMoveToSelect` and its `ret z`, the cartridge is set on showing the menu.
  const { bank, address } = cartridge.place("MoveSelectionMenu.regularmenu");
  cartridge.onExecute({ bank, address: address + 4 }, () => {
    const [moves, pp] = ["wBattleMonMoves", "wBattleMonPP"].map((at) => cartridge.readBytes(at, 4));
    const disabled = (cartridge.read("wPlayerDisabledMove") >> 4) - 1;
    if (moves.some((move, slot) => move !== 0 && pp[slot] & PP_BITS && slot !== disabled)) return;
    depart("a menu with no move to choose");
    goTo("AnyMoveToSelect.noMovesLeft");
  });

  for (
    const [side, start] of [["Player", "playerHasNoSpecialCondition"], [
      "Enemy",
      "enemyHasNoSpecialConditions",
    ]]
  ) {
    cartridge.onExecute(`Execute${side}Move.${start}`, () => {
      if (cartridge.read(`w${side}SelectedMove`) !== 0) return;
      depart("move 0");
      goTo(`Execute${side}MoveDone`);
    });
  }

  cartridge.onExecute("CheckForDisobedience.chooseMove", () => {
    const [cursor, limit] = [cartridge.register("c"), cartridge.register("b")];
    const pp = cartridge.readBytes("wBattleMonPP", 4);
    if (pp.some((points, slot) => points !== 0 && slot < limit && slot !== cursor)) return;
    depart("no other move to disobey with");
    goTo("CheckForDisobedience.monDoesNothing");
  });

  let leastHp = 0;
  const slot = () => cartridge.read("wWhichPokemon") * PARTY_STRUCT_BYTES;
  const hp = () => new DataView(cartridge.readBytes("wPartyMon1HP", 2, slot()).buffer).getInt16(0);
  cartridge.onExecute("Evolution_PartyMonLoop.doEvolution", () => leastHp = Math.min(1, hp()));
  cartridge.onExecute("LearnMoveFromLevelUp", () => {
    if (hp() >= leastHp) return;
    depart("evolving to below 1 HP");
    cartridge.write("wPartyMon1HP", [0, leastHp], slot());
  });

  // Red and Blue keep Mew's base stats apart, and evolution reads on past the others' table.
  cartridge.onExecute("CalcStats", () => {
    if (isYellow || cartridge.read("wMonHIndex") !== MEW) return;
    const stats = cartridge.readBytes("MewBaseStats", STAT_NAMES.length, 1);
    if (stats.join() === cartridge.readBytes("wMonHBaseStats", stats.length).join()) return;
    depart("evolving into Mew");
    cartridge.write("wMonHBaseStats", stats);
  });
  return counts;
}
