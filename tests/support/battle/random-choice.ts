import { spell } from "../../../guest/rules/battle/context.ts";
import { type Battle, type Choice, isSelectable } from "../../../guest/rules/battle/mod.ts";
import type { BattleData } from "../../../guest/data/battle-data.ts";
import { moveCount } from "../../../guest/rules/party/moves.ts";
import type { Dice } from "./dice.ts";

/** Anything that the menus allow, what the rules then refuse included, but mostly fighting. */
export function randomChoice(battleData: BattleData, battle: Battle, dice: Dice): Choice {
  const { party } = battle.owner;
  const request = battle.request!;
  const yesOrNo: Choice = { kind: dice.oneIn(4) ? "no" : "yes" };
  const pick = (count: number): Choice => ({ kind: "pick", slot: dice.below(count) });
  switch (request.kind) {
    case "action":
      return randomAction(battleData, battle, dice, request.picksMove);
    case "safari":
      return { kind: dice.oneIn(12) ? "run" : dice.pick(["ball", "bait", "rock"] as const) };
    case "lesson":
      return { kind: "ball" };
    case "locked":
      return { kind: "yes" };
    case "next":
      return pick(party.length);
    case "shift":
      return dice.oneIn(2) ? pick(party.length) : { kind: "no" };
    case "mimic":
      return pick(request.moves.length);
    case "forget":
      return dice.oneIn(4) ? { kind: "no" } : pick(moveCount(party[request.slot]));
    case "nickname":
      return dice.oneIn(2) ? { kind: "name", name: spell("NEW") } : { kind: "no" };
    default:
      return yesOrNo;
  }
}

function randomAction(
  battleData: BattleData,
  { owner: { party, bag }, player }: Battle,
  dice: Dice,
  picksMove: boolean,
): Choice {
  if (dice.oneIn(40)) return { kind: "run" };
  if (dice.oneIn(14)) return { kind: "switch", slot: dice.below(party.length) };
  if (bag.length > 0 && dice.oneIn(7)) {
    const slot = dice.oneIn(2) ? player.slot : dice.below(party.length);
    const moves = moveCount(party[slot]);
    return {
      kind: "item",
      stack: dice.below(bag.length),
      slot,
      moveSlot: moves > 0 ? dice.below(moves) : undefined,
    };
  }
  const slots = Array.from({ length: moveCount(player) }, (_, slot) => slot);
  if (!picksMove) return { kind: "fight", slot: 0 };
  if (dice.oneIn(20)) return { kind: dice.oneIn(2) ? "hover" : "fight", slot: dice.pick(slots) };
  return {
    kind: "fight",
    slot: dice.pick(slots.filter((slot) => isSelectable(battleData, player, slot))),
  };
}
