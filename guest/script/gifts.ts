/** What people hand over. A gift that finds no room changes nothing, so it can be offered again. */

import { encodeCharacters } from "../../schema/charmap.ts";
import type { Game } from "../game.ts";
import { type Creature, newCreature, rollDvs } from "../rules/party/creature.ts";
import { hasRoom, receive } from "../rules/party/player.ts";
import { boxNumber } from "../rules/save/mod.ts";
import type { Script } from "../base/script.ts";
import type { Names } from "./story.ts";
import type { InventoryVerbs } from "./verbs/inventory.ts";

export interface ItemGift<N extends Names> {
  readonly count?: number;
  /** These two texts may name the item. */
  readonly received: N["text"];
  readonly noRoom?: N["text"];
  /** The event that says it has been given. */
  readonly onReceipt?: N["event"];
  /** The object that stood for it, such as a map on a table. */
  readonly hide?: N["toggle"];
}

/** `GiveItem`, with the words that go with it. Says whether it fitted. */
export function* giveItem<N extends Names>(
  scene: InventoryVerbs<N>,
  item: N["item"],
  { count, received, noRoom, onReceipt, hide }: ItemGift<N>,
): Script<boolean> {
  const name = scene.itemName(item);
  const values = { wStringBuffer: name, wNameBuffer: name };
  if (!scene.addItem(item, count)) {
    if (noRoom) yield* scene.say(noRoom, values);
    return false;
  }
  if (onReceipt) scene.set(onReceipt);
  if (hide) scene.toggle(hide, false);
  yield* scene.say(received, values);
  return true;
}

/** `_GivePokemon`. */
export function* giveCreature(game: Game, species: number, level: number): Script<boolean> {
  const { data, progress, scene } = game;
  if (!hasRoom(progress)) {
    yield* scene.say("BoxIsFullText");
    return false;
  }
  yield* scene.say("GotMonText", { wNameBuffer: data.battleData.species(species).displayName });
  game.textBox.markRead();
  const creature = yield* addCreature(game, species, level);
  if (progress.party.includes(creature)) return true;
  const wStringBuffer = Uint8Array.from(encodeCharacters(String(boxNumber(progress) + 1)));
  yield* scene.say("SentToBoxText", { wBoxMonNicks: creature.nickname, wStringBuffer });
  return true;
}

/** Into the party, or else the box. */
export function* addCreature(game: Game, species: number, level: number): Script<Creature> {
  const { data: { battleData }, progress, rng, scene } = game;
  const creature = newCreature(battleData, species, level, rollDvs(rng), progress);
  yield* scene.nickname(creature);
  receive(battleData, progress, creature);
  return creature;
}
