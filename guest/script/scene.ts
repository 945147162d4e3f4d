import { type Direction, DIRECTIONS, facingOf } from "../../schema/records/facing.ts";
import { NO_STAGE } from "../../schema/records/map.ts";
import type { NameKind } from "../../schema/records/names.ts";
import type { Person } from "../field/person.ts";
import { throughDoor } from "../field/transitions.ts";
import { STROLL, WALK } from "../field/walker.ts";
import type { Game } from "../game.ts";
import type { Speaker } from "../sound/speaker.ts";
import type { State } from "../state-stack.ts";
import type { TextValues } from "../text/printer.ts";
import type { Script } from "./script.ts";
import type { Names } from "./story.ts";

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
    this.speaker.playSong(this.#game.world.area.map.song);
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
    if (who === "player") return this.#game.field.face(facingOf(direction));
    const person = this.#person(who);
    person.facing = facingOf(direction);
    person.redraw();
  }

  /** Walks someone through whatever is in the way. The player takes no warp. */
  *walk(who: Who<N>, path: readonly Direction[]): Script {
    yield* this.closeText();
    const { world } = this.#game;
    const person = who === "player" ? undefined : this.#person(who);
    const walker = person ?? world.player;
    if (person) person.directed = true;
    while (walker.pace !== 0) yield* this.wait(1);
    for (const direction of path) {
      this.face(who, direction);
      walker.startStep(facingOf(direction), person ? STROLL : WALK);
      while (walker.pace !== 0) {
        world.update(world.player.pace === 0);
        yield;
      }
    }
    if (person) person.directed = false;
    world.player.strideTicks = 0;
    world.drawPlayer();
  }

  /** Fades to a cell of a map. */
  *warp(map: N["map"], cellX: number, cellY: number): Script {
    yield* this.closeText();
    yield* this.#game.field.travel({ map: this.#id("map", map), cellX, cellY }, throughDoor);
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

  #person(label: string): Person {
    const { data, world: { area: { map, people } } } = this.#game;
    const person = people.find(({ entry }) => data.talk(map.id, entry.textId)?.label === label);
    if (!person) throw new Error(`${map.name} has no person labelled ${label}`);
    return person;
  }

  #stageOffset(): number {
    const { stage, name } = this.#game.world.area.map;
    if (stage === NO_STAGE) throw new Error(`${name} has no script index`);
    return stage;
  }
}
