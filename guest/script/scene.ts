import { type Direction, DIRECTIONS, facingOf } from "../../schema/records/facing.ts";
import { NO_STAGE } from "../../schema/records/map.ts";
import type { NameKind } from "../../schema/records/names.ts";
import type { SpeciesRecord } from "../../schema/records/species.ts";
import type { TalkRecord } from "../../schema/records/talk.ts";
import type { Outcome } from "../battle/mod.ts";
import type { Effect } from "../../schema/sound/names.ts";
import { FADE_BLACK, FADE_WHITE } from "../display/display.ts";
import { battleFoe, type Foe } from "../field/battles.ts";
import type { Person } from "../field/person.ts";
import { challenge } from "../field/trainers.ts";
import { fade, throughDoor } from "../field/transitions.ts";
import { fieldSong } from "../field/travel.ts";
import type { Walker } from "../field/walker.ts";
import { takeWarp } from "../field/warp.ts";
import { Flags } from "../flags.ts";
import type { Game } from "../game.ts";
import { yesOrNo } from "../menu/options.ts";
import { drawMoneyBox, MONEY_BOX } from "../menu/money-box.ts";
import { BLANK_ROW } from "../menu/panel.ts";
import { addItem, hasItem, takeFromStack } from "../party/bag.ts";
import { type BoxedCreature, heal } from "../party/creature.ts";
import { BADGES } from "../party/player.ts";
import type { Progress } from "../progress.ts";
import { showDexEntry } from "../screens/dex-entry.ts";
import { ratePokedex } from "../screens/dex-rating.ts";
import { askNickname } from "../screens/naming.ts";
import type { Speaker } from "../sound/speaker.ts";
import type { State } from "../state-stack.ts";
import type { TextValues } from "../text/printer.ts";
import { follow, march, type Path, stepsOf, towards, turn, wayTo } from "./choreography.ts";
import { emote, type Emotion } from "./emote.ts";
import { addCreature, giveCreature, giveItem, type ItemGift } from "./gifts.ts";
import type { Script } from "./script.ts";
import type { Cell, Names } from "./story.ts";
import { offerTrade } from "./trade.ts";

export type Badge = keyof typeof BADGES;

const FADES = { black: FADE_BLACK, white: FADE_WHITE, in: 0 };
const FADE_TICKS = 24;
const BLINK_TICKS = 12;

/** A name, or the number that a record gives for it. */
type Ref<Name> = Name | number;

/** The player, or the person of the current map who has this label. */
type Who<N extends Names> = "player" | N["talk"];

/**
 * All that a script can see and do. Verbs that take time are generators, to be called with
 * `yield*`. Those that move the world first close the text box, once it has been read.
 */
export class Scene<N extends Names = Names> {
  readonly #game: Game;

  constructor(game: Game) {
    this.#game = game;
  }

  get cellX(): number {
    return this.#game.world.player.cellX;
  }

  get cellY(): number {
    return this.#game.world.player.cellY;
  }

