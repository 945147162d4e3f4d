/** `PlayerPC`: the fifty stacks of items that a PC keeps. */

import { tossItem } from "../items/toss.ts";
import type { Words } from "../../ui/view/font.ts";
import { linesOf, showPrompt } from "../../ui/text/menu-text.ts";
import { chooseQuantity } from "../../ui/menu/quantity.ts";
import { chooseItem } from "../../ui/menu/item-list.ts";
import { addItem, BAG_STACKS, type Stack, takeFromStack } from "../../rules/party/bag.ts";
import { PC_STACKS } from "../../rules/progress.ts";
import type { Script } from "../../base/script.ts";
import type { FieldContext } from "../../world/context.ts";
import { openChoice } from "../../ui/menu/choice.ts";
import { briefly } from "../../ui/menu/menu.ts";

/** A line of the menu. */
export interface PcEntry {
  readonly name: Words;
  open(game: FieldContext): Script;
}

/** `extras` are listed after the cartridge's three entries, and before the way out. */
export function* storeItems(game: FieldContext, extras: readonly PcEntry[] = []): Script {
  const names = linesOf(game, "PlayersPCMenuEntries");
  const entries = [withdraw, deposit, toss]
    .map((open, index): PcEntry => ({ name: names[index], open }))
    .concat(extras);
  const lines = [...entries.map(({ name }) => name), names[3]];
  for (let start: number | undefined = 0;;) {
    yield* showPrompt(game, "WhatDoYouWantText");
    start = yield* openChoice(game, { name: "itemPc", place: "left", start }, lines);
    if (start === undefined || start === entries.length) return;
    yield* briefly(game, entries[start].open(game));
  }
}

function withdraw(game: FieldContext): Script {
  const { bag, pcItems } = game.progress;
  const texts = ["NothingStoredText", "WhatToWithdrawText", "WithdrawHowManyText"] as const;
  return handOver(game, pcItems, texts, function* (index, count) {
    const fitted = addItem(bag, pcItems[index].item, count, BAG_STACKS);
    if (fitted) yield* takeOut(game, pcItems, index, count, "WithdrewItemText");
    else yield* game.speech.say("CantCarryMoreText");
  });
}

function deposit(game: FieldContext): Script {
  const { bag, pcItems } = game.progress;
  const texts = ["NothingToDepositText", "WhatToDepositText", "DepositHowManyText"] as const;
  return handOver(game, bag, texts, function* (index, count) {
    const fitted = addItem(pcItems, bag[index].item, count, PC_STACKS);
    if (fitted) yield* takeOut(game, bag, index, count, "ItemWasStoredText");
    else yield* game.speech.say("NoRoomToStoreText");
  });
}

function toss(game: FieldContext): Script {
  const { pcItems } = game.progress;
  const texts = ["NothingStoredText", "WhatToTossText", "TossHowManyText"] as const;
  return handOver(game, pcItems, texts, (index, count) => tossItem(game, pcItems, index, count));
}

/** Asks which stack and how many, again and again, until the player cancels. */
function* handOver(
  game: FieldContext,
  stacks: Stack[],
  [empty, which, howMany]: readonly [string, string, string],
  act: (index: number, count: number) => Script,
): Script {
  if (stacks.length === 0) return yield* game.speech.say(empty);
  const place = { index: 0, scroll: 0 };
  while (true) {
    yield* showPrompt(game, which);
    const index = yield* chooseItem(game, stacks, place);
    if (index === undefined) return;
    const { item, count: most } = stacks[index];
    const { key } = game.data.battleData.item(item);
    if (!key) yield* showPrompt(game, howMany);
    const count = key ? 1 : yield* chooseQuantity(game, most);
    if (count === undefined) continue;
    const [stack, before] = [stacks[index], stacks.length];
    yield* act(index, count);
    if (stacks.length < before) place.index = place.scroll = 0;
    // The YES that confirms a toss leaves the arrow on the list's top line.
    else if (which === "WhatToTossText" && stack.count !== most) place.index = place.scroll;
  }
}

function* takeOut(
  game: FieldContext,
  stacks: Stack[],
  index: number,
  count: number,
  text: string,
): Script {
  const wNameBuffer = game.data.itemName(stacks[index].item);
  takeFromStack(stacks, index, count);
  yield* game.speaker.playWhole("SFX_WITHDRAW_DEPOSIT");
  yield* game.speech.say(text, { wNameBuffer });
}
