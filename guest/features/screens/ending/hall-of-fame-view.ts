/** The Hall of Fame's room, shown as a battle's arena is, with one creature in a spotlight. */

import { encodeCharacters } from "../../../../schema/charmap.ts";
import { OPS } from "../../../../schema/ops.ts";
import { NEAR_FEET_X, RIGS, WASHES } from "../../../../schema/pictures.ts";
import { TEXT_COMMANDS } from "../../../../schema/records/text.ts";
import { Card, STANDING } from "../../battle/card.ts";
import type { Tint } from "../../../ui/display/display.ts";
import { panelFill } from "../../../ui/display/sprites.ts";
import type { HallOfFameMember } from "../../../rules/save/hall-of-fame.ts";
import type { Script } from "../../../base/script.ts";
import { splitAt, textOf } from "../../../ui/text/menu-text.ts";
import type { WorldContext } from "../../../world/world.ts";
import { relight } from "../../../world/light.ts";
import { BOTTOM_Y, Captions, HEADING, LINE_PIXELS, MIDDLE_X, SLOTS, TOP_Y } from "./captions.ts";

const LAMPLIGHT: Tint = [256, 240, 216];
/** The near fighter's card, brought to the middle of the screen. */
const CENTRED = { ...STANDING, forward: MIDDLE_X + 40 - NEAR_FEET_X / 2 };
const WITHIN_BALL = { ...CENTRED, width: 0, height: 0 };
const SIDE_SLOTS = SLOTS.topBand - SLOTS.sides;
const GROW_TICKS = 16;

export class HallOfFameView {
  readonly captions: Captions;
  readonly #game: WorldContext;
  readonly #card: Card;

  /** Takes the place of the field, near a cell, until `close`. */
  constructor(game: WorldContext, cellX: number, cellY: number) {
    const { display } = this.#game = game;
    display.ops.write(OPS.arena, cellX, cellY);
    display.tint = LAMPLIGHT;
    this.#card = new Card(game, "player");
    this.captions = new Captions(game);
    this.captions.shade();
    display.sprites.panel(SLOTS.topBand, -40, 8, 240, 18, panelFill(0, 3, 200));
    this.#darkenSides();
  }

  film(rig: keyof typeof RIGS, ticks: number): void {
    this.#game.display.ops.write(OPS.rig, RIGS[rig], ticks);
  }

  /** Comes out of its ball and cries, over what `HoFDisplayMonInfo` tells of it. */
  *present(member: HallOfFameMember, title: ArrayLike<number>): Script {
    const { data, speaker } = this.#game;
    this.captions.erase();
    this.captions.centre(title, TOP_Y, HEADING);
    this.#card.wear(data.likeness(member.species, "front"), WITHIN_BALL);
    this.#card.show(WASHES.white);
    yield* this.#card.move(CENTRED, GROW_TICKS);
    this.#card.show();
    this.#describe(member);
    speaker.cry(member.species);
    yield* this.#card.move({ up: 4 }, 8);
    yield* this.#card.move(CENTRED, 8);
  }

  *recall(): Script {
    this.#card.show(WASHES.white);
    yield* this.#card.move(WITHIN_BALL, GROW_TICKS);
    this.#card.hide();
  }

  raiseLights(): void {
    this.#game.display.sprites.hide(SLOTS.sides, SIDE_SLOTS);
  }

  close(): void {
    const { display } = this.#game;
    display.ops.write(OPS.endArena);
    display.sprites.hide(0, SLOTS.end);
    relight(this.#game);
  }

  /** Light laid over the card would pale it, so the spotlight is made of the dark on either side. */
  #darkenSides(): void {
    for (let slot = 0; slot < SIDE_SLOTS; slot++) {
      const width = 84 - 5 * (slot >> 1);
      const x = slot & 1 ? 200 - width : -40;
      this.#game.display.sprites.panel(SLOTS.sides + slot, x, 8, width, 136, panelFill(0, 3, 36));
    }
  }

  #describe({ species, level, nickname }: HallOfFameMember): void {
    const { battleData } = this.#game.data;
    const { type1, type2 } = battleData.species(species);
    const [levelLabel] = splitAt(textOf(this.#game, "HoFMonInfoText"), TEXT_COMMANDS.next);
    const types = [...new Set([type1, type2])]
      .flatMap((type) => [...encodeCharacters("/"), ...battleData.type(type).displayName]).slice(1);
    this.captions.centre(nickname, BOTTOM_Y - 3 * LINE_PIXELS - 2, HEADING);
    this.captions.centre(
      [...levelLabel, ...encodeCharacters(`${level}`)],
      BOTTOM_Y - 2 * LINE_PIXELS,
    );
    this.captions.centre(types, BOTTOM_Y - LINE_PIXELS);
  }
}
