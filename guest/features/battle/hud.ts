/** One side's name, level and HP bar, in the corner opposite its fighter. */

import { HUD_TILES } from "../../../schema/hud-tiles.ts";
import { type Ink, INKS } from "../../../schema/ops.ts";
import type { Sprites } from "../../ui/display/sprites.ts";
import { barInk, barPixels, barTiles, drain, RED } from "../../ui/menu/hp-bar.ts";
import { ailmentOf, digitsOf, levelTiles } from "../../ui/menu/write.ts";
import { PARTY_SIZE } from "../../rules/party/player.ts";
import type { Script } from "../../base/script.ts";
import type { Portrait, Roster, Side } from "../../rules/battle/events.ts";
import { FloatingPanel } from "./floating-panel.ts";
import { SLOTS } from "./slots.ts";

/** `away` is the direction of the nearer edge of the screen. */
const PLACES = {
  enemy: { slot: SLOTS.enemyPanel, x: -35, y: 12, width: 114, away: -1 },
  player: { slot: SLOTS.playerPanel, x: 66, y: 69, width: 130, away: 1 },
} as const;
const HEIGHT = 24;
const SECOND_LINE = 10;
const ROSTER_WIDTH = PARTY_SIZE * 10 + 6;
const SLIDE_TICKS = 10;

/** An ailment colours the panel's rim. */
const RIMS: Record<string, Ink | undefined> = {
  PSN: "purple",
  BRN: "red",
  FRZ: "blue",
  PAR: "yellow",
  SLP: "grey",
};

export class Hud {
  /** Whom it shows, if anyone. */
  portrait: Portrait | undefined;
  readonly #side: Side;
  readonly #panel: FloatingPanel;

  constructor(sprites: Sprites, side: Side) {
    this.#side = side;
    this.#panel = new FloatingPanel(sprites, PLACES[side].slot);
  }

  get inDanger(): boolean {
    const { hp = 0, maxHp = 1 } = this.portrait ?? {};
    return hp > 0 && barInk(barPixels(hp, maxHp)) === RED;
  }

  /** `shift` moves it towards its edge of the screen. */
  show(portrait: Portrait, shift = 0): void {
    const { name, level, hp, maxHp } = this.portrait = portrait;
    const { x, y, width, away } = PLACES[this.#side];
    const ailment = hp > 0 ? ailmentOf(portrait) : undefined;
    const [panel, pixels] = [this.#panel, barPixels(hp, maxHp)];
    const rim = INKS.indexOf(RIMS[ailment ?? ""] ?? "plain");
    panel.draw(x + away * shift, y, width, HEIGHT, rim, () => {
      panel.write(0, 0, name);
      const badge = ailment ?? levelTiles(level);
      panel.write(width - 8 - 8 * badge.length, 0, badge);
      panel.write(0, SECOND_LINE, barTiles(pixels), barInk(pixels));
      if (this.#side === "player") {
        const figures = `${digitsOf(hp, 3)}/${digitsOf(maxHp, 3)}`;
        panel.write(width - 8 - 8 * figures.length, SECOND_LINE, figures);
      }
    });
  }

  *slideIn(portrait: Portrait): Script {
    for (let left = SLIDE_TICKS - 1; left >= 0; left--) {
      this.show(portrait, left * left * 2);
      yield;
    }
  }

  *drain(from: number, to: number, maxHp: number): Script {
    const { portrait } = this;
    if (portrait) yield* drain(from, to, maxHp, (hp) => this.show({ ...portrait, hp, maxHp }));
  }

  /** `SetupPokeballs`: a ball for each of a party. */
  showRoster(roster: Roster): void {
    this.portrait = undefined;
    const { x, y, width, away } = PLACES[this.#side];
    const [left, top] = away < 0 ? [x, y] : [x + width - ROSTER_WIDTH, y + SECOND_LINE];
    this.#panel.draw(left, top, ROSTER_WIDTH, HEIGHT - SECOND_LINE, 0, () => {
      for (let slot = 0; slot < PARTY_SIZE; slot++) {
        const ink = roster[slot] === "healthy" ? RED : INKS.indexOf("grey");
        this.#panel.write(slot * 10, 0, [HUD_TILES[roster[slot] ?? "vacant"]], ink);
      }
    });
  }

  hide(): void {
    this.portrait = undefined;
    this.#panel.hide();
  }
}
