/** Who is fought, put the same way for the guest and for the cartridge. */

import type { Battle } from "../../../guest/rules/battle/mod.ts";
import type { BattleData } from "../../../guest/data/battle-data.ts";
import type { Creature } from "../../../guest/rules/party/creature.ts";
import type { Cartridge } from "../../emulators/game-boy/mod.ts";

type Member = Pick<Creature, "species" | "level" | "moves">;

/** By `wBattleType`. The last is the professor's, in Yellow. */
const STYLES = [undefined, "lesson", "safari", undefined, "lesson"];
export const TRAINER_BATTLE = 2;
const CREATURE_BYTES = 44;

export function guestFoe(battleData: BattleData, { opponent, enemyParty }: Battle): string {
  if (opponent.kind === "wild") {
    // The cartridge has no type of battle for what a rod has hooked.
    return wild(battleData, opponent, STYLES.find((style) => style === opponent.style));
  }
  return trainer(battleData, opponent.trainerClass, opponent.party, enemyParty);
}

/** Read at `StartBattle`. */
export function cartridgeFoe(battleData: BattleData, cartridge: Cartridge): string {
  const member = (label: string, offset = 0): Member => ({
    species: cartridge.read(`${label}Species`, offset),
    level: cartridge.read(`${label}Level`, offset),
    moves: [...cartridge.readBytes(`${label}Moves`, 4, offset)],
  });
  if (cartridge.read("wIsInBattle") !== TRAINER_BATTLE) {
    return wild(battleData, member("wEnemyMon"), STYLES[cartridge.read("wBattleType")]);
  }
  const party = Array.from(
    { length: cartridge.read("wEnemyPartyCount") },
    (_, slot) => member("wEnemyMon1", slot * CREATURE_BYTES),
  );
  return trainer(battleData, cartridge.read("wTrainerClass"), cartridge.read("wTrainerNo"), party);
}

function wild(
  battleData: BattleData,
  { species, level }: Omit<Member, "moves">,
  style = "wild",
): string {
  return `${style} ${battleData.species(species).name} ${level}`;
}

/** The moves tell a leader's or a champion's own from those of the species. */
function trainer(
  battleData: BattleData,
  id: number,
  number: number,
  party: readonly Member[],
): string {
  const members = party.map(({ species, level, moves }) =>
    `${battleData.species(species).name} ${level} (${moves.join(" ")})`
  );
  return `${battleData.trainerClass(id).name} ${number}: ${members.join(", ")}`;
}
