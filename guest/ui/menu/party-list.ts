/** `DrawPartyMenu`: the party on a page of its own, with the talk box. */

import { BUTTONS } from "../../../schema/host.ts";
import type { Script } from "../../base/script.ts";
import type { Ui } from "../context.ts";
import { say, showPrompt } from "../text/menu-text.ts";
import type { Cursor, Painter } from "../view/painter.ts";
import { drain } from "./hp-bar.ts";
import { keepScreen, openMenu } from "./menu.ts";
import { paintParty, type PartyPage } from "./party-view.ts";
import { isPartner } from "../../rules/party/partner.ts";

const NAME = "party";

export class PartyList implements PartyPage {
  moving: PartyPage["moving"];
  /** Brings back what it covered. */
  readonly close: () => void;
  readonly #game: Ui;

  /** Its first `choose` covers the screen, until `close`. */
  constructor(game: Ui, public remark: PartyPage["remark"] = undefined) {
    this.#game = game;
    this.close = keepScreen(game);
  }

  /** Call it when the party has changed. */
  draw(): void {
    this.#game.display.screen.repaint({ name: NAME });
  }

  /**
   * Shows a text, and returns the slot chosen, or nothing for B or a partner that is staying.
   * `marked` waits to change places.
   */
  *choose(prompt: string, start = 0, marked?: number): Script<number | undefined> {
    const game = this.#game;
    const paint = (painter: Painter, cursor: Cursor) => paintParty(game, painter, this, cursor);
    const { data: { battleData }, progress } = game;
    const count = progress.party.length;
    yield* showPrompt(game, prompt);
    const menu = { name: NAME, isPage: true, count, wraps: true, start, marked, paint };
    const { index, button } = yield* openMenu(game, menu);
    if (button !== BUTTONS.A) return;
    const isAway = progress.partner.isStaying &&
      isPartner(battleData, progress, progress.party[index]);
    if (!isAway) return index;
    yield* say(game, battleData.partner!.texts.noAnswer);
  }

  /** Fills or drains one bar. */
  *showHp(slot: number, from: number, to: number): Script {
    yield* drain(from, to, this.#game.progress.party[slot].stats.hp, (hp) => {
      this.moving = { slot, hp };
      this.draw();
    });
    this.moving = undefined;
  }
}

/** `DisplayPartyMenu` for someone who asks for a creature: its slot, or nothing for B. */
export function* pickFromParty(game: Ui): Script<number | undefined> {
  const list = new PartyList(game);
  const slot = yield* list.choose("PartyMenuNormalText");
  list.close();
  return slot;
}
