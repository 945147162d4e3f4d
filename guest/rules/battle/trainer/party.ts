/** `ReadTrainer`: a trainer's creatures, and the moves that some are given. */

import type { BattleData } from "../../../data/battle-data.ts";
import { type Creature, newCreature, type Owner, TRAINER_DVS } from "../../party/creature.ts";
import { teach } from "../../party/moves.ts";
import type { TrainerOpponent } from "../battle.ts";

const SPECIAL_SLOT = 2;
const TEAM_MEMBER = 4;
const STARTER_MOVES: Record<string, string | undefined> = {
  BULBASAUR: "MEGA_DRAIN",
  CHARMANDER: "FIRE_BLAST",
};

export function trainerParty(
  battleData: BattleData,
  trainer: TrainerOpponent,
  owner: Owner,
): Creature[] {
  const { members, ownLevels } = battleData.trainerParty(trainer.trainerClass, trainer.party);
  const party = members.map(({ species, level }) =>
    newCreature(battleData, species, level, TRAINER_DVS, owner)
  );
  for (const [member, move] of ownLevels ? specialMoves(battleData, trainer) : []) {
    if (move && party[member]) teach(battleData, party[member], SPECIAL_SLOT, move);
  }
  return party;
}

function specialMoves(
  battleData: BattleData,
  trainer: TrainerOpponent,
): [member: number, move?: number][] {
  const leader = trainer.gym ? battleData.leaderMove(trainer.gym) : undefined;
  if (leader) return [[leader.member, leader.move]];
  const { name, teamMove } = battleData.trainerClass(trainer.trainerClass);
  if (name !== "RIVAL3") return [[TEAM_MEMBER, teamMove]];
  const starter = trainer.rivalStarter ? battleData.species(trainer.rivalStarter).name : "";
  return [
    [0, battleData.find("move", "SKY_ATTACK")],
    [5, battleData.find("move", STARTER_MOVES[starter] ?? "BLIZZARD")],
  ];
}
