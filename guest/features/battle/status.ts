import type { BattleStatus } from "../../../schema/host.ts";
import type { BattleData } from "../../data/battle-data.ts";
import { moveCount } from "../../rules/party/moves.ts";
import { type Battle, isSelectable } from "../../rules/battle/mod.ts";

/** What a player who knows the moves and the types could tell from the screen. */
export function battleStatusOf(battle: Battle, battleData: BattleData): BattleStatus {
  const { player, enemy, owner, opponent, request } = battle;
  const strengths = player.moves.slice(0, moveCount(player)).map((id, slot) => {
    if (!isSelectable(battleData, player, slot)) return -1;
    const { power, accuracy, type } = battleData.move(id);
    return battleData.type(type).matchups
      .filter(({ defender }) => enemy.types.includes(defender))
      .reduce(
        (strength, { tenths }) => strength * tenths / 10,
        power * accuracy * (player.types.includes(type) ? 3 : 2),
      );
  });
  const worth = (request?.kind === "forget" ? owner.party[request.slot].moves : [])
    .map((id) => battleData.move(id).hidden ? Infinity : battleData.move(id).power);
  const wild = opponent.kind === "wild";
  return {
    wild,
    foe: enemy.species,
    stalemate: wild && opponent.ghost === true || Math.max(...strengths) === 0,
    strengths,
    standing: owner.party.map(({ hp }) => hp > 0),
    weakestMove: worth.indexOf(Math.min(...worth)),
  };
}
