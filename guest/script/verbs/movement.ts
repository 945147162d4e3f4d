import { type Direction, facingOf } from "../../../schema/records/facing.ts";
import { FADE_BLACK, FADE_WHITE } from "../../ui/display/display.ts";
import { rideLift } from "../../world/lift.ts";
import { fade, throughDoor } from "../../world/transitions.ts";
import { towards, type Walker } from "../../world/walker.ts";
import { takeWarp } from "../../world/warp.ts";
import { follow, march, type Path, stepsOf, turn, wayTo } from "../../world/scripted-walks.ts";
import { emote, type Emotion } from "../../world/emote.ts";
import { sail, type Voyage } from "../sailing.ts";
import type { Script } from "../../base/script.ts";
import type { Person } from "../../world/area.ts";
import type { Names } from "../names.ts";
import type { WorldContext } from "../../world/world.ts";
import type { FieldContext } from "../../world/context.ts";
import type { Cell } from "../../data/pack-data.ts";

const FADES = { black: FADE_BLACK, white: FADE_WHITE, in: 0 };
export const FADE_TICKS = 24;
const BLINK_TICKS = 12;

/** The player, or the person of the current map who has this label, or the second who has. */
type Who<N extends Names> = "player" | N["talk"] | { readonly second: N["talk"] };

/** Who goes where. Verbs that move the world first close the text box, once it has been read. */
export function movementVerbs<N extends Names>(game: FieldContext) {
  const { data, field, textBox, world } = game;
  const walker = (who: Who<N>): Walker => {
    if (typeof who === "object") return personLabelled(game, who.second, 1);
    return who === "player" ? world.player : personLabelled(game, who);
  };

  function* walkTogether(...walks: (readonly [who: Who<N>, path: Path])[]): Script {
    yield* textBox.close();
    const moves = walks.map(([who, path]) => ({ walker: walker(who), steps: stepsOf(path) }));
    yield* march(game, moves);
  }

  return {
    /** Lets the world go on for a while without the player. */
    *wait(ticks: number): Script {
      yield* textBox.close();
      for (let left = ticks; left > 0; left--) {
        world.update(true);
        yield;
      }
    },

    face(who: Who<N>, direction: Direction): void {
      turn(game, walker(who), facingOf(direction));
    },

    /** Turns two towards each other. */
    meet(one: Who<N>, other: Who<N> = "player"): void {
      const [first, second] = [walker(one), walker(other)];
      turn(game, first, towards(first, second.cellX, second.cellY));
      turn(game, second, towards(second, first.cellX, first.cellY));
    },

    /** Puts a person on a cell at once, or back where the map has them. */
    place(who: N["talk"], cell?: Cell): void {
      const person = personLabelled(game, who);
      if (cell) person.place(cell[0], cell[1]);
      else person.goHome();
      person.redraw();
    },

    /** Walks someone through whatever is in the way. The player takes no warp. */
    walk(who: Who<N>, path: Path): Script {
      return walkTogether([who, path]);
    },

    walkTogether,

    /** Walks someone to a cell, round walls and people. */
    *walkTo(who: Who<N>, cellX: number, cellY: number): Script {
      yield* textBox.close();
      const steps = wayTo(game, walker(who), cellX, cellY);
      yield* march(game, [{ walker: walker(who), steps }]);
    },

    /** Walks a guide along a path, with the player a step behind. */
    *follow(guide: N["talk"], path: Path): Script {
      yield* textBox.close();
      yield* follow(game, personLabelled(game, guide), stepsOf(path));
    },

    /** Ends a scene by sending the player a step away, as the pad would: over a ledge, too. */
    *turnAway(direction: Direction): Script {
      yield* textBox.close();
      field.force(facingOf(direction));
    },

    /** Floats a bubble over someone for a second. An open text stays. */
    emote(who: Who<N>, emotion: Emotion): Script {
      game.camera.attend(walker(who));
      return emote(game, walker(who), emotion);
    },

    /** Fades the screen out, or back in. An open text stays. */
    fade(to: keyof typeof FADES): Script {
      return fade(game, FADES[to], FADE_TICKS);
    },

    /** Hides a change behind a fade, where the cartridge makes it just off its screen. */
    *blink(change: () => void): Script {
      yield* fade(game, FADE_BLACK, BLINK_TICKS);
      change();
      yield* fade(game, 0, BLINK_TICKS);
    },

    /** Fades to a cell of a map. */
    *warp(map: N["map"], cellX: number, cellY: number): Script {
      yield* textBox.close();
      yield* field.travel({ map: data.id("map", map), cellX, cellY }, throughDoor);
      field.feelForMat();
    },

    /** Goes through the warp that the player has been walked onto. */
    *takeWarp(): Script {
      const { cellX, cellY } = world.player;
      const warp = world.area.warpAt(cellX, cellY);
      if (!warp) throw new Error(`There is no warp at ${cellX},${cellY}`);
      yield* textBox.close();
      yield* takeWarp(game, warp);
    },

    /** Chooses the outdoor map that this one's exits lead to. */
    setLastMap(map: N["map"]): void {
      game.progress.lastMap = data.id("map", map);
    },

    /** Points every warp of the current map, as a lift does: by default, back where the player was. */
    pointWarps(to?: { map: N["map"]; warp: number }): void {
      const target = to ? { map: data.id("map", to.map), warp: to.warp } : field.cameFrom;
      world.area.pointWarps(target);
    },

    /** Asks which of a lift's floors the player wants, and goes there. */
    rideLift(): Script {
      return rideLift(game);
    },

    /** Changes a block of the current map, until the player leaves it. */
    replaceBlock(blockX: number, blockY: number, block: number): void {
      world.replaceBlock(blockX, blockY, block);
    },

    /** Opens and shuts those of the map's `doors` whose events have changed, in plain view. */
    moveDoors(): Script {
      return game.hooks.story().moveDoors();
    },

    /** Moves the things of this map that its look calls vessels. */
    sail(voyage: Voyage): Script {
      return sail(game, voyage);
    },
  };
}

export function personLabelled(
  { data, world: { area: { map, people } } }: WorldContext,
  label: string,
  nth = 0,
): Person {
  const person =
    people.filter(({ entry }) => data.talk(map.id, entry.textId)?.label === label)[nth];
  if (!person) throw new Error(`${map.name} has no person labelled ${label}`);
  return person;
}
