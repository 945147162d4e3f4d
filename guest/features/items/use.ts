/** What every use of an item in the field has in common. */

import type { ItemRecord } from "../../../schema/records/item.ts";
import { PartyList } from "../../ui/menu/party-list.ts";
import type { Creature } from "../../rules/party/creature.ts";
import type { Script } from "../../base/script.ts";
import type { SpeechContext } from "../../ui/speech.ts";
import type { MenuContext } from "../context.ts";

/**
 * A choice made in a menu. It may return a follow-up: a script to play in the field once every menu
 * has closed. Without one, the menu stays.
 */
export type MenuChoice = Script<Script | void>;

/** Makes a menu's choice with no menu open. */
export function* inFieldAtOnce({ textBox }: SpeechContext, choice: MenuChoice): Script {
  const followUp = yield* choice;
  textBox.dismiss();
  if (followUp) yield* followUp;
}

export interface HeldItem extends ItemRecord {
  /** Takes one from the bag. */
  spend(): void;
}

export type Use = (game: MenuContext, item: HeldItem) => MenuChoice;

export const refuse = (label: string) => ({ speech }: SpeechContext): Script => speech.say(label);
export const notNow = refuse("ItemUseNotTimeText");

/** What to do to the creature chosen. `"again"` has the player choose another. */
type Treatment = (creature: Creature, list: PartyList, slot: number) => Script<"again" | void>;

/** Shows the party, and treats the one chosen. */
export function* onCreature(
  game: MenuContext,
  treat: Treatment,
  prompt = "PartyMenuItemUseText",
  remark?: PartyList["remark"],
): Script {
  const { party } = game.progress;
  if (party.length === 0) {
    const text = game.data.find("text", "DontHavePokemonText") ?? "ItemUseMedicine.emptyPartyText";
    return yield* game.speech.say(text);
  }
  const list = new PartyList(game, remark);
  while (true) {
    const slot = yield* list.choose(prompt, game.bookmarks.party);
    if (slot === undefined) break;
    game.bookmarks.party = slot;
    if ((yield* treat(party[slot], list, slot)) !== "again") break;
  }
  list.close();
}

/** `ItemUseText00`. */
export function* announce({ speech, speaker }: SpeechContext, { displayName }: HeldItem): Script {
  yield* speech.say("ItemUseText00", { wStringBuffer: displayName });
  speaker.play("SFX_HEAL_AILMENT");
}
