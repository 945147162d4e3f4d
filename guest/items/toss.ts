import type { Game } from "../game.ts";
import { yesOrNo } from "../menu/options.ts";
import { type Stack, takeFromStack } from "../party/bag.ts";
import type { Script } from "../script/script.ts";

/** `TossItem`: throws some of a stack away, once the player has agreed. Key items are refused. */
export function* tossItem(game: Game, stacks: Stack[], index: number, count: number): Script {
  const { scene, data: { almanac } } = game;
  const { key, displayName } = almanac.item(stacks[index].item);
  if (key) return yield* scene.say("TooImportantToTossText");
  yield* scene.say("IsItOKToTossItemText", { wStringBuffer: displayName });
  if (!(yield* yesOrNo(game))) return;
  takeFromStack(stacks, index, count);
  yield* scene.say("ThrewAwayItemText", { wNameBuffer: displayName });
}
