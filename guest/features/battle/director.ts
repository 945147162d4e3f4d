/** Chooses a battle's shots, from its events and those that are still to come. */

import { type Shot, SHOTS } from "../../../schema/arena.ts";
import { OPS } from "../../../schema/ops.ts";
import type { BattleEvent, Side } from "../../rules/battle/events.ts";
import type { Ui } from "../../ui/context.ts";
import type { Hud } from "./hud.ts";

const CLOSE_UPS = { player: ["near", "nearLow"], enemy: ["far", "farLow"] } as const;
const PUSH_TICKS = 150;
const SETTLE_TICKS = 6;
const RELAX_TICKS = 50;

const HARD_BLOWS = ["CriticalHitText", "OHKOText"];

export class Director {
  /** Whether the blow of the animation that is playing deserves a shot of its own. */
  isHardBlow = false;
  readonly #game: Ui;
  readonly #huds: Record<Side, Hud>;
  #shot: Shot = "close";
  #isCloseUp = false;

  constructor(game: Ui, huds: Record<Side, Hud>) {
    this.#game = game;
    this.#huds = huds;
  }

  /** It cuts from a close-up, whatever `ticks` is. */
  film(shot: Shot, ticks: number): void {
    if (shot !== this.#shot) this.#move(shot, this.#isCloseUp ? 0 : ticks);
    this.#setCloseUp(false);
  }

  /** For whatever takes no shot of its own, and for the menus. */
  relax(): void {
    this.film("waiting", RELAX_TICKS);
  }

  /** Cuts to one fighter, and closes in on it or backs away. With animations off there are no cuts. */
  cutTo(side: Side, way: "in" | "out"): void {
    if (!this.#game.settings.battleAnimations) return;
    const [usual, low] = CLOSE_UPS[side];
    this.#move(way === "in" ? usual : low, 0);
    this.#move(way === "in" ? low : usual, PUSH_TICKS);
    this.#setCloseUp(true);
  }

  /** Call it before the event at `index` is played. */
  prepare(events: readonly BattleEvent[], index: number): void {
    const event = events[index];
    const untilSpoken = () => {
      const end = events.findIndex((later, at) => at > index && later.kind === "say");
      return events.slice(index + 1, end < 0 ? undefined : end + 1);
    };
    switch (event.kind) {
      case "say": {
        const isMove = event.labels[0] === "UsedMoveText";
        const attack = isMove && untilSpoken().find((later) => later.kind === "animation");
        return attack ? this.cutTo(attack.side, "in") : this.relax();
      }
      case "animation": {
        const verdict = untilSpoken().at(-1);
        this.isHardBlow = verdict?.kind === "say" && HARD_BLOWS.includes(verdict.labels[0]);
        return this.film("close", SETTLE_TICKS);
      }
      case "ball":
      case "sendOut":
        return this.film("close", SETTLE_TICKS);
      case "faint":
        return this.cutTo(event.side, "out");
      case "hp":
      case "trainerReturns":
        return this.relax();
    }
  }

  #move(shot: Shot, ticks: number): void {
    this.#game.display.ops.write(OPS.shot, SHOTS.indexOf(this.#shot = shot), ticks);
  }

  #setCloseUp(isCloseUp: boolean): void {
    if (isCloseUp === this.#isCloseUp) return;
    this.#isCloseUp = isCloseUp;
    this.#huds.player.conceal(isCloseUp);
    this.#huds.enemy.conceal(isCloseUp);
  }
}
