import type { View } from "../../ui/display/view.ts";
import type { Walker } from "../walker.ts";
import { bearingOf, turnBetween } from "./bearings.ts";

const WATCH_TICKS = 24;
/** Anyone farther off than this, in pixels along either axis, is not framed. */
const REACH_PIXELS = 128;
/** Third person looks this far to one side of a speaker, so that the player does not hide them. */
const SHOULDER = 420;

/** Frames whoever a scene is about. */
export class Attention {
  /** Whoever last spoke, moved or was turned in this scene. */
  person: Pick<Walker, "billboard"> | undefined;
  readonly #view: View;
  readonly #player: Walker;
  #ticksToLookAway = 0;

  constructor(view: View, player: Walker) {
    this.#view = view;
    this.#player = player;
  }

  /** Plays a tick, and says whether someone is framed. */
  tick(isCut: boolean): boolean {
    const view = this.#view;
    const entity = this.person && this.#isNear(this.person) ? this.person.billboard.entity : 0;
    if (this.#ticksToLookAway > 0) this.#ticksToLookAway--;
    else if (entity !== view.speaker) {
      // The core frames one at a time, so it lets one go before it takes up the next.
      if (view.speaker !== 0 && !isCut) this.#ticksToLookAway = WATCH_TICKS;
      view.watch(view.speaker === 0 ? entity : 0, isCut ? 0 : WATCH_TICKS);
    }
    return entity !== 0;
  }

  /** The yaw that faces them, or that looks past the shoulder which is nearer to `from`. */
  bearing(isOverShoulder: boolean, from: number): number {
    const { x, y } = this.person!.billboard, own = this.#player.billboard;
    if (x === own.x && y === own.y) return from;
    const bearing = bearingOf(x - own.x, y - own.y);
    if (!isOverShoulder) return bearing;
    return bearing + (turnBetween(bearing, from) > 0 ? SHOULDER : -SHOULDER);
  }

  #isNear({ billboard: { sprite, x, y } }: Pick<Walker, "billboard">): boolean {
    const own = this.#player.billboard;
    return sprite !== 0 && Math.max(Math.abs(x - own.x), Math.abs(y - own.y)) <= REACH_PIXELS;
  }
}
