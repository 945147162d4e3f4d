/** `ReadTrainer`: a trainer's creatures, and the moves that some are given. */

import type { Role } from "../../../../schema/roles.ts";
import type { BattleData } from "../../../data/battle-data.ts";
import { type Creature, newCreature, type Owner, TRAINER_DVS } from "../../party/creature.ts";
import { teach } from "../../party/moves.ts";
import type { TrainerOpponent } from "../battle.ts";

const SPECIAL_SLOT = 2;
const TEAM_MEMBER = 4;

export function trainerParty(
  battleData: BattleData,
  trainer: TrainerOpponent,
  owner: Owner,
): Creature[] {
  const { members, ownLevels, ownMoves } = battleData.trainerParty(
    trainer.trainerClass,
    trainer.party,
  );
  const party = members.map(({ species, level }) =>
    newCreature(battleData, species, level, TRAINER_DVS, owner)
  );
  for (const [member, move] of ownLevels ? specialMoves(battleData, trainer) : []) {
    if (move && party[member]) teach(battleData, party[member], SPECIAL_SLOT, move);
  }
  for (const { member, slot, move } of ownMoves) {
    if (party[member]) teach(battleData, party[member], slot, move);
  }
  return party;
}

function specialMoves(
  battleData: BattleData,
  trainer: TrainerOpponent,
): [member: number, move?: number][] {
  const leader = trainer.gym ? battleData.leaderMove(trainer.gym) : undefined;
  if (leader) return [[leader.member, leader.move]];
  const { specialMoves } = battleData.traitsOf(trainer.trainerClass);
  if (!specialMoves) return [[TEAM_MEMBER, battleData.trainerClass(trainer.trainerClass).teamMove]];
  if (battleData.hasPatch("plainChampion")) return [];
  const chose = (starter: Role) => battleData.role(starter)?.species === trainer.rivalStarter;
  return specialMoves(chose).map(([member, move]) => [member, battleData.find("move", move)]);
}
