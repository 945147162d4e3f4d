import type { Game } from "../../game.ts";
import { yesOrNo } from "../../ui/menu/options.ts";
import { type Stack, takeFromStack } from "../../rules/party/bag.ts";
import type { Script } from "../../base/script.ts";

/** `TossItem`: throws some of a stack away, once the player has agreed. Key items are refused. */
export function* tossItem(game: Game, stacks: Stack[], index: number, count: number): Script {
  const { scene, data: { battleData } } = game;
  const { key, displayName } = battleData.item(stacks[index].item);
  if (key) return yield* scene.say("TooImportantToTossText");
  yield* scene.say("IsItOKToTossItemText", { wStringBuffer: displayName });
  if (!(yield* yesOrNo(game))) return;
  takeFromStack(stacks, index, count);
  yield* scene.say("ThrewAwayItemText", { wNameBuffer: displayName });
}
