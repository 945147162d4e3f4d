import { type Motion, MOTIONS } from "../../../schema/arena.ts";
import { OPS } from "../../../schema/ops.ts";
import { type Wash, WASHES } from "../../../schema/pictures.ts";
import { NO_TINT, type Tint } from "../../ui/display/display.ts";
import type { PartyList } from "../../ui/menu/party-list.ts";
import type { Script } from "../../base/script.ts";
import type { Side } from "../../rules/battle/events.ts";
import { relight } from "../../world/light.ts";
import type { WorldContext } from "../../world/world.ts";
import { Actor } from "./actor.ts";
import { Director } from "./director.ts";
import { hideShape } from "./evolution-view.ts";
import { Hud } from "./hud.ts";

/** The sprites that an animation may use, from slot 0. */
export const ANIMATION_SLOTS = 128;
export const DIM_TICKS = 6;
const DIM_STEP = 15;

/** A battle's picture: the arena, its two fighters, their trainers and their HUDs. */
export class BattleView {
  readonly fighters: Record<Side, Actor>;
  readonly huds: Record<Side, Hud>;
  readonly trainers: Record<Side, Actor>;
  readonly director: Director;
  /** The party's screen, while medicine works there. */
  partyList: PartyList | undefined;
  /** The player's fighter came in on foot, and so goes off that way. */
  isPartnerOut = false;
  /** In 256ths: how far the lights are down, for an animation's tiles to stand out. */
  #dimness = 0;

  /** Takes the place of the field until `close`. */
  constructor(readonly game: WorldContext) {
    const { display, world: { player } } = game;
    display.ops.write(OPS.arena, player.cellX, player.cellY);
    display.showsArena = true;
    this.fighters = { player: new Actor(game, "player"), enemy: new Actor(game, "enemy") };
    this.huds = {
      player: new Hud(display.screen, "player"),
      enemy: new Hud(display.screen, "enemy"),
    };
    this.trainers = {
      player: new Actor(game, "player", "trainer"),
      enemy: new Actor(game, "enemy", "trainer"),
    };
    this.director = new Director(game, this.huds);
    // A cave too dark to walk in is still light enough to fight in.
    if (display.daylight.darkness === "unlit") display.daylight.darken("dim");
  }

  /** A trainer throws the ball that their fighter is about to come out of. */
  toss(side: Side, ticks: number): void {
    this.game.display.ops.write(OPS.toss, side === "player" ? 0 : 1, ticks);
  }

  /** Throws particles and light about a fighter. */
  burst(side: Side, wash: Wash, motion: Motion): void {
    const { ops } = this.game.display;
    ops.write(OPS.burst, side === "player" ? 0 : 1, WASHES[wash], MOTIONS.indexOf(motion));
  }

  /** Colours the place's own light. */
  light([red, green, blue]: Tint = NO_TINT): void {
    const warm = 256 - this.#dimness, cool = 256 - (this.#dimness * 2 / 3 | 0);
    this.game.display.tint = [red * warm >> 8, green * warm >> 8, blue * cool >> 8];
  }

  /** Brings the lights down, or up again. */
  *dim(down: boolean): Script {
    for (let tick = 1; tick <= DIM_TICKS; tick++) {
      this.#dimness = DIM_STEP * (down ? tick : DIM_TICKS - tick);
      this.light();
      yield;
    }
  }

  jolt(x: number, y: number): void {
    this.game.display.ops.write(OPS.shake, x, y);
  }

  /** Shakes the camera by up to so many screen pixels, dying away. */
  *shake(x: number, y: number, ticks: number, swingTicks = 2): Script {
    for (let left = ticks - 1; left >= 0; left--) {
      const swing = left / swingTicks & 1;
      this.jolt((swing ? x : -x) * left / ticks | 0, swing * y * left / ticks | 0);
      yield;
    }
  }

  /** Sounds the alarm while the player's bar is red. */
  watchHealth(): void {
    this.game.speaker.setAlarm(this.huds.player.inDanger);
  }

  close(): void {
    const { display, speaker, textBox } = this.game;
    display.ops.write(OPS.endArena);
    display.showsArena = false;
    display.sprites.hide(0, ANIMATION_SLOTS);
    this.huds.player.hide();
    this.huds.enemy.hide();
    hideShape(this.game);
    speaker.setAlarm(false);
    textBox.dismiss();
    relight(this.game);
  }
}

export const foeOf = (side: Side): Side => side === "player" ? "enemy" : "player";
