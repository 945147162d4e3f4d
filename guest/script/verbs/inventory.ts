import type { SpeciesRecord } from "../../../schema/records/species.ts";
import { Flags } from "../../base/flags.ts";
import { chooseNamed, chooseOffered } from "../../ui/menu/item-menus.ts";
import { drawMoneyBox, MONEY_BOX } from "../../ui/menu/money-box.ts";
import { BLANK_ROW } from "../../ui/menu/panel.ts";
import type { ListPlace } from "../../ui/menu/scroll-list.ts";
import { addItem, hasItem, takeFromStack } from "../../rules/party/bag.ts";
import { type BoxedCreature, heal } from "../../rules/party/creature.ts";
import { markSeen } from "../../rules/party/player.ts";
import { showDexEntry } from "../../features/screens/dex-entry.ts";
import { ratePokedex } from "../../features/screens/dex-rating.ts";
import { askNickname } from "../../features/screens/naming.ts";
import { visitDayCare } from "../../features/services/day-care.ts";
import { addCreature, giveCreature, giveItem, type ItemGift } from "../gifts.ts";
import type { Script } from "../../base/script.ts";
import type { Names } from "../story.ts";
import { offerTrade } from "../trade.ts";
import { MovementVerbs } from "./movement.ts";
import type { Ref } from "./flags.ts";

/** Money, items and creatures. */
export class InventoryVerbs<N extends Names> extends MovementVerbs<N> {
  /** Takes the money if the player has that much, and says whether. */
  pay(price: number): boolean {
    if (this.progress.money < price) return false;
    this.progress.money -= price;
    return true;
  }

  /** Shows the player's money in a box, or brings it up to date. */
  showMoney(): void {
    const { grid } = this.game.display;
    grid.foldedRow = BLANK_ROW;
    drawMoneyBox(this.game);
  }

  hideMoney(): void {
    const { grid } = this.game.display;
    grid.foldedRow = 0;
    grid.fill(...MONEY_BOX, 0);
  }

  hasItem(item: N["item"]): boolean {
    return hasItem(this.progress.bag, this.id("item", item));
  }

  /** Puts an item in the bag without a word, and says whether it fitted. */
  addItem(item: Ref<N["item"]>, count = 1): boolean {
    return addItem(this.progress.bag, this.id("item", item), count);
  }

  /** Hands an item over with its texts, and says whether it fitted. */
  give(item: N["item"], gift: ItemGift<N>): Script<boolean> {
    return giveItem(this, item, gift);
  }

  /** `RemoveItemByID`: takes one, and says whether there was one. */
  take(item: N["item"]): boolean {
    const id = this.id("item", item);
    const index = this.progress.bag.findIndex((stack) => stack.item === id);
    if (index >= 0) takeFromStack(this.progress.bag, index);
    return index >= 0;
  }

  /** Has the player pick one of a few items, under the question just said. B picks none. */
  *choose<Item extends N["item"]>(items: readonly Item[]): Script<Item | undefined> {
    const index = yield* chooseOffered(this.game, items.map((item) => this.id("item", item)));
    return index === undefined ? undefined : items[index];
  }

  /** As `choose`, from a list that scrolls and ends in CANCEL. It opens again at a kept `place`. */
  *chooseFromList<Item extends N["item"]>(
    items: readonly Item[],
    place?: ListPlace,
  ): Script<Item | undefined> {
    const index = yield* chooseNamed(this.game, items.map((item) => this.id("item", item)), place);
    return index === undefined ? undefined : items[index];
  }

  itemId(item: N["item"]): number {
    return this.id("item", item);
  }

  /** An item's name, to fill a text's blank. */
  itemName(item: Ref<N["item"]>): Uint8Array {
    return this.game.data.battleData.item(this.id("item", item)).displayName;
  }

  species(species: Ref<N["species"]>): SpeciesRecord {
    return this.game.data.battleData.species(this.id("species", species));
  }

  /** How many species the Pokédex has as owned. */
  get speciesOwned(): number {
    return new Flags(this.progress.dexOwned).count;
  }

  /** `AddPartyMon`: offers a nickname and says nothing else. There must be room. */
  addCreature(species: N["species"], level: number): Script<unknown> {
    return addCreature(this.game, this.id("species", species), level);
  }

  /** Hands a creature over with its texts, and says whether the party or the box had room. */
  giveCreature(species: Ref<N["species"]>, level: number): Script<boolean> {
    return giveCreature(this.game, this.id("species", species), level);
  }

  /** Offers one of the cartridge's trades, by its place in `TradeMons`. */
  trade(index: number): Script {
    return offerTrade(this.game, index);
  }

  /** Leaves a creature to be raised, or pays to have it back. */
  visitDayCare(): Script {
    return visitDayCare(this.game);
  }

  /** Asks whether the player would like to name a creature, and has them spell the name. */
  *nickname(creature: BoxedCreature): Script {
    creature.nickname = yield* askNickname(this.game, creature.species);
  }

  /**
   * Shows a species' page of the Pokédex. Unless it is owned, much is blank, and it counts as seen.
   * A page shown `inFull` leaves no mark.
   */
  showDexEntry(species: Ref<N["species"]>, inFull = false): Script {
    const id = this.id("species", species);
    if (!inFull) markSeen(this.game.data.battleData, this.progress, id);
    return showDexEntry(this.game, id, inFull);
  }

  /** The professor's verdict on the Pokédex. */
  ratePokedex(): Script {
    return ratePokedex(this.game);
  }

  healParty(): void {
    for (const creature of this.progress.party) heal(this.game.data.battleData, creature);
  }

  /** Heals the party behind a fade, to the healing tune. */
  *rest(): Script {
    yield* this.fade("white");
    this.healParty();
    this.speaker.playSong("MUSIC_PKMN_HEALED");
    yield* this.speaker.finishMusic();
    this.resumeMapSong();
    yield* this.fade("in");
  }
}
