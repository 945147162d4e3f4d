/** What one side's plate shows, and how that moves. */

import { delay, type Script } from "../../base/script.ts";
import type { Portrait, Roster, Side } from "../../rules/battle/events.ts";
import { drain, healthColour } from "../../ui/menu/hp-bar.ts";
import { BOTTOM_RIGHT, TOP_LEFT } from "../../ui/view/layout.ts";
import type { Painter } from "../../ui/view/painter.ts";
import {
  type Entrance,
  FROM_LEFT,
  FROM_RIGHT,
  type Screen,
  type View,
} from "../../ui/view/screen.ts";
import { COLOURS } from "../../ui/view/theme.ts";
import { placesOn } from "./places.ts";
import { paintEnemyPlate, paintPlayerPlate, paintRoster } from "./plate.ts";

const SLIDE_TICKS = 10;
/** A whole bar fills in about half a second. */
const EXPERIENCE_A_TICK = 7;

export class Hud implements View {
  readonly name: string;
  readonly entrance: Entrance;
  /** Whom it shows, if anyone. */
  portrait: Portrait | undefined;
  /** Whether the Pokédex has a wild creature's kind as caught. */
  isCaught = false;
  readonly #screen: Screen;
  readonly #side: Side;
  #roster: Roster = [];
  /** Where the bar has got to, on its way to the portrait's. */
  #experience = 0;
  #shift = 0;
  #isWanted = false;
  #isConcealed = false;

  constructor(screen: Screen, side: Side) {
    this.name = `${side}Plate`;
    this.entrance = side === "player" ? FROM_RIGHT : FROM_LEFT;
    this.#screen = screen;
    this.#side = side;
  }

  get inDanger(): boolean {
    const { hp = 0, maxHp = 1 } = this.portrait ?? {};
    return hp > 0 && healthColour(hp, maxHp) === COLOURS.critical;
  }

  /** `shift` moves it aside by so many pixels. */
  show(portrait: Portrait, shift = 0): void {
    if (!this.portrait) this.#experience = portrait.experience;
    else if (portrait.level !== this.portrait.level) this.#experience = 0;
    this.portrait = portrait;
    this.#shift = shift;
    this.#appear();
  }

  *slideIn(portrait: Portrait): Script {
    this.show(portrait);
    yield* delay(SLIDE_TICKS);
  }

  *drain(from: number, to: number, maxHp: number): Script {
    const { portrait } = this;
    if (portrait) yield* drain(from, to, maxHp, (hp) => this.show({ ...portrait, hp, maxHp }));
  }

  /** Plays a script, and fills the experience bar meanwhile, so that the battle never waits for it. */
  *fillDuring(script: Script): Script {
    const wanted = this.portrait?.experience ?? this.#experience;
    while (this.#experience !== wanted) {
      const { done } = script.next();
      this.#experience = done ? wanted : Math.min(wanted, this.#experience + EXPERIENCE_A_TICK);
      this.#screen.repaint(this);
      if (done) return;
      yield;
    }
    yield* script;
  }

  setRoster(roster: Roster): void {
    if (roster.join() !== this.#roster.join()) this.#screen.repaint(this);
    this.#roster = roster;
  }

  /** Shows the balls alone. */
  showRoster(roster: Roster): void {
    this.portrait = undefined;
    this.#roster = roster;
    this.#appear();
  }

  hide(): void {
    this.portrait = undefined;
    this.#isWanted = false;
    this.#screen.hide(this.name);
  }

  /** Keeps it out of a close-up, whatever it is told to show meanwhile. */
  conceal(isConcealed: boolean): void {
    this.#isConcealed = isConcealed;
    if (isConcealed) this.#screen.hide(this.name);
    else if (this.#isWanted) this.#appear();
  }

  paint(painter: Painter): void {
    const { portrait } = this;
    const place = placesOn(painter.layout).plates[this.#side], isPlayer = this.#side === "player";
    const plate = { ...place, x: place.x + this.#shift };
    if (!portrait) paintRoster(painter, plate, isPlayer ? BOTTOM_RIGHT : TOP_LEFT, this.#roster);
    else if (isPlayer) paintPlayerPlate(painter, plate, portrait, this.#roster, this.#experience);
    else {
      const isCaught = this.isCaught && portrait.guise !== "ghost";
      paintEnemyPlate(painter, plate, portrait, this.#roster, isCaught);
    }
  }

  /** It goes beneath all, so that any page hides it. */
  #appear(): void {
    const screen = this.#screen;
    this.#isWanted = true;
    if (this.#isConcealed) return;
    if (!screen.views.includes(this)) screen.views = [this, ...screen.views];
    screen.repaint(this);
  }
}
