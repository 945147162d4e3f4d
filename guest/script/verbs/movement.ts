import { type Direction, facingOf } from "../../../schema/records/facing.ts";
import { FADE_BLACK, FADE_WHITE } from "../../ui/display/display.ts";
import { rideLift } from "../../world/lift.ts";
import type { Person } from "../../world/person.ts";
import { fade, throughDoor } from "../../world/transitions.ts";
import type { Walker } from "../../world/walker.ts";
import { takeWarp } from "../../world/warp.ts";
import { follow, march, type Path, stepsOf, towards, turn, wayTo } from "../choreography.ts";
import { moveDoors } from "../doors.ts";
import { emote, type Emotion } from "../emote.ts";
import { sail, type Voyage } from "../sailing.ts";
import type { Script } from "../../base/script.ts";
import type { Cell, Names } from "../story.ts";
import { Speech } from "./speech.ts";

const FADES = { black: FADE_BLACK, white: FADE_WHITE, in: 0 };
const FADE_TICKS = 24;
const BLINK_TICKS = 12;

/** The player, or the person of the current map who has this label. */
type Who<N extends Names> = "player" | N["talk"];

/** Who goes where. Verbs that move the world first close the text box, once it has been read. */
export class MovementVerbs<N extends Names> extends Speech<N> {
  /** Lets the world go on for a while without the player. */
  *wait(ticks: number): Script {
    yield* this.closeText();
    for (let left = ticks; left > 0; left--) {
      this.game.world.update(true);
      yield;
    }
  }

  face(who: Who<N>, direction: Direction): void {
    turn(this.game, this.#walker(who), facingOf(direction));
  }

  /** Turns two towards each other. */
  meet(one: Who<N>, other: Who<N> = "player"): void {
    const [first, second] = [this.#walker(one), this.#walker(other)];
    turn(this.game, first, towards(first, second.cellX, second.cellY));
    turn(this.game, second, towards(second, first.cellX, first.cellY));
  }

  /** Puts a person on a cell at once, or back where the map has them. */
  place(who: N["talk"], cell?: Cell): void {
    const person = this.person(who);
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
    yield* march(this.game, moves);
  }

  /** Walks someone to a cell, round walls and people. */
  *walkTo(who: Who<N>, cellX: number, cellY: number): Script {
    yield* this.closeText();
    const walker = this.#walker(who);
    yield* march(this.game, [{ walker, steps: wayTo(this.game, walker, cellX, cellY) }]);
  }

  /** Walks a guide along a path, with the player a step behind. */
  *follow(guide: N["talk"], path: Path): Script {
    yield* this.closeText();
    yield* follow(this.game, this.person(guide), stepsOf(path));
  }

  /** Ends a scene by sending the player a step away, as the pad would: over a ledge, too. */
  *turnAway(direction: Direction): Script {
    yield* this.closeText();
    this.game.field.force(facingOf(direction));
  }

  /** Floats a bubble over someone for a second. An open text stays. */
  emote(who: Who<N>, emotion: Emotion): Script {
    return emote(this.game, this.#walker(who), emotion);
  }

  /** Fades the screen out, or back in. An open text stays. */
  fade(to: keyof typeof FADES): Script {
    return fade(this.game, FADES[to], FADE_TICKS);
  }

  /** Hides a change behind a fade, where the cartridge makes it just off its screen. */
  *blink(change: () => void): Script {
    yield* fade(this.game, FADE_BLACK, BLINK_TICKS);
    change();
    yield* fade(this.game, 0, BLINK_TICKS);
  }

  /** Fades to a cell of a map. */
  *warp(map: N["map"], cellX: number, cellY: number): Script {
    yield* this.closeText();
    yield* this.game.field.travel({ map: this.id("map", map), cellX, cellY }, throughDoor);
  }

  /** Goes through the warp that the player has been walked onto. */
  *takeWarp(): Script {
    const warp = this.game.world.area.warpAt(this.cellX, this.cellY);
    if (!warp) throw new Error(`There is no warp at ${this.cellX},${this.cellY}`);
    yield* this.closeText();
    yield* takeWarp(this.game, warp);
  }

  /** Chooses the outdoor map that this one's exits lead to. */
  setLastMap(map: N["map"]): void {
    this.game.progress.lastMap = this.id("map", map);
  }

  /** Points every warp of the current map, as a lift does: by default, back where the player was. */
  pointWarps(to?: { map: N["map"]; warp: number }): void {
    const { field, world } = this.game;
    const target = to ? { map: this.id("map", to.map), warp: to.warp } : field.cameFrom;
    for (const warp of world.area.map.warps) Object.assign(warp, target);
  }

  /** Asks which of a lift's floors the player wants, and goes there. */
  rideLift(): Script {
    return rideLift(this.game);
  }

  /** Changes a block of the current map, until the player leaves it. */
  replaceBlock(blockX: number, blockY: number, block: number): void {
    this.game.world.replaceBlock(blockX, blockY, block);
  }

  /** Opens and shuts those of the map's `doors` whose events have changed, in plain view. */
  moveDoors(): Script {
    return moveDoors(this.game);
  }

  /** Moves the things of this map that its look calls vessels. */
  sail(voyage: Voyage): Script {
    return sail(this.game, voyage);
  }

  #walker(who: string): Walker {
    return who === "player" ? this.game.world.player : this.person(who);
  }

  protected person(label: string): Person {
    const { data, world: { area: { map, people } } } = this.game;
    const person = people.find(({ entry }) => data.talk(map.id, entry.textId)?.label === label);
    if (!person) throw new Error(`${map.name} has no person labelled ${label}`);
    return person;
  }
}
