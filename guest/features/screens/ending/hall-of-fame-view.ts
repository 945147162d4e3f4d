/** The Hall of Fame's room, shown as a battle's arena is, with one creature in a spotlight. */

import { type Shot, SHOTS } from "../../../../schema/arena.ts";
import { OPS } from "../../../../schema/ops.ts";
import { WASHES } from "../../../../schema/pictures.ts";
import type { Script } from "../../../base/script.ts";
import type { HallOfFameMember } from "../../../rules/save/hall-of-fame.ts";
import type { Tint } from "../../../ui/display/display.ts";
import type { Words } from "../../../ui/view/font.ts";
import { relight } from "../../../world/light.ts";
import type { WorldContext } from "../../../world/world.ts";
import { Actor } from "../../battle/actor.ts";
import { CENTRE_STAGE, SPOTLIGHT } from "../spotlight.ts";
import { bannerView, memberPlaque, PLAQUE, playerPlaque, teamView } from "./plaques.ts";

const LAMPLIGHT: Tint = [256, 240, 216];
const WITHIN_BALL = { ...CENTRE_STAGE, width: 0, height: 0 };
const GROW_TICKS = 16;

export class HallOfFameView {
  readonly #game: WorldContext;
  readonly #actor: Actor;

  /** Takes the place of the field, near a cell, until `close`. */
  constructor(game: WorldContext, cellX: number, cellY: number) {
    const { display } = this.#game = game;
    display.ops.write(OPS.arena, cellX, cellY);
    display.tint = LAMPLIGHT;
    display.screen.views = [SPOTLIGHT];
    this.#actor = new Actor(game, "player");
  }

  film(shot: Shot, ticks: number): void {
    this.#game.display.ops.write(OPS.shot, SHOTS.indexOf(shot), ticks);
  }

  /** Comes out of its ball and cries or speaks, over what `HoFDisplayMonInfo` tells of it. */
  *present(member: HallOfFameMember, title: Words, sample?: string): Script {
    const { data, display, speaker } = this.#game;
    display.screen.show(bannerView(title));
    this.#actor.wear(data.likeness(member.species, "front"), WITHIN_BALL);
    this.#actor.show(WASHES.white);
    yield* this.#actor.move(CENTRE_STAGE, GROW_TICKS);
    this.#actor.show();
    display.screen.show(memberPlaque(this.#game, member));
    if (sample) speaker.sample(sample);
    else speaker.cry(member.species);
    yield* this.#actor.move({ up: 4 }, 8);
    yield* this.#actor.move(CENTRE_STAGE, 8);
  }

  *recall(): Script {
    this.#game.display.screen.hide(PLAQUE);
    this.#actor.show(WASHES.white);
    yield* this.#actor.move(WITHIN_BALL, GROW_TICKS);
    this.#actor.hide();
  }

  /** Raises the lights on the player and the whole party. */
  poseTogether(): void {
    const game = this.#game;
    const { screen } = game.display;
    screen.hide(SPOTLIGHT.name);
    screen.views = [teamView(game), ...screen.views, playerPlaque(game)];
  }

  makeRoomForTalk(): void {
    this.#game.display.screen.hide(PLAQUE);
  }

  close(): void {
    const { display } = this.#game;
    display.ops.write(OPS.endArena);
    display.screen.clear();
    relight(this.#game);
  }
}
