import { STEP_X, STEP_Y } from "../../schema/records/facing.ts";
import { NO_TOGGLE } from "../../schema/records/map.ts";
import type { Ui } from "../ui/context.ts";
import type { Rng } from "../base/rng.ts";
import { type Area, Person } from "./area.ts";
import { showAsItself } from "./creatures/residents.ts";
import { STROLL, type Walker } from "./walker.ts";
import { chooseFacing, mayStray, restTicks } from "./wander.ts";
import { isPartnerAt } from "./partner.ts";

/** Beyond this many cells from the player, everything is lost in the fog. */
const SIGHT_CELLS = 22;
/** How often someone out of sight looks whether the player has come near. */
const UNSEEN_REST_TICKS = 32;

export type CrowdParts = Pick<Ui, "data" | "display" | "progress"> & { readonly rng: Rng };

/** Everyone on the current map and its neighbours. Cells here are the current map's. */
export class Crowd {
  /** Stops everyone from choosing a move. Steps under way are finished. */
  frozen = false;
  readonly #game: CrowdParts;
  readonly #player: Walker;
  #people: Person[] = [];
  #ticks = 0;

  constructor(game: CrowdParts, player: Walker) {
    this.#game = game;
    this.#player = player;
  }

  /** Brings the people of a newly loaded map to life. */
  add(area: Area): void {
    const { display } = this.#game;
    for (const entry of area.map.people) {
      const person = new Person(area, entry, display.takeBillboard());
      showAsItself(this.#game, person);
      area.people.push(person);
      this.#people.push(person);
      this.#refresh(person);
    }
  }

  /** Keeps only the people of these areas, whose origins have moved. Those in sight stay put. */
  keep(areas: readonly Area[]): void {
    const kept = [];
    for (const person of this.#people) {
      if (areas.includes(person.area)) {
        if (!this.#inSight(person)) person.goHome();
        person.redraw();
        kept.push(person);
      } else {
        this.#game.display.releaseBillboard(person.billboard);
        // Without the cycle, QuickJS frees the map at once and needs no collection.
        person.area.people.length = 0;
      }
    }
    this.#people = kept;
  }

  /** Shows and hides people as the toggled-object bits say. */
  refresh(): void {
    for (const person of this.#people) this.#refresh(person);
  }

  /** Shows or hides a toggled person, on any map. */
  toggle(toggle: number, visible: boolean): void {
    this.#game.progress.hiddenToggles.set(toggle, !visible);
    this.refresh();
  }

  /** Whoever is on a cell, or stepping to or from it. */
  at(cellX: number, cellY: number): Person | undefined {
    const people = this.#people;
    for (let index = 0; index < people.length; index++) {
      const person = people[index];
      const { originX, originY } = person.area;
      if (person.visible && person.occupies(cellX - originX, cellY - originY)) return person;
    }
  }

  /** Plays one tick. As on the cartridge, people set off only between the player's steps. */
  update(betweenSteps: boolean): void {
    const ticks = ++this.#ticks;
    const mayChoose = betweenSteps && !this.frozen;
    const people = this.#people;
    for (let index = 0, count = people.length; index < count; index++) {
      const person = people[index];
      if (person.pace !== 0) this.#advance(person);
      else if (mayChoose && ticks >= person.restUntil) this.#choose(person);
    }
  }

  shortenRests(ticks: number): void {
    this.#ticks += ticks;
  }

  #refresh(person: Person): void {
    const { toggle } = person.entry;
    person.visible = toggle === NO_TOGGLE || !this.#game.progress.hiddenToggles.has(toggle);
    person.redraw();
  }

  #advance(person: Person): void {
    if (person.advance()) {
      person.strideTicks = 0;
      person.restUntil = this.#ticks + restTicks(this.#game.rng);
    }
    person.redraw();
  }

  #choose(person: Person): void {
    if (!person.visible || person.directed || !this.#inSight(person)) {
      person.restUntil = this.#ticks + UNSEEN_REST_TICKS;
      return;
    }
    const { rng } = this.#game;
    person.facing = chooseFacing(person.entry.range, rng);
    if (person.entry.walks && this.#mayStep(person)) person.startStep(person.facing, STROLL);
    else person.restUntil = this.#ticks + restTicks(rng);
    person.redraw();
  }

  #mayStep({ area, entry, facing, cellX, cellY }: Person): boolean {
    const player = this.#player;
    const x = area.originX + cellX;
    const y = area.originY + cellY;
    const stepX = STEP_X[facing];
    const stepY = STEP_Y[facing];
    const awayX = x - player.cellX;
    const awayY = y - player.cellY;
    return area.isWalkable(cellX + stepX, cellY + stepY) &&
      mayStray(facing, cellX - entry.cellX, cellY - entry.cellY, awayX, awayY) &&
      !player.occupies(x + stepX, y + stepY) && !this.at(x + stepX, y + stepY) &&
      !isPartnerAt(this.#game.progress.partner, x + stepX, y + stepY);
  }

  #inSight({ area, cellX, cellY }: Person): boolean {
    return Math.abs(area.originX + cellX - this.#player.cellX) <= SIGHT_CELLS &&
      Math.abs(area.originY + cellY - this.#player.cellY) <= SIGHT_CELLS;
  }
}
