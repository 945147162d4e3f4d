/** Battles that are set up to reach each departure, which chance alone seldom does. */

import { spell } from "../../../guest/battle/bout.ts";
import type { Almanac } from "../../../guest/party/almanac.ts";
import { type Creature, newCreature } from "../../../guest/party/creature.ts";
import { freshPp } from "../../../guest/party/moves.ts";
import { newPlayer } from "../../../guest/party/player.ts";
import { STATUS } from "../../../guest/party/status.ts";
import type { Scenario } from "../../battle/scenario.ts";
import type { Departure } from "./departures.ts";

type Entrant = readonly [species: string, level: number, moves: string[], more?: Partial<Creature>];

const FROZEN = { status: STATUS.freeze };
const TRADED = { trainerId: 1 };

/** The wild creature, and then the party. */
const CORNERS: Record<Departure, readonly Entrant[]> = {
  "a defence of 0": [["CHANSEY", 2, ["SPLASH"]], ["MACHAMP", 100, [
    "SCREECH",
    "LEER",
    "GROWL",
    "POUND",
  ]]],
  "a menu with no move to choose": [["ABRA", 50, ["DISABLE"]], ["ONIX", 50, ["SPLASH", "GROWL"], {
    pp: [40, 0x40, 0, 0],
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

export function cornerScenario(almanac: Almanac, departure: Departure): Scenario {
  const owner = newPlayer(spell("ASHBY"), spell("RUFUS"));
  const [wild, ...party] = CORNERS[departure].map(([species, level, names, more]) => {
    const moves = [...names.map((name) => almanac.find("move", name)!), 0, 0, 0].slice(0, 4);
    const creature = newCreature(almanac, almanac.find("species", species)!, level, 0, owner);
    return { ...creature, moves, pp: freshPp(almanac, moves), ...structuredClone(more) };
  });
  owner.party = party;
  return {
    owner,
    opponent: { kind: "wild", species: wild.species, level: wild.level },
    options: { shift: false, metBill: false },
    enemyMoves: [wild.moves],
  };
}