  get facing(): Direction {
    return DIRECTIONS[this.#game.world.player.facing];
  }

  /** Plays songs, effects and cries, and waits for them. */
  get speaker(): Speaker {
    return this.#game.speaker;
  }

  /** Goes back to the map's own song, after one that a scene played. */
  resumeMapSong(): void {
    this.speaker.keepsSong = false;
    this.speaker.playSong(fieldSong(this.#game));
  }

  playerAt(cellX: number, cellY: number): boolean {
    return this.cellX === cellX && this.cellY === cellY;
  }

  /** The current map's script index, from which a scene resumes after a save. */
  get stage(): number {
    return this.#game.progress.stages[this.#stageOffset()];
  }

  set stage(index: number) {
    this.#game.progress.stages[this.#stageOffset()] = index;
  }

  has(event: Ref<N["event"]>): boolean {
    return this.#game.progress.events.has(this.#id("event", event));
  }

  set(event: Ref<N["event"]>, on = true): void {
    this.#game.progress.events.set(this.#id("event", event), on);
  }

  /** Shows or hides a toggled person, on any map. */
  toggle(toggle: Ref<N["toggle"]>, visible: boolean): void {
    this.#game.progress.hiddenToggles.set(this.#id("toggle", toggle), !visible);
    this.#game.world.crowd.refresh();
  }

  /** Sets the script index of another map. */
  setStageOf(map: N["map"], index: number): void {
    const { data, progress } = this.#game;
    progress.stages[this.#stageOffset(data.map(this.#id("map", map)))] = index;
  }

  /** The save's own money, badges, party and starters, which a script may change. */
  get progress(): Progress {
    return this.#game.progress;
  }

  hasBadge(badge: Badge): boolean {
    return (this.progress.badges & BADGES[badge]) !== 0;
  }

  awardBadge(badge: Badge): void {
    this.progress.badges |= BADGES[badge];
  }

  /** Takes the money if the player has that much, and says whether. */
  pay(price: number): boolean {
    if (this.progress.money < price) return false;
    this.progress.money -= price;
    return true;
  }

  /** Shows the player's money in a box, or brings it up to date. */
  showMoney(): void {
    const { grid } = this.#game.display;
    grid.foldedRow = BLANK_ROW;
    drawMoneyBox(this.#game);
  }

  hideMoney(): void {
    const { grid } = this.#game.display;
    grid.foldedRow = 0;
    grid.fill(...MONEY_BOX, 0);
  }

  hasItem(item: N["item"]): boolean {
    return hasItem(this.progress.bag, this.#id("item", item));
  }

  /** Puts an item in the bag without a word, and says whether it fitted. */
  addItem(item: Ref<N["item"]>, count = 1): boolean {
    return addItem(this.progress.bag, this.#id("item", item), count);
  }

  /** Hands an item over with its texts, and says whether it fitted. */
  give(item: N["item"], gift: ItemGift<N>): Script<boolean> {
    return giveItem(this, item, gift);
  }

  /** `RemoveItemByID`: takes one, and says whether there was one. */
  take(item: N["item"]): boolean {
    const id = this.#id("item", item);
    const index = this.progress.bag.findIndex((stack) => stack.item === id);
    if (index >= 0) takeFromStack(this.progress.bag, index);
    return index >= 0;
  }

  /** An item's name, to fill a text's blank. */
  itemName(item: Ref<N["item"]>): Uint8Array {
    return this.#game.data.almanac.item(this.#id("item", item)).displayName;
  }

  species(species: Ref<N["species"]>): SpeciesRecord {
    return this.#game.data.almanac.species(this.#id("species", species));
  }

  /** How many species the Pokédex has as owned. */
  get speciesOwned(): number {
    return new Flags(this.progress.dexOwned).count;
  }

  healParty(): void {
    for (const creature of this.progress.party) heal(this.#game.data.almanac, creature);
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

  /** `AddPartyMon`: offers a nickname and says nothing else. There must be room. */
  addCreature(species: N["species"], level: number): Script<unknown> {
    return addCreature(this.#game, this.#id("species", species), level);
  }

  /** Hands a creature over with its texts, and says whether the party or the box had room. */
  giveCreature(species: N["species"], level: number): Script<boolean> {
    return giveCreature(this.#game, this.#id("species", species), level);
  }

  /** Offers one of the cartridge's trades, by its place in `TradeMons`. */
  trade(index: number): Script {
    return offerTrade(this.#game, index);
  }

  /** Changes a block of the current map, until the player leaves it. */
  replaceBlock(blockX: number, blockY: number, block: number): void {
    this.#game.world.replaceBlock(blockX, blockY, block);
  }

  /** Chooses the outdoor map that this one's exits lead to. */
  setLastMap(map: N["map"]): void {
    this.#game.progress.lastMap = this.#id("map", map);
  }

  /** Points every warp of the current map, as a lift does: by default, back where the player was. */
  pointWarps(to?: { map: N["map"]; warp: number }): void {
    const { field, world } = this.#game;
    const target = to ? { map: this.#id("map", to.map), warp: to.warp } : field.cameFrom;
    for (const warp of world.area.map.warps) Object.assign(warp, target);
  }

  /**
   * Prints a text, and returns with its end still in the box, so that a question can follow. The
   * player gets to read it before the next text, and before the box closes.
   */
  say(text: Ref<N["text"]>, values?: TextValues): Script {
    return this.#game.textBox.say(this.#game.data.text(this.#id("text", text)), values);
  }

  /** Prints a question, and says whether the answer is yes. The box stays open. */
  *ask(text: Ref<N["text"]>, values?: TextValues): Script<boolean> {
    yield* this.say(text, values);
    return yield* yesOrNo(this.#game);
  }

  /** Asks whether the player would like to name a creature, and has them spell the name. */
  *nickname(creature: BoxedCreature): Script {
    creature.nickname = yield* askNickname(this.#game, creature.species);
  }

  /** Shows a species' page of the Pokédex. Unless it is owned or shown `inFull`, much is blank. */
  showDexEntry(species: Ref<N["species"]>, inFull = false): Script {
    return showDexEntry(this.#game, this.#id("species", species), inFull);
  }

  /** The professor's verdict on the Pokédex. */
  ratePokedex(): Script {
    return ratePokedex(this.#game);
  }

  /** Goes on printing from where the last text stopped. */
  sayOn(text: N["text"], values?: TextValues): Script {
    return this.#game.textBox.sayOn(this.#game.data.text(this.#id("text", text)), values);
  }

  /** Gives each text a box of its own, and closes the last. */
  *converse(...texts: N["text"][]): Script {
    for (const text of texts) {
      yield* this.say(text);
      yield* this.closeText();
    }
  }

  /** Takes the text box away without waiting for a button. */
  dropText(): void {
    this.#game.textBox.dismiss();
  }

  /** `PlaySoundWaitForCurrent`, and the wait for it in turn. */
  *sound(effect: Effect): Script {
    yield* this.speaker.finish();
    this.speaker.play(effect);
    yield* this.speaker.finish();
  }

  *cry(species: N["species"]): Script {
    this.speaker.cry(species);
    yield* this.speaker.finish();
  }

  /** Waits for a button, then closes the text box. The end of a script does this by itself. */
  closeText(): Script {
    return this.#game.textBox.close();
  }

  /** Lets the world go on for a while without the player. */
  *wait(ticks: number): Script {
    yield* this.closeText();
    for (let left = ticks; left > 0; left--) {
      this.#game.world.update(true);
      yield;
    }
  }

  face(who: Who<N>, direction: Direction): void {
    turn(this.#game, this.#walker(who), facingOf(direction));
  }

  /** Turns two towards each other. */
  meet(one: Who<N>, other: Who<N> = "player"): void {
    const [first, second] = [this.#walker(one), this.#walker(other)];
    turn(this.#game, first, towards(first, second.cellX, second.cellY));
    turn(this.#game, second, towards(second, first.cellX, first.cellY));
  }

  /** Puts a person on a cell at once, or back where the map has them. */
  place(who: N["talk"], cell?: Cell): void {
    const person = this.#person(who);
    if (cell) person.place(cell[0], cell[1]);
    else person.goHome();
    person.redraw();
  }

  /** Walks someone through whatever is in the way. The player takes no warp. */
  walk(who: Who<N>, path: Path): Script {
    return this.walkTogether([who, path]);
  }

  *walkTogether(...walks: (readonly [who: Who<N>, path: Path])[]): Script {
    yield* this.closeText();
    const moves = walks.map(([who, path]) => ({ walker: this.#walker(who), steps: stepsOf(path) }));
    yield* march(this.#game, moves);
  }

  /** Walks someone to a cell, round walls and people. */
  *walkTo(who: Who<N>, cellX: number, cellY: number): Script {
    yield* this.closeText();
    const walker = this.#walker(who);
    yield* march(this.#game, [{ walker, steps: wayTo(this.#game, walker, cellX, cellY) }]);
  }

  /** Walks a guide along a path, with the player a step behind. */
  *follow(guide: N["talk"], path: Path): Script {
    yield* this.closeText();
    yield* follow(this.#game, this.#person(guide), stepsOf(path));
  }

  /** Ends a scene by sending the player a step away, as the pad would: over a ledge, too. */
  *turnAway(direction: Direction): Script {
    yield* this.closeText();
    this.#game.field.force(facingOf(direction));
  }

  /** Floats a bubble over someone for a second. An open text stays. */
  emote(who: Who<N>, emotion: Emotion): Script {
    return emote(this.#game, this.#walker(who), emotion);
  }

  /** Fades the screen out, or back in. An open text stays. */
  fade(to: keyof typeof FADES): Script {
    return fade(this.#game, FADES[to], FADE_TICKS);
  }

  /** Hides a change behind a fade, where the cartridge makes it just off its screen. */
  *blink(change: () => void): Script {
    yield* fade(this.#game, FADE_BLACK, BLINK_TICKS);
    change();
    yield* fade(this.#game, 0, BLINK_TICKS);
  }

  /** Goes through the warp that the player has been walked onto. */
  *takeWarp(): Script {
    const warp = this.#game.world.area.warpAt(this.cellX, this.cellY);
    if (!warp) throw new Error(`There is no warp at ${this.cellX},${this.cellY}`);
    yield* this.closeText();
    yield* takeWarp(this.#game, warp);
  }

  /** Fades to a cell of a map. */
  *warp(map: N["map"], cellX: number, cellY: number): Script {
    yield* this.closeText();
    yield* this.#game.field.travel({ map: this.#id("map", map), cellX, cellY }, throughDoor);
  }

  /** Fights a trainer or a wild creature. A black-out ends the script. */
  battle(foe: Foe<N>): Script<Outcome> {
    return battleFoe(this.#game, foe);
  }

  /** What a trainer does by default: challenges and fights, or talks if already beaten. */
  challenge(talk: TalkRecord): Script {
    return challenge(this.#game, talk);
  }

  /** Gives the game to a menu or a battle, and goes on when that has popped itself. */
  *open<Opened extends State>(make: (game: Game) => Opened): Script<Opened> {
    const state = make(this.#game);
    this.#game.stack.push(state);
    yield;
    return state;
  }

  #id(kind: NameKind, ref: Ref<string>): number {
    return typeof ref === "number" ? ref : this.#game.data.id(kind, ref);
  }

  #walker(who: string): Walker {
    return who === "player" ? this.#game.world.player : this.#person(who);
  }

  #person(label: string): Person {
    const { data, world: { area: { map, people } } } = this.#game;
    const person = people.find(({ entry }) => data.talk(map.id, entry.textId)?.label === label);
    if (!person) throw new Error(`${map.name} has no person labelled ${label}`);
    return person;
  }

  #stageOffset({ stage, name } = this.#game.world.area.map): number {
    if (stage === NO_STAGE) throw new Error(`${name} has no script index`);
    return stage;
  }
}
