import { WASHES } from "../../../../schema/pictures.ts";
import type { Side } from "../../../rules/battle/events.ts";
import type { Actor } from "../actor.ts";
import { ANIMATION_SLOTS, type BattleView, foeOf } from "../view.ts";
import type { PlacedTile } from "./frames.ts";

/** The Game Boy shows nothing of a sprite from here on. */
const RIGHT_EDGE = 168;
const BOTTOM_EDGE = 160;
/** As many sprites as it has. */
const MOST_TILES = 40;

/** What one animation plays on: who acts, who is acted on, and the tiles that it has put up. */
export class AnimationContext {
  readonly user: Actor;
  readonly target: Actor;
  /** One of the `WASHES`, for its tiles. */
  wash: number = WASHES.plain;

  constructor(readonly view: BattleView, readonly side: Side) {
    this.user = view.fighters[side];
    this.target = view.fighters[foeOf(side)];
  }

  /** The middle of the user, as a tile's place. */
  get home(): readonly [x: number, y: number] {
    return this.side === "player" ? [40, 84] : [128, 44];
  }

  pictureOf(sheet: number): number {
    return this.view.game.data.picture(sheet === 0 ? "MoveAnimationTiles0" : "MoveAnimationTiles1");
  }

  /** Shows tiles of a sheet from the slot `first`, and returns the slot after them. */
  draw(sheet: number, tiles: readonly PlacedTile[], first = 0): number {
    const { sprites } = this.view.game.display;
    const picture = this.pictureOf(sheet);
    const count = Math.min(tiles.length, MOST_TILES - first);
    const drop = count > 0 ? dropAt(tiles[0].x + tiles[count - 1].x >> 1) : 0;
    for (let index = 0; index < count; index++) {
      const { x, y, tile, flips } = tiles[index];
      const slot = first + index;
      if (x === 0 || x >= RIGHT_EDGE || y >= BOTTOM_EDGE) sprites.hide(slot);
      else sprites.tile(slot, picture, tile, x - 8, y - 16 + drop, this.wash | flips);
    }
    return first + count;
  }

  clear(): void {
    this.view.game.display.sprites.hide(0, ANIMATION_SLOTS);
  }
}

/** The fighters stand closer in height than on the cartridge, so tiles drop as they near the enemy. */
function dropAt(x: number): number {
  return Math.max(-1, Math.min(9, (x - 60) / 5 | 0));
}
