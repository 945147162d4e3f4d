/** `CheckForHiddenEventOrBookshelfOrCardKeyDoor`: what A finds before it looks for people. */

import { UP } from "../../../schema/records/facing.ts";
import { type HiddenEntry, HiddenRecord } from "../../../schema/records/hidden.ts";
import { addCoins, hasCoinCase, MOST_COINS } from "../game-corner/coins.ts";
import { playSlots } from "../game-corner/slots/mod.ts";
import type { Script } from "../../base/script.ts";
import { useCenterPc, usePlayersPc } from "../services/pc.ts";
import { addItem } from "../../rules/party/bag.ts";
import type { SpeechContext } from "../../ui/speech.ts";
import type { WorldContext } from "../../world/world.ts";
import type { FieldContext } from "../../world/context.ts";
import { SHELVES } from "./readings.ts";

/** `nth` is the event's place in its map's list. */
type Routine = (game: FieldContext, event: HiddenEntry, nth: number) => Script | undefined;

/** By the cartridge's label. */
export const ROUTINES: Readonly<Record<string, Routine | undefined>> = {
  HiddenItems: digUpItem,
  HiddenCoins: digUpCoins,
  StartSlotMachine: playSlots,
  OpenRedsPC: usePlayersPc,
  OpenPokemonCenterPC: (game) => game.world.player.facing === UP ? useCenterPc(game) : undefined,
};

/** What the story does at a hidden event or a shelf, by its label. */
interface StoryReadings {
  hidden(label: string, event: HiddenEntry): Script | undefined;
  shelf(label: string): Script | undefined;
}

/** The script of the hidden event or the shelf on a cell, if any. The story's comes first. */
export function examine(
  game: FieldContext,
  cellX: number,
  cellY: number,
  story: StoryReadings,
): Script | undefined {
  const { area, player } = game.world;
  const { events = [], routines = "" } = hiddenEventsOf(game) ?? {};
  const index = events.findIndex((event) => event.cellX === cellX && event.cellY === cellY);
  if (index >= 0) {
    const label = routines.split(" ")[index];
    if (game.data.hasFix("spentHiddenItems") && isSpent(game, events[index])) return;
    return story.hidden(label, events[index]) ?? play(game, label, events[index], index);
  }
  if (player.facing !== UP) return;
  const tile = area.tileAt(cellX, cellY);
  const shelf = area.tileset.shelves.findIndex((shelf) => shelf === tile);
  if (shelf < 0) return;
  const label = area.tileset.shelfTexts.split(" ")[shelf];
  return story.shelf(label) ?? SHELVES[label]?.(game) ?? game.speech.say(label);
}

/** Whether it is an item or coins that cannot be taken now. */
function isSpent(game: FieldContext, { item, coins, flag }: HiddenEntry): boolean {
  if (item !== 0) return game.progress.hiddenItems.has(flag);
  return coins !== 0 && (game.progress.hiddenCoins.has(flag) || !hasCoinCase(game));
}

/** `HiddenItemNear`: whether one lies on the Game Boy's screen. */
export function hiddenItemNear(game: WorldContext): boolean {
  const { cellX, cellY } = game.world.player;
  // GLITCH: the search is clamped at 0 and then leaves its bound out, so row and column 0 are missed.
  const within = (at: number, centre: number, after: number) =>
    at > Math.max(0, centre - 5) && at <= centre + after;
  return (hiddenEventsOf(game)?.events ?? []).some((event) =>
    event.item !== 0 && !game.progress.hiddenItems.has(event.flag) &&
    within(event.cellX, cellX, 5) && within(event.cellY, cellY, 4)
  );
}

function hiddenEventsOf({ data, world }: WorldContext): HiddenRecord | undefined {
  return data.optional("hidden", world.area.map.id, HiddenRecord);
}

/** A routine that neither the story nor the engine knows does nothing. */
function* play(game: FieldContext, label: string, event: HiddenEntry, nth: number): Script {
  const script = ROUTINES[label]?.(game, event, nth);
  if (script) yield* script;
}

function* digUpItem(game: SpeechContext, { item, flag }: HiddenEntry): Script {
  const { speech, progress, speaker, textBox } = game;
  if (progress.hiddenItems.has(flag)) return;
  yield* speech.say("FoundHiddenItemText", { wNameBuffer: game.data.itemName(item) });
  if (!addItem(progress.bag, item, 1)) {
    yield* textBox.finishSilently();
    return yield* speech.say("HiddenItemBagFullText");
  }
  progress.hiddenItems.set(flag, true);
  yield* speaker.playWhole("SFX_GET_ITEM_2");
  yield* textBox.closeOnRelease();
}

function* digUpCoins(game: SpeechContext, { coins, flag }: HiddenEntry): Script {
  const { speech, progress } = game;
  if (progress.hiddenCoins.has(flag) || !hasCoinCase(game)) return;
  progress.hiddenCoins.set(flag, true);
  addCoins(progress, coins);
  const text = progress.coins === MOST_COINS ? "DroppedHiddenCoinsText" : "FoundHiddenCoinsText";
  yield* speech.say(text, { hCoins: coins });
}
