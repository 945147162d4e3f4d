import type { SpeciesRecord } from "../../../schema/records/species.ts";
import type { Patch } from "../../../schema/patches.ts";
import type { Role } from "../../../schema/roles.ts";
import { chooseNamed, chooseOffered } from "../../ui/menu/item-menus.ts";
import { pickFromParty } from "../../ui/menu/party-list.ts";
import type { ListPlace } from "../../ui/menu/scroll-list.ts";
import { addItem, hasItem, takeFromStack } from "../../rules/party/bag.ts";
import type { BoxedCreature } from "../../rules/party/creature.ts";
import { askNickname } from "../../features/screens/naming/mod.ts";
import { addCreature, giveCreature } from "../../features/gifts.ts";
import type { Script } from "../../base/script.ts";
import { offerTrade } from "../../features/trade.ts";
import type { Names } from "../names.ts";
import type { Ref } from "../../data/game-data.ts";
import { modsOf } from "../../data/mods.ts";
import type { FieldContext } from "../../world/context.ts";
import { FADE_WHITE } from "../../ui/display/display.ts";
import { resumeMapSong } from "../../world/travel.ts";
import { hideMoney, showMoney } from "../../ui/menu/money-box.ts";
import { healParty, pay } from "../../rules/party/player.ts";
import { setEvent } from "../../world/story-flags.ts";
import { fade } from "../../world/transitions.ts";
import { FADE_TICKS } from "./movement.ts";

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

/** Money, items and creatures. */
export function inventoryVerbs<N extends Names>(game: FieldContext) {
  const { data, progress, speaker } = game;
  return {
    /** Takes the money if the player has that much, and says whether. */
    pay(price: number): boolean {
      return pay(progress, price);
    },

    /** Shows the player's money in a box, or brings it up to date. */
    showMoney(): void {
      showMoney(game);
    },

    hideMoney(): void {
      hideMoney(game);
    },

    hasItem(item: N["item"]): boolean {
      return hasItem(progress.bag, data.id("item", item));
    },

    /** Puts an item in the bag without a word, and says whether it fitted. */
    addItem(item: Ref<N["item"]>, count = 1): boolean {
      return addItem(progress.bag, data.id("item", item), count);
    },

    /** `GiveItem`: hands an item over with its texts, and says whether it fitted. */
    *give(
      item: N["item"],
      { count = 1, received, noRoom, onReceipt, hide }: ItemGift<N>,
    ): Script<boolean> {
      const id = data.id("item", item);
      const values = { wStringBuffer: data.itemName(id), wNameBuffer: data.itemName(id) };
      if (!addItem(progress.bag, id, count)) {
        if (noRoom) yield* game.speech.say(noRoom, values);
        return false;
      }
      if (onReceipt) setEvent(game, onReceipt);
      if (hide) game.world.crowd.toggle(data.id("toggle", hide), false);
      yield* game.speech.say(received, values);
      return true;
    },

    /** `RemoveItemByID`: takes one, and says whether there was one. */
    take(item: N["item"]): boolean {
      const id = data.id("item", item);
      const index = progress.bag.findIndex((stack) => stack.item === id);
      if (index >= 0) takeFromStack(progress.bag, index);
      return index >= 0;
    },

    /** Has the player pick one of a few items, under the question just said. B picks none. */
    *choose<Item extends N["item"]>(items: readonly Item[]): Script<Item | undefined> {
      const index = yield* chooseOffered(game, items.map((item) => data.id("item", item)));
      return index === undefined ? undefined : items[index];
    },

    /** As `choose`, from a list that scrolls and ends in CANCEL. It opens again at a kept `place`. */
    *chooseFromList<Item extends N["item"]>(
      items: readonly Item[],
      place?: ListPlace,
    ): Script<Item | undefined> {
      const index = yield* chooseNamed(game, items.map((item) => data.id("item", item)), place);
      return index === undefined ? undefined : items[index];
    },

    /** Has the player pick one of the party, and gives its place. B picks none. */
    chooseFromParty: (): Script<number | undefined> => pickFromParty(game),

    itemId(item: N["item"]): number {
      return data.id("item", item);
    },

    moveId(move: string): number {
      return data.id("move", move);
    },

    /** An item's name, to fill a text's blank. */
    itemName(item: Ref<N["item"]>): Uint8Array {
      return data.itemName(data.id("item", item));
    },

    species(species: Ref<N["species"]>): SpeciesRecord {
      return data.battleData.species(data.id("species", species));
    },

    /** The creature that the cartridge's script names, which a randomiser may have replaced. */
    role(role: Role): { species: N["species"]; level: number } {
      const cast = data.battleData.role(role);
      if (!cast) throw new Error(`The pak has no role named ${role}`);
      return { species: data.battleData.species(cast.species).name, level: cast.level };
    },

    /** Whether a randomiser has changed the cartridge's code so. */
    hasPatch(patch: Patch): boolean {
      return data.hasPatch(patch);
    },

    /** What stands in for one of the starters, which is itself unless a mod says otherwise. */
    starter(species: N["species"]): N["species"] {
      return modsOf(data)?.starters[species] ?? species;
    },

    /** `AddPartyMon`: offers a nickname and says nothing else. There must be room. */
    addCreature(species: N["species"], level: number): Script<unknown> {
      return addCreature(game, data.id("species", species), level);
    },

    /** Hands a creature over with its texts, and says whether the party or the box had room. */
    giveCreature(species: Ref<N["species"]>, level: number): Script<boolean> {
      return giveCreature(game, data.id("species", species), level);
    },

    /** Offers one of the cartridge's trades, by its place in `TradeMons`. */
    trade(index: number): Script {
      return offerTrade(game, index);
    },

    /** Asks whether the player would like to name a creature, and has them spell the name. */
    *nickname(creature: BoxedCreature): Script {
      creature.nickname = yield* askNickname(game, creature.species);
    },

    healParty(): void {
      healParty(data.battleData, progress);
    },

    /** Heals the party behind a fade, to the healing tune. */
    *rest(): Script {
      yield* fade(game, FADE_WHITE, FADE_TICKS);
      healParty(data.battleData, progress);
      speaker.playSong("MUSIC_PKMN_HEALED");
      yield* speaker.finishMusic();
      resumeMapSong(game);
      yield* fade(game, 0, FADE_TICKS);
    },
  };
}
