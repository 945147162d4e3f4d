import type { BattleData } from "../../data/battle-data.ts";
import type { Battle } from "./battle.ts";

/** Whether the moves of one of the party may be neither swapped nor restored, after Transform. */
export function keepsMoves(battleData: BattleData, { player }: Battle, slot: number): boolean {
  return slot === player.slot && player.volatile.transformed &&
    battleData.hasFix("transformedMoves");
}

/**
 * `SwapMovesInMenu`: SELECT in the move menu. It takes no turn.
 * GLITCH: the party's slots are swapped too, even after Transform has filled the menu with others.
 */
export function swapMoves({ player, owner }: Battle, first: number, second: number): void {
  const creature = owner.party[player.slot];
  // The cartridge would leave a gap in the party's moves, which it then reads as a garbage move.
  const bothKnown = creature.moves[first] !== 0 && creature.moves[second] !== 0;
  for (const { moves, pp } of bothKnown ? [player, creature] : [player]) {
    for (const list of [moves, pp]) [list[first], list[second]] = [list[second], list[first]];
  }
  const { disabled } = player.volatile;
  if (disabled?.slot === first) disabled.slot = second;
  else if (disabled?.slot === second) disabled.slot = first;
}
