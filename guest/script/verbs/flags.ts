import { type Badge, BADGES, hasBadge } from "../../rules/party/player.ts";
import type { Names } from "../names.ts";
import type { FieldContext } from "../../world/context.ts";
import type { Ref } from "../../data/game-data.ts";
import { setStageOf } from "../../world/story-flags.ts";

/** Where the player is, and what the save remembers of the story. */
export function flagVerbs<N extends Names>(game: FieldContext) {
  const { data, progress, world } = game;
  return {
    playerAt(cellX: number, cellY: number): boolean {
      return world.player.cellX === cellX && world.player.cellY === cellY;
    },

    /** Whether the last warp that the player took was on this map. */
    cameFrom(map: N["map"]): boolean {
      return game.field.cameFrom?.map === data.id("map", map);
    },

    /** `Random`: from 0 to 255. */
    random(): number {
      return game.rng.byte();
    },

    /** Sets the script index of another map. */
    setStageOf(map: N["map"], index: number): void {
      setStageOf(game, map, index);
    },

    has(event: Ref<N["event"]>): boolean {
      return progress.events.has(data.id("event", event));
    },

    set(event: Ref<N["event"]>, on = true): void {
      progress.events.set(data.id("event", event), on);
    },

    /** Shows or hides a toggled person, on any map. */
    toggle(toggle: Ref<N["toggle"]>, visible: boolean): void {
      world.crowd.toggle(data.id("toggle", toggle), visible);
    },

    hasBadge(badge: Badge): boolean {
      return hasBadge(progress, badge);
    },

    awardBadge(badge: Badge): void {
      progress.badges |= BADGES[badge];
    },
  };
}
