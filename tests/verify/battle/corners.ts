/** Battles that are set up to reach each departure, which chance alone seldom does. */

import { spell } from "../../../guest/rules/battle/context.ts";
import type { BattleData } from "../../../guest/data/battle-data.ts";
import { type Creature, newCreature } from "../../../guest/rules/party/creature.ts";
import { freshPp } from "../../../guest/rules/party/moves.ts";
import { newPlayer } from "../../../guest/rules/party/player.ts";
import { STATUS } from "../../../guest/rules/party/status.ts";
import type { Scenario } from "../../support/battle/scenario.ts";
import { isYellow } from "../pack.ts";
import type { Departure } from "./departures.ts";

type Entrant = readonly [species: string, level: number, moves: string[], more?: Partial<Creature>];

const FROZEN = { status: STATUS.freeze };
const TRADED = { trainerId: 1 };

/** The wild creature, and then the party. Only a randomised species evolves into a frailer one. */
const CORNERS: Partial<Record<Departure, readonly Entrant[]>> = {
  "a defence of 0": [["CHANSEY", 2, ["SPLASH"]], ["MACHAMP", 100, [
    "SCREECH",
    "LEER",
    "GROWL",
    "POUND",
  ]]],
  "a menu with no move to choose": [["ABRA", 50, ["DISABLE"]], ["ONIX", 50, ["SPLASH", "GROWL"], {
    // Yellow no longer counts PP Ups, but still the PP of an empty slot.
    pp: [40, 0x40, isYellow ? 1 : 0, 0],
  }]],
  "move 0": [["PONYTA", 20, ["EMBER"]], ["ONIX", 10, ["SPLASH"], FROZEN]],
  "no other move to disobey with": [
    ["RAPIDASH", 20, ["EMBER"]],
    ["SLOWPOKE", 20, ["SPLASH"], { hp: 10 }],
    ...Array<Entrant>(5).fill(["SLOWPOKE", 20, ["SPLASH", "GROWL"], {
      ...FROZEN,
      ...TRADED,
      hp: 20,
    }]),
  ],
};

export const DEPARTURES = Object.keys(CORNERS) as Departure[];

export function cornerScenario(battleData: BattleData, departure: Departure): Scenario {
  const owner = newPlayer(spell("ASHBY"), spell("RUFUS"));
  const [wild, ...party] = CORNERS[departure]!.map(([species, level, names, more]) => {
    const moves = [...names.map((name) => battleData.find("move", name)!), 0, 0, 0].slice(0, 4);
    const creature = newCreature(battleData, battleData.find("species", species)!, level, 0, owner);
    return { ...creature, moves, pp: freshPp(battleData, moves), ...structuredClone(more) };
  });
  owner.party = party;
  return {
    owner,
    opponent: { kind: "wild", species: wild.species, level: wild.level },
    options: { shift: false, knowsBoxKeeper: false },
    enemyMoves: [wild.moves],
  };
}
